// KHR_physics_rigid_bodies and KHR_implicit_shapes, as they stand in a file. Both are drafts.
import type { GLTF } from '@gltf-transform/core';
import { z } from 'zod';
import { InputError, within } from '../../../document/input-error';
import { numbers, rotation } from '../../../document/schema-values';
import { validate } from '../../../document/validate';
import { type Vec3, ZERO } from '../../../math/vectors';
import { COMBINE_RULES } from '../../../physics/colliders';
import { AXIS_INDICES, DRIVE_MODES, FREEDOMS } from '../../../physics/general-joint';

export const RIGID_BODIES = 'KHR_physics_rigid_bodies';
export const IMPLICIT_SHAPES = 'KHR_implicit_shapes';
export const PHYSICS_EXTENSIONS = [RIGID_BODIES, IMPLICIT_SHAPES];

const index = z.int().min(0);
const amount = z.number().min(0);
const size = z.number().positive();
const vector = numbers<Vec3>(3, z.number());
const axis = z.literal(AXIS_INDICES);
const systems = z.array(z.string()).optional();

/** A capsule's height is between the centres of its ends. */
const tapered = z
  .object({
    height: amount.default(0.5),
    radiusBottom: amount.default(0.25),
    radiusTop: amount.default(0.25),
  })
  .prefault({});

const shape = z.object({
  type: z.string(),
  box: z.object({ size: numbers<Vec3>(3, size).default([1, 1, 1]) }).prefault({}),
  sphere: z.object({ radius: size.default(0.5) }).prefault({}),
  capsule: tapered,
  cylinder: tapered,
  plane: z.object({ sizeX: size, sizeZ: size, doubleSided: z.boolean() }).partial().default({}),
});

const material = z.object({
  staticFriction: amount.default(0.6),
  dynamicFriction: amount.default(0.6),
  restitution: amount.default(0),
  frictionCombine: z.enum(COMBINE_RULES).optional(),
  restitutionCombine: z.enum(COMBINE_RULES).optional(),
});

const filter = z.object({
  collisionSystems: systems,
  collideWithSystems: systems,
  notCollideWithSystems: systems,
});

const limit = z
  .object({
    linearAxes: z.array(axis),
    angularAxes: z.array(axis),
    min: z.number(),
    max: z.number(),
    stiffness: amount,
    damping: amount,
  })
  .partial();

const drive = z.object({
  type: z.enum(FREEDOMS),
  mode: z.enum(DRIVE_MODES).default('force'),
  axis,
  maxForce: amount.optional(),
  positionTarget: z.number().optional(),
  velocityTarget: z.number().optional(),
  stiffness: amount.default(0),
  damping: amount.default(0),
});

const joint = z.object({ limits: z.array(limit).default([]), drives: z.array(drive).default([]) });

export const physicsLists = z.object({
  [IMPLICIT_SHAPES]: z.object({ shapes: z.array(shape).default([]) }).prefault({}),
  [RIGID_BODIES]: z
    .object({
      physicsMaterials: z.array(material).default([]),
      collisionFilters: z.array(filter).default([]),
      physicsJoints: z.array(joint).default([]),
    })
    .prefault({}),
});

/** One draft names a mesh by its `node`, and a later one by its `mesh`. */
const geometry = z
  .object({ shape: index, node: index, mesh: index, convexHull: z.boolean() })
  .partial();

export const nodePhysics = z
  .object({
    motion: z.object({
      isKinematic: z.boolean().default(false),
      mass: amount.optional(),
      centerOfMass: vector.optional(),
      inertiaDiagonal: numbers<Vec3>(3, amount).optional(),
      inertiaOrientation: rotation.optional(),
      linearVelocity: vector.default(ZERO),
      angularVelocity: vector.default(ZERO),
      gravityFactor: z.number().default(1),
    }),
    collider: z.object({
      geometry,
      physicsMaterial: index.optional(),
      collisionFilter: index.optional(),
    }),
    trigger: z.object({ geometry, nodes: z.array(index), collisionFilter: index }).partial(),
    joint: z.object({
      connectedNode: index,
      joint: index,
      enableCollision: z.boolean().default(false),
    }),
  })
  .partial();

export type ShapeJson = z.output<typeof shape>;
export type MaterialJson = z.output<typeof material>;
type FilterJson = z.output<typeof filter>;
export type JointJson = z.output<typeof joint>;
export type GeometryJson = z.output<typeof geometry>;
export type NodePhysics = z.output<typeof nodePhysics>;

export interface PhysicsLists {
  shapes: ShapeJson[];
  physicsMaterials: MaterialJson[];
  collisionFilters: FilterJson[];
  physicsJoints: JointJson[];
}

export const DEFAULT_MATERIAL: MaterialJson = material.parse({});

export function readPhysicsLists({ extensions = {} }: GLTF.IGLTF): PhysicsLists {
  const read = validate(physicsLists, extensions);
  return { ...read[IMPLICIT_SHAPES], ...read[RIGID_BODIES] };
}

export function readNodePhysics({ extensions }: GLTF.INode, at: number): NodePhysics {
  const given = extensions?.[RIGID_BODIES];
  return given === undefined ? {} : within(`nodes[${at}]`, () => validate(nodePhysics, given));
}

export function itemAt<T>(list: readonly T[], at: number, what: string): T {
  if (at >= list.length) throw new InputError(`there is no ${what} ${at}`);
  return list[at];
}
