// Moving, turning and scaling entities together.
import {
  add,
  byAxis,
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
  UNIT_AXES,
  type Vec3,
} from '../../math/vectors';
import type { Body, Entity, Id, SceneDocument } from '../document';
import type { Edit, Update } from '../edit';
import { type ColliderShape, MAX_DISTANCE, type SceneShape } from '../schema';
import type { Volume } from '../volume-schema';
import { isEmitter, originalsOf } from '../volumes';
import { entitiesIn, isBody, jointsAmong } from './scope';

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

const strongest = (...all: number[]): number =>
  all.reduce((a, b) => (Math.abs(Math.log(b)) > Math.abs(Math.log(a)) ? b : a));

/** By a factor along each of its own axes. What is round stays round. */
export function scaledShape(shape: SceneShape, factors: Vec3): SceneShape {
  const sized = (metres: number, by: number): number =>
    tidy(clamp(metres * by, THINNEST, MAX_DISTANCE));
  switch (shape.type) {
    case 'box':
      return { ...shape, size: byAxis((axis) => sized(shape.size[axis], factors[axis])) };
    case 'sphere':
      return { ...shape, radius: sized(shape.radius, strongest(...factors)) };
    case 'empty':
      return shape;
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

function scaledVolume(shape: ColliderShape, factors: Vec3): ColliderShape {
  const [x, y, z] = factors;
  switch (shape.type) {
    case 'hull':
      return { ...shape, points: shape.points.map((value, at) => value * factors[at % 3]) };
    case 'plane':
      return shape.size ? { ...shape, size: [shape.size[0] * x, shape.size[1] * z] } : shape;
    case 'taperedCapsule':
    case 'taperedCylinder': {
      const [radiusTop, radiusBottom] = [shape.radiusTop, shape.radiusBottom].map(
        (r) => r * strongest(x, z),
      );
      return { ...shape, radiusTop, radiusBottom, shaft: shape.shaft * y };
    }
    default:
      return scaledShape(shape, factors) as ColliderShape;
  }
}

/** A body's colliders, sensors, skin and centre of mass, by a factor along each of its axes. */
export function scaledAttachments(
  { colliders, sensors, centreOfMass, ragdoll }: Body,
  factors: Vec3,
): Partial<Body> {
  function scaled<T extends Pose & { shape: ColliderShape }>(volume: T): T {
    const own = byAxis((axis) =>
      length(multiply(rotate(UNIT_AXES[axis], volume.rotation), factors)),
    );
    return {
      ...volume,
      position: multiply(volume.position, factors),
      shape: scaledVolume(volume.shape, own),
    };
  }
  return {
    ...(colliders && { colliders: colliders.map(scaled) }),
    ...(sensors && { sensors: sensors.map(scaled) }),
    ...(ragdoll?.skin && {
      ragdoll: {
        ...ragdoll,
        skin: { ...ragdoll.skin, scale: ragdoll.skin.scale * strongest(...factors) },
      },
    }),
    ...(centreOfMass && { centreOfMass: multiply(centreOfMass, factors) }),
  };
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
  wanted: Vec3,
): Edit {
  const inverse = invertRotation(frame.rotation);
  const all = entitiesIn(document, ids);
  // A skin scales only evenly, and so must the limbs in it.
  const isSkinned = all.some((each) => isBody(each) && each.ragdoll?.skin);
  const factors = isSkinned ? byAxis(() => strongest(...wanted)) : wanted;
  const stretch = (v: Vec3): Vec3 => rotate(multiply(rotate(v, inverse), factors), frame.rotation);
  const place = (point: Vec3): Vec3 =>
    tidyVector(add(frame.position, stretch(subtract(point, frame.position))));
  // An emitter's volume grows, and not the bodies that it copies.
  const originals = new Set(all.filter(isEmitter).flatMap(({ id }) => originalsOf(document, id)));
  const entities = all.filter((entity) => entity.kind === 'group' || !originals.has(entity));
  const ofEntities = entities.map((entity): Update => {
    const update = { id: entity.id, position: place(entity.position) };
    const own = byAxis((axis) => length(stretch(rotate(UNIT_AXES[axis], entity.rotation))));
    if (entity.kind === 'group') {
      const scaled = <T extends { volume: Volume }>(of?: T): T | undefined =>
        of && { ...of, volume: scaledShape(of.volume, own) };
      return { ...update, field: scaled(entity.field), emitter: scaled(entity.emitter) };
    }
    const shape = scaledShape(entity.shape, own);
    // They keep to the shape, and a model scales evenly.
    const by = shape.type === 'model' ? byAxis(() => strongest(...own)) : own;
    return { ...update, shape, ...scaledAttachments(entity, by) };
  });
  const ofJoints = jointsAmong(document, entities).map(({ id, anchor, anchorB }) => ({
    id,
    anchor: place(anchor),
    anchorB: anchorB && place(anchorB),
  }));
  return { update: [...ofEntities, ...ofJoints] };
}
