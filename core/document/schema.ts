// The scene file, version 2. docs/file-formats.md describes it.
import { z } from 'zod';
import { QUALITIES } from '../geometry/decomposition';
import { FITTED_KINDS } from '../geometry/fit';
import {
  ACCURACIES,
  AXES,
  BODY_DEFAULTS as BODY,
  JOINT_DEFAULTS as JOINT,
  MAX_FRICTION,
  MAX_SUBSTEPS,
  MOTIONS,
  WORLD_DEFAULTS as WORLD,
} from '../physics/defs';
import { length, normalizeQuat, type Quat, type Vec3 } from '../math/vectors';
import { engineSettingsSchema } from '../contracts/engines/engine-settings';
import { SANDBOX_DEFAULTS as SANDBOX, SANDBOX_RANGES } from './settings';

export const SCENE_FORMAT = 'tumble-scene';
export const SCENE_VERSION = 2;

/** Engines compute in 32-bit floats, which at 100 km are 8 mm apart. */
export const MAX_DISTANCE = 100_000;
/** Along each axis, in m/s and rad/s. */
export const MAX_SPEED = 5000;
export const MAX_SPIN = 500;

const between = (min: number, max: number): z.ZodNumber => z.number().min(min).max(max);
const inRangeOf = (setting: keyof typeof SANDBOX_RANGES): z.ZodNumber =>
  between(...SANDBOX_RANGES[setting]);

function numbers<T extends readonly number[]>(count: T['length'], each: z.ZodNumber): z.ZodType<T> {
  const list = z.array(each).length(count, `must be a list of ${count} numbers`);
  return list as unknown as z.ZodType<T>;
}

export const vector = (reach: number): z.ZodType<Vec3> => numbers(3, between(-reach, reach));
const extent = between(0.001, MAX_DISTANCE);
const friction = between(0, MAX_FRICTION).default(BODY.friction);
const rollingFriction = between(0, 1).default(BODY.rollingFriction);
const spinningFriction = between(0, 1).default(BODY.spinningFriction);
const restitution = between(0, 1);
const density = between(0.001, 1e9).default(BODY.density);
const damping = between(0, 10).default(0);
const seed = z
  .int()
  .min(-(2 ** 31))
  .max(2 ** 32 - 1)
  .default(1);
const name = z.string().min(1, 'must not be empty');

/** Left as it is if it is of unit length already, so that saving and opening change no bit. */
const rotation = numbers<Quat>(4, z.number())
  .refine(
    (parts) => Math.hypot(...parts) > 1e-6,
    'must not be all zeros; no rotation is [0, 0, 0, 1]',
  )
  .transform((parts) => (Math.abs(Math.hypot(...parts) - 1) < 1e-6 ? parts : normalizeQuat(parts)));

const color = z.string().regex(/^#[0-9a-f]{6}$/i, 'must be a colour such as "#3fb950"');

const surface = {
  friction,
  rollingFriction,
  spinningFriction,
  restitution: restitution.default(1),
};

const placement = { scale: between(1e-6, 1e6).default(1), up: z.enum(['y', 'z']).default('y') };

export const terrainSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('plane'), ...surface }),
  z.strictObject({
    type: z.literal('hills'),
    seed,
    roughness: inRangeOf('roughness').default(SANDBOX.roughness),
    ...surface,
  }),
  z.strictObject({ type: z.literal('mesh'), file: name, ...placement, ...surface }),
  z.strictObject({
    type: z.literal('heightmap'),
    file: name,
    size: numbers<Vec3>(3, extent),
    ...surface,
  }),
]);

const shape = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('box'), size: numbers<Vec3>(3, extent).default([1, 1, 1]) }),
  z.strictObject({ type: z.literal('sphere'), radius: extent.default(0.5) }),
  // These two stand along y. A capsule's height includes its round ends.
  z
    .strictObject({
      type: z.literal('capsule'),
      radius: extent.default(0.5),
      height: extent.default(2),
    })
    .refine(({ radius, height }) => height > 2 * radius, {
      path: ['height'],
      error: 'must be more than twice the radius',
    }),
  z.strictObject({
    type: z.literal('cylinder'),
    radius: extent.default(0.5),
    height: extent.default(1),
  }),
  z.strictObject({
    type: z.literal('model'),
    file: name,
    collider: z.enum([...FITTED_KINDS, 'hull', 'parts', 'concave', 'mesh']).default('hull'),
    /** Of a concave collider. */
    quality: z.enum(QUALITIES).optional(),
    ...placement,
  }),
]);

/** The shared frame holds ids in 32-bit floats, which are exact up to 2²⁴. */
export const idSchema = z
  .int()
  .min(0)
  .max(2 ** 24 - 2);

