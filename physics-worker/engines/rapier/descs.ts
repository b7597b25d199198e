// Turns a def into Rapier's description of a body, and its one collider.
import {
  CoefficientCombineRule,
  type Collider,
  ColliderDesc,
  ConvexPolyhedron,
  HalfSpace,
  HeightFieldFlags,
  type RigidBody,
  RigidBodyDesc,
  RigidBodyType,
  type Shape,
  TriMeshFlags,
  type World,
} from '@dimforge/rapier3d-simd-compat';
import { AT_REST, type Axis, type BodyDef, type Motion } from '../../../core/physics/defs';
import { samplesAcross } from '../../../core/geometry/grid-mesh';
import { outerPoints } from '../../../core/geometry/outer-points';
import { notFitted } from '../../world/fitting';
import { type HeightField, isTapered, type ShapeDef } from '../../../core/geometry/shape';
import { CapacityError } from '../../../core/physics/errors';
import { hullProperties } from '../../../core/geometry/hull';
import { type Pose, scale, type Vec3 } from '../../../core/math/vectors';
import { toGroups, toRotation, toVector } from './convert';
import { propsOf } from './props';

const BODY_TYPES: Record<Motion, RigidBodyType> = {
  static: RigidBodyType.Fixed,
  kinematic: RigidBodyType.KinematicVelocityBased,
  dynamic: RigidBodyType.Dynamic,
};

const hullOf = (corners: readonly Vec3[]): ConvexPolyhedron =>
  new ConvexPolyhedron(Float32Array.from(corners.flat()), null);

export interface Piece extends Pose {
  shape: Shape;
}

/** What Rapier's compound for a shape is made of, in the order of its indices. */
export function piecesOf(shape: ShapeDef, isPropped: boolean): Piece[] {
  const parts = shape.type === 'compound' ? shape.parts : [{ ...AT_REST, shape }];
  return parts.flatMap(({ shape: own, position, rotation }) => {
    const points = own.type === 'hull' || isTapered(own) ? outerPoints(own) : undefined;
    const shapes = points
      ? [hullProperties(points).corners, ...(isPropped ? propsOf(points) : [])].map(hullOf)
      : [shapeDesc(own, false).shape];
    return shapes.map((piece) => ({ shape: piece, position, rotation }));
  });
}

const compoundDesc = (pieces: readonly Piece[]): ColliderDesc =>
  ColliderDesc.compound(
    pieces.map(({ shape }) => shape),
    pieces.map(({ position }) => toVector(position)),
    pieces.map(({ rotation }) => toRotation(rotation)),
  );

function heightFieldDesc(field: HeightField): ColliderDesc {
  const across = samplesAcross(field);
  // Rapier's heights run along z first.
  const heights = field.heights.map(
    (_, at) => field.heights[(at % across) * across + Math.floor(at / across)],
  );
  const size = toVector([field.size, 1, field.size]);
  return ColliderDesc.heightfield(
    across - 1,
    across - 1,
    heights,
    size,
    HeightFieldFlags.FIX_INTERNAL_EDGES,
  );
}

export function shapeDesc(shape: ShapeDef, isPropped: boolean): ColliderDesc {
  switch (shape.type) {
    case 'box':
      return ColliderDesc.cuboid(...scale(shape.size, 0.5));
    case 'sphere':
      return ColliderDesc.ball(shape.radius);
    case 'capsule':
      return ColliderDesc.capsule(shape.height / 2 - shape.radius, shape.radius);
    case 'cylinder':
      return ColliderDesc.cylinder(shape.height / 2, shape.radius);
    case 'taperedCapsule':
    case 'taperedCylinder':
    case 'hull': {
      const pieces = piecesOf(shape, isPropped);
      return pieces.length > 1 ? compoundDesc(pieces) : new ColliderDesc(pieces[0].shape);
    }
    case 'compound':
      return compoundDesc(piecesOf(shape, isPropped));
    case 'heightField':
      return heightFieldDesc(shape);
    case 'empty':
      throw notFitted(shape);
    case 'mesh':
      // Without the flag, a ball hops on the seams between triangles.
      return ColliderDesc.trimesh(
        shape.positions,
        shape.indices,
        TriMeshFlags.FIX_INTERNAL_EDGES_TWO_SIDED,
      );
    case 'plane':
      return new ColliderDesc(new HalfSpace(toVector([0, 1, 0])));
  }
}

/** It has no mass: the body is given that of the true solid. See props.ts for `isPropped`. */
export function createCollider(
  world: World,
  { shape, group, mask }: BodyDef,
  body?: RigidBody,
  isPropped = false,
): Collider {
  const desc = shapeDesc(shape, isPropped)
    .setDensity(0)
    .setFrictionCombineRule(CoefficientCombineRule.Multiply)
    .setRestitutionCombineRule(CoefficientCombineRule.Multiply)
    .setCollisionGroups(toGroups(group, mask));
  try {
    return world.createCollider(desc, body);
  } catch (cause) {
    if (shape.type !== 'hull' && shape.type !== 'compound' && !isTapered(shape)) throw cause;
    throw new CapacityError('Rapier cannot make a hull that is so long and thin.', { cause });
  }
}

/** Locks on travel are left to `AxisLock`, and damping to `Body`. */
export function bodyDesc(def: BodyDef): RigidBodyDesc {
  const free = (axis: Axis): boolean => !def.locks.includes(axis);
  const desc = new RigidBodyDesc(BODY_TYPES[def.motion])
    .setTranslation(...def.position)
    .setRotation(toRotation(def.rotation))
    .setLinvel(...def.velocity)
    .setAngvel(toVector(def.angularVelocity));
  if (def.motion !== 'dynamic') return desc;
  return desc
    .setGravityScale(def.gravityScale)
    .setCanSleep(def.canSleep)
    .enabledRotations(free('turnX'), free('turnY'), free('turnZ'));
}
