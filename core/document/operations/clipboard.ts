// Copies of a selection, with the joints among it.
import { type Pose, rotate, type Vec3, ZERO } from '../../math/vectors';
import type { Assets } from '../assets';
import { byId, type Entity, type Id, type Joint, type SceneDocument } from '../document';
import type { Draft, Edit } from '../edit';
import { filesOf, withFilesRenamed } from '../body-shapes';
import { carry, turnedFrames } from '../move';
import { carriedKeys } from '../keyframes';
import { boundsOfEntities, sizeOf } from './extent';
import { entitiesIn, isBody, jointsAmong } from './scope';
import { moved, tidyVector, translation } from './transform';

/** A part of a scene that needs nothing else of it. */
export interface Fragment {
  entities: readonly Entity[];
  joints: readonly Joint[];
  assets: Assets;
}

export function copy(document: SceneDocument, ids: Iterable<Id>): Fragment {
  const entities = entitiesIn(document, ids).sort(byId);
  const files = new Set(entities.filter(isBody).flatMap(filesOf));
  const assets = new Map([...document.assets].filter(([file]) => files.has(file)));
  return { entities, joints: jointsAmong(document, entities), assets };
}

export function movedJoint(joint: Joint, motion: Pose): Partial<Joint> {
  const { anchor, anchorB, axis } = joint;
  return {
    ...turnedFrames(joint, motion, motion),
    anchor: tidyVector(carry(motion, anchor)),
    anchorB: anchorB && tidyVector(carry(motion, anchorB)),
    axis: tidyVector(rotate(axis, motion.rotation)),
  };
}

/** One copy, with ids from `firstId` on. `parentOf` places those whose parent is not copied. */
export function instantiate(
  { entities, joints }: Fragment,
  motion: Pose,
  firstId: Id,
  parentOf: (root: Entity) => Id | undefined,
): Draft[] {
  const ids = new Map<Id | undefined, Id>(entities.map(({ id }, i) => [id, firstId + i]));
  return [
    ...entities.map((entity) => ({
      ...entity,
      ...moved(entity, motion),
      ...(entity.kind === 'body' && {
        velocity: rotate(entity.velocity, motion.rotation),
        angularVelocity: rotate(entity.angularVelocity, motion.rotation),
        keyframes: entity.keyframes && carriedKeys(entity, moved(entity, motion)),
      }),
      id: ids.get(entity.id),
      parent: ids.get(entity.parent) ?? parentOf(entity),
    })),
    ...joints.map((joint, i) => ({
      ...joint,
      ...movedJoint(joint, motion),
      id: firstId + entities.length + i,
      a: ids.get(joint.a) ?? joint.a,
      b: ids.get(joint.b),
    })),
  ];
}

/** Into this or any other scene, at the top of its tree. Models' names get `folder` before them. */
export function pasteEdit(document: SceneDocument, fragment: Fragment, folder = ''): Edit {
  const entities = fragment.entities.map((entity) =>
    withFilesRenamed(entity, (file) => folder + file),
  );
  return {
    assets: new Map([...fragment.assets].map(([file, asset]) => [folder + file, asset])),
    add: instantiate(
      { ...fragment, entities },
      translation(roomFor(document, fragment)),
      document.nextId,
      () => undefined,
    ),
  };
}

/** In m: left between a new body and what it is set down on. It is less for a thin body. */
export const gapFor = (size: Vec3): number => Math.min(0.005, 0.05 * Math.min(...size));

/** Where a paste goes: in place, or above its originals and earlier pastes if they are still there. */
function roomFor(document: SceneDocument, { entities, assets }: Fragment): Vec3 {
  const first = entities.find(isBody);
  if (!first) return ZERO;
  const size = sizeOf(boundsOfEntities(entities, assets));
  const [step, [x, y, z]] = [size[1] + gapFor(size), first.position];
  const isClose = (metres: number): boolean => Math.abs(metres) < Math.min(...size) / 4;
  const taken = new Set<number>();
  for (const { kind, position } of document.entities.values()) {
    if (kind === 'body' && isClose(position[0] - x) && isClose(position[2] - z))
      taken.add(Math.round((position[1] - y) / step));
  }
  let storey = 0;
  while (taken.has(storey)) storey++;
  return [0, storey * step, 0];
}

/** The copy goes on top, in the same group. */
export function duplicateEdit(document: SceneDocument, ids: Iterable<Id>): Edit {
  const fragment = copy(document, ids);
  if (fragment.entities.length === 0) return {};
  const size = sizeOf(boundsOfEntities(fragment.entities, document.assets));
  const up = translation([0, size[1] + gapFor(size), 0]);
  return { add: instantiate(fragment, up, document.nextId, ({ parent }) => parent) };
}