/** What bodies and groups have alike. A pose is in world space, whatever the parent. */
const entity = {
  id: idSchema.optional(),
  name: name.optional(),
  parent: name.optional(),
};
const flags = { hidden: z.boolean().default(false), locked: z.boolean().default(false) };
const pose = {
  position: vector(MAX_DISTANCE).default(BODY.position),
  rotation: rotation.default(BODY.rotation),
};

export const groupSchema = z.strictObject({ ...entity, name, ...pose, ...flags });

export const bodySchema = z.strictObject({
  ...entity,
  motion: z.enum(MOTIONS).default(BODY.motion),
  shape,
  ...pose,
  velocity: vector(MAX_SPEED).default(BODY.velocity),
  angularVelocity: vector(MAX_SPIN).default(BODY.angularVelocity),
  density,
  /** In kg, in place of `density`. */
  mass: z.number().min(1e-9).optional(),
  friction,
  rollingFriction,
  spinningFriction,
  restitution: restitution.default(BODY.restitution),
  linearDamping: damping,
  angularDamping: damping,
  locks: z
    .array(z.enum(AXES))
    .refine(
      (locks) => new Set(locks).size < AXES.length,
      'locks every axis; make the body static instead',
    )
    .default([]),
  continuous: z.boolean().default(BODY.continuous),
  /** At rest until something touches it. */
  asleep: z.boolean().default(false),
  color: color.optional(),
  ...flags,
});

export const jointSchema = z.strictObject({
  id: idSchema.optional(),
  name: name.optional(),
  type: z.enum(['ball', 'hinge', 'fixed', 'slider', 'spring']),
  a: name,
  b: name.optional(),
  anchor: vector(MAX_DISTANCE),
  /** Where it holds `b`, or the world, if that is not at `anchor`: a spring's other end. */
  anchorB: vector(MAX_DISTANCE).optional(),
  axis: vector(MAX_DISTANCE)
    .refine((axis) => length(axis) > 1e-6, 'must not be all zeros')
    .default(JOINT.axis),
  /** From where it stands: radians within ±π for a hinge, m for a slider. */
  limits: numbers<readonly [number, number]>(2, between(-MAX_DISTANCE, MAX_DISTANCE))
    .refine(([min, max]) => min <= 0 && max >= 0, 'must include 0, which is where the joint stands')
    .optional(),
  /** rad/s and N·m for a hinge; m/s and N for a slider. */
  motorSpeed: between(-500, 500).default(0),
  motorTorque: between(0, 1e12).default(0),
  /** A spring's N/m, N·s/m, and length at rest (by default, as it stands). */
  stiffness: between(0, 1e12).default(10_000),
  damping: between(0, 1e12).default(0),
  length: between(0, MAX_DISTANCE).optional(),
  /** Whether the two bodies collide with each other. */
  collide: z.boolean().default(false),
});

export const rainSchema = z.strictObject({
  rate: inRangeOf('dropRate').default(SANDBOX.dropRate),
  height: inRangeOf('dropHeight').default(SANDBOX.dropHeight),
  limit: inRangeOf('bodyLimit').int().default(SANDBOX.bodyLimit),
  seed,
  density,
  friction,
  restitution: restitution.default(BODY.restitution),
});

export const sceneHeader = z.object({ format: z.literal(SCENE_FORMAT), version: z.int().min(1) });

export const sceneFile = z.strictObject({
  ...sceneHeader.shape,
  gravity: vector(10_000).default(WORLD.gravity),
  timestep: between(1e-5, 1).default(WORLD.timestep),
  accuracy: z.enum(ACCURACIES).default('auto'),
  substeps: z.int().min(1).max(MAX_SUBSTEPS).optional(),
  sleep: z.boolean().default(WORLD.sleep),
  engineSettings: engineSettingsSchema.optional(),
  terrain: terrainSchema.nullish(),
  groups: z.array(groupSchema).optional(),
  bodies: z.array(bodySchema).default([]),
  joints: z.array(jointSchema).default([]),
  rain: rainSchema.optional(),
  description: z.string().max(2000).optional(),
  camera: z
    .strictObject({ position: vector(10 * MAX_DISTANCE), target: vector(10 * MAX_DISTANCE) })
    .optional(),
  /** Files that the scene carries with it, in base64. A `file` is looked for here first. */
  assets: z.record(z.string(), z.string()).optional(),
});

export type SceneFile = z.infer<typeof sceneFile>;

export type SceneTerrain = z.infer<typeof terrainSchema>;
export type SceneBody = z.infer<typeof bodySchema> & { name: string };
export type SceneGroup = z.infer<typeof groupSchema>;
export type SceneJoint = z.infer<typeof jointSchema>;
export type SceneShape = SceneBody['shape'];
export type SceneRain = z.infer<typeof rainSchema>;

/** A document as flat lists, which cross between processes. As JSON under a header, it is a file. */
export interface SceneData extends Omit<
  SceneFile,
  'format' | 'version' | 'assets' | 'terrain' | 'bodies'
> {
  terrain?: SceneTerrain;
  bodies: SceneBody[];
}
