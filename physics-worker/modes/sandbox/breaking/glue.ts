// Bonds bodies that touch, as they stand.
import type { Id } from '../../../../core/document/document';
import { isKeyed } from '../../../../core/document/keyframes';
import { type PlacedShape, touchingAmong, touchingAny } from '../../../../core/geometry/touching';
import { groupBy } from '../../../../core/collections/group-by';
import { collisionShape } from '../../../../core/physics/collision-shape';
import type { BodyId } from '../../../../core/physics/ids';
import type { World } from '../../../world/world';
import { bodiesIn, type LiveBody } from '../snapshot';
import type { WorldSync } from '../world-sync';
import { partsOf } from './cluster-sync';

export function placed(world: World, body: BodyId): PlacedShape {
  const { shape, motion } = world.defOf(body);
  const { position, rotation } = world.stateOf(body);
  return { shape: collisionShape(shape, motion), position, rotation };
}

/** The terrain and the pinned bodies. */
export const groundOf = (world: World): BodyId[] =>
  world.bodyIds().filter((body) => world.defOf(body).motion === 'static');

/** Those of `ids` that touch any of `supports`. */
export function heldBy(sync: WorldSync, ids: readonly Id[], supports: readonly BodyId[]): Id[] {
  if (ids.length === 0 || supports.length === 0) return [];
  const found = touchingAny(
    ids.map((id) => placed(sync.world, sync.handleOf(id))),
    supports.map((body) => placed(sync.world, body)),
  );
  return ids.filter((_, place) => found.has(place));
}

const canJoin = ({ def }: LiveBody): boolean =>
  def.glue !== undefined &&
  def.motion === 'dynamic' &&
  !isKeyed(def) &&
  (def.colliders ? def.colliders.length > 0 : def.shape.type !== 'empty');

/** Bonds these to each other. A pinned body in their set holds them, as the ground does if asked. */
export function glue(sync: WorldSync, bodies: readonly LiveBody[]): void {
  const { world } = sync;
  const sets = groupBy(bodies.filter(canJoin), ({ def }) => def.glue?.set);
  if (sets.size === 0) return;
  const ground = groundOf(world);
  const pinned = groupBy(
    bodiesIn(sync).filter(({ def }) => def.glue && def.motion === 'static'),
    ({ def }) => def.glue?.set,
  );
  const clusters = [...sets].flatMap(([set, own]) => {
    const members = own.map(({ id }) => id);
    const touching = touchingAmong(members.map((id) => placed(world, sync.handleOf(id))));
    const bonds = new Map(members.map((id, i) => [id, [...touching[i]].map((k) => members[k])]));
    const grounded = own.filter(({ def }) => def.glue?.ground).map(({ id }) => id);
    const posts = (pinned.get(set) ?? []).map(({ id }) => sync.handleOf(id));
    const anchors = new Set([...heldBy(sync, grounded, ground), ...heldBy(sync, members, posts)]);
    return partsOf({ members, bonds, anchors }, members);
  });
  sync.clusters.replace([], clusters);
}
