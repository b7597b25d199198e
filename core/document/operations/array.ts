// Many copies of a selection, in a group of their own.
import {
  combinePoses,
  invertPose,
  NO_ROTATION,
  type Pose,
  type Quat,
  rotate,
  rotationAbout,
  X,
  Y,
} from '../../math/vectors';
import type { Entity, Id, SceneDocument } from '../document';
import type { Draft, Edit } from '../edit';
import { InputError } from '../input-error';
import { copy, type Fragment, instantiate, movedJoint } from './clipboard';
import { boundsOfEntities, centreOf, sizeOf } from './extent';
import { sharedParent } from './hierarchy';
import { type Cell, MAX_COPIES, type Pattern, type PatternValues, type Source } from './patterns';
import { isBody, rootsOf } from './scope';
import { moved, scaledShape, tidyVector } from './transform';

/** The turn about y of the first body, so that a wall runs the way that its brick lies. */
function headingOf(entities: readonly Entity[]): Quat {
  const [x, , z] = rotate(X, entities.find(isBody)?.rotation ?? NO_ROTATION);
  return Math.abs(z) < 1e-6 ? NO_ROTATION : rotationAbout(Y, Math.atan2(-z, x));
}

/** What a pattern needs to know of the original, and the frame that its cells are given in. */
export function sourceOf({ entities, assets }: Fragment): Source & { frame: Pose } {
  const rotation = headingOf(entities);
  const bounds = boundsOfEntities(entities, assets, rotation);
  const [first] = entities;
  const isBox = entities.length === 1 && isBody(first) && first.shape.type === 'box';
  return {
    size: tidyVector(sizeOf(bounds)),
    isBrick: isBox && Math.abs(rotate(Y, first.rotation)[1]) > 1 - 1e-4,
    frame: { position: rotate(centreOf(bounds), rotation), rotation },
  };
}

function cutTo(fragment: Fragment, { share }: Cell): Fragment {
  const [brick] = fragment.entities;
  if (!share || !isBody(brick)) return fragment;
  const mass = brick.mass && brick.mass * Math.min(...share);
  return { ...fragment, entities: [{ ...brick, shape: scaledShape(brick.shape, share), mass }] };
}

/** The original takes the first cell. The group is the first thing added. Throws InputError. */
export function arrayEdit(
  document: SceneDocument,
  ids: Iterable<Id>,
  pattern: Pattern,
  values: PatternValues,
): Edit {
  const fragment = copy(document, ids);
  const { entities, joints } = fragment;
  const bodies = pattern.count(values) * entities.filter(isBody).length;
  if (bodies === 0) throw new InputError('Select a body to make copies of.');
  if (bodies > MAX_COPIES)
    throw new InputError(`That is ${bodies} bodies, and an array may have ${MAX_COPIES}.`);

  const { frame, ...source } = sourceOf(fragment);
  const motionTo = (cell: Cell): Pose => combinePoses(combinePoses(frame, cell), invertPose(frame));
  const [first, ...rest] = pattern.cells(values, source);
  const roots = rootsOf(entities);
  const id = document.nextId;
  const group: Draft = {
    kind: 'group',
    id,
    name: pattern.label.toLowerCase(),
    position: tidyVector(frame.position),
    parent: sharedParent(roots),
  };
  const stride = entities.length + joints.length;
  const copies = rest.flatMap((cell, i) =>
    instantiate(cutTo(fragment, cell), motionTo(cell), id + 1 + i * stride, () => id),
  );
  const motion = motionTo(first);
  const update = [
    ...entities.map((entity) => ({ id: entity.id, ...moved(entity, motion) })),
    ...roots.map((root) => ({ id: root.id, parent: id })),
    ...joints.map((joint) => ({ id: joint.id, ...movedJoint(joint, motion) })),
  ];
  return { add: [group, ...copies], update };
}
