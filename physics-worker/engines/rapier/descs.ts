// Turns a def into Rapier's description of a body, and its one collider.
import {
  CoefficientCombineRule,
  type Collider,
  ColliderDesc,
  ConvexPolyhedron,
  HalfSpace,
  type RigidBody,
  RigidBodyDesc,
  RigidBodyType,
  TriMeshFlags,
  type World,
} from '@dimforge/rapier3d-simd-compat';
import type { Axis, BodyDef, Motion } from '../../../core/physics/defs';
import type { ShapeDef } from '../../../core/geometry/shape';
import { CapacityError } from '../../../core/physics/errors';
import { hullProperties } from '../../../core/geometry/hull';
import { NO_ROTATION, scale, type Vec3, ZERO } from '../../../core/math/vectors';
import { toGroups, toRotation, toVector } from './convert';
import { propsOf } from './props';

const BODY_TYPES: Record<Motion, RigidBodyType> = {
  static: RigidBodyType.Fixed,
  kinematic: RigidBodyType.KinematicVelocityBased,
  dynamic: RigidBodyType.Dynamic,
};

const hullOf = (corners: readonly Vec3[]): ConvexPolyhedron =>
  new ConvexPolyhedron(Float32Array.from(corners.flat()), null);

function hullsDesc(hulls: readonly Float32Array[], isPropped: boolean): ColliderDesc {
  const parts = hulls
    .flatMap((points) => [hullProperties(points).corners, ...(isPropped ? propsOf(points) : [])])
    .map(hullOf);
  return ColliderDesc.compound(
    parts,
    parts.map(() => toVector(ZERO)),
    parts.map(() => toRotation(NO_ROTATION)),
  );
}

function shapeDesc(shape: ShapeDef, isPropped: boolean): ColliderDesc {
  switch (shape.type) {
    case 'box':
      return ColliderDesc.cuboid(...scale(shape.size, 0.5));
    case 'sphere':
      return ColliderDesc.ball(shape.radius);
    case 'capsule':
      return ColliderDesc.capsule(shape.height / 2 - shape.radius, shape.radius);
    case 'cylinder':
      return ColliderDesc.cylinder(shape.height / 2, shape.radius);
    case 'hull':
      return isPropped && propsOf(shape.points).length > 0
        ? hullsDesc([shape.points], true)
        : new ColliderDesc(hullOf(hullProperties(shape.points).corners));
    case 'compound':
      return hullsDesc(shape.hulls, isPropped);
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
    if (shape.type !== 'hull' && shape.type !== 'compound') throw cause;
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
