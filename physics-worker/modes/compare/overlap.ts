import { collidersOf, filtersMeet } from '../../../core/physics/colliders';
import { collisionShape } from '../../../core/physics/collision-shape';
import type { BodyDef } from '../../../core/physics/defs';
import { slotOf } from '../../../core/physics/ids';
import type { OverlapGauge } from '../../world/overlap-gauge';
import { needsOfBody } from '../../world/needs';
import type { WorldSync } from '../sandbox/world-sync';
import { type Snapshot, type LiveBody, stateAt } from '../sandbox/snapshot';

const pairOf = (a: number, b: number): string => (a < b ? `${a} ${b}` : `${b} ${a}`);

/** The gauge has no meshes in compounds, and an empty body has nothing to measure. */
const isMeasurable = (def: BodyDef): boolean =>
  def.shape.type !== 'empty' && !needsOfBody(def).includes('meshParts');

const alwaysMeet = (a: BodyDef, b: BodyDef): boolean =>
  collidersOf(a).every((one) =>
    collidersOf(b).every((other) => filtersMeet(one.filter, other.filter)),
  );

/** In m, between any two bodies that the engine should keep apart, but for those that are lost. */
export function deepestOverlap(
  gauge: OverlapGauge,
  sync: WorldSync,
  { joints, states, bodies }: Snapshot,
  isLost: (body?: LiveBody) => boolean,
): number {
  const { world } = sync;
  const ids = world
    .bodyIds()
    .filter((id) => !isLost(bodies[slotOf(id)]) && isMeasurable(world.defOf(id)));
  const defs = ids.map((id) => world.defOf(id));
  const mayOverlap = new Set(
    [...joints.values()].flatMap(({ a, b, local }) =>
      b === undefined || local.collide ? [] : pairOf(sync.handleOf(a), sync.handleOf(b)),
    ),
  );
  return gauge.deepest(
    ids.map((id, i) => ({
      shape: collisionShape(defs[i].shape, defs[i].motion),
      ...stateAt(states, slotOf(id)),
    })),
    (a, b) =>
      (defs[a].motion === 'dynamic' || defs[b].motion === 'dynamic') &&
      !mayOverlap.has(pairOf(ids[a], ids[b])) &&
      alwaysMeet(defs[a], defs[b]),
  );
}
