// Moving, turning and scaling entities together.
import {
  add,
  clamp,
  combinePoses,
  invertRotation,
  length,
  multiply,
  NO_ROTATION,
  normalizeQuat,
  type Pose,
  type Quat,
  rotate,
  subtract,
  type Vec3,
} from '../../math/vectors';
import type { Entity, Id, SceneDocument } from '../document';
import type { Edit, Update } from '../edit';
import { MAX_DISTANCE, type SceneShape } from '../schema';
import { byAxis, UNIT_AXES } from './extent';
import { entitiesIn, jointsAmong } from './scope';

export type Poses = ReadonlyMap<Id, Pose>;

/** To a nanometre, so that 0.1 + 0.2 is shown and saved as 0.3. */
export const tidy = (value: number): number => Math.round(value * 1e9) / 1e9 + 0;
export const tidyVector = (v: Vec3): Vec3 => byAxis((axis) => tidy(v[axis]));

export const translation = (position: Vec3): Pose => ({ position, rotation: NO_ROTATION });

export const turnAbout = (pivot: Vec3, rotation: Quat): Pose => ({
  position: subtract(pivot, rotate(pivot, rotation)),
  rotation,
});

export function moved(pose: Pose, motion: Pose): Pose {
  const { position, rotation } = combinePoses(motion, pose);
  const isTurned = motion.rotation !== NO_ROTATION;
  return {
    position: tidyVector(position),
    rotation: isTurned ? normalizeQuat(rotation) : pose.rotation,
  };
}

export function movedTogether(entities: readonly Entity[], motion: Pose): Poses {
  return new Map(entities.map((entity) => [entity.id, moved(entity, motion)]));
}

export const snap = (value: number, step: number): number => tidy(Math.round(value / step) * step);

/** Puts the coordinates in which `to` differs from `from` on a grid, and leaves the others. */
export function snapToGrid(from: Vec3, to: Vec3, step: number): Vec3 {
  return byAxis((axis) => (tidy(to[axis] - from[axis]) === 0 ? from[axis] : snap(to[axis], step)));
}

/** In m: the least that a scene allows. */
const THINNEST = 0.001;

/** By a factor along each of its own axes. What is round stays round. */
export function scaledShape(shape: SceneShape, factors: Vec3): SceneShape {
  const sized = (metres: number, by: number): number =>
    tidy(clamp(metres * by, THINNEST, MAX_DISTANCE));
  const strongest = (...all: number[]): number =>
    all.reduce((a, b) => (Math.abs(Math.log(b)) > Math.abs(Math.log(a)) ? b : a));
  switch (shape.type) {
    case 'box':
      return { ...shape, size: byAxis((axis) => sized(shape.size[axis], factors[axis])) };
    case 'sphere':
      return { ...shape, radius: sized(shape.radius, strongest(...factors)) };
    case 'model':
      return { ...shape, scale: tidy(shape.scale * strongest(...factors)) };
    default:
      return withRoomForEnds({
        ...shape,
        radius: sized(shape.radius, strongest(factors[0], factors[2])),
        height: sized(shape.height, factors[1]),
      });
  }
}

/** A capsule is taller than its two round ends. */
export function withRoomForEnds(shape: SceneShape): SceneShape {
  return shape.type === 'capsule'
    ? { ...shape, height: Math.max(shape.height, tidy(2.01 * shape.radius)) }
    : shape;
}

/** Scales sizes, places and joints about `frame`, by a factor along each of its axes. */
export function scaleEdit(
  document: SceneDocument,
  ids: Iterable<Id>,
  frame: Pose,
  factors: Vec3,
): Edit {
  const inverse = invertRotation(frame.rotation);
  const stretch = (v: Vec3): Vec3 => rotate(multiply(rotate(v, inverse), factors), frame.rotation);
  const place = (point: Vec3): Vec3 =>
    tidyVector(add(frame.position, stretch(subtract(point, frame.position))));
  const entities = entitiesIn(document, ids);
  const ofEntities = entities.map((entity): Update => {
    const update = { id: entity.id, position: place(entity.position) };
    if (entity.kind === 'group') return update;
    const own = byAxis((axis) => length(stretch(rotate(UNIT_AXES[axis], entity.rotation))));
    return { ...update, shape: scaledShape(entity.shape, own) };
  });
  const ofJoints = jointsAmong(document, entities).map(({ id, anchor, anchorB }) => ({
    id,
    anchor: place(anchor),
    anchorB: anchorB && place(anchorB),
  }));
  return { update: [...ofEntities, ...ofJoints] };
}
