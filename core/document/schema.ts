// The scene file, version 2. docs/file-formats.md describes it.
import { z } from 'zod';
import {
  ACCURACIES,
  AXES,
  BODY_DEFAULTS as BODY,
  MAX_FRICTION,
  MAX_SUBSTEPS,
  MOTIONS,
  WORLD_DEFAULTS as WORLD,
} from '../physics/defs';
import type { Vec3 } from '../math/vectors';
import { engineSettingsSchema } from '../contracts/engines/engine-settings';
import { SANDBOX_DEFAULTS as SANDBOX, SANDBOX_RANGES } from './settings';
import { camerasSchema } from './cameras';
import { environmentSchema } from './environment';
import { FINISHES } from './finishes';
import { fractureSchema, glueSchema } from './breaking/schema';
import { jointSchema } from './joint-schema';
import { bodyRigFields } from './rig-schema';
import {
  between,
  color,
  extent,
  idSchema,
  MAX_DISTANCE,
  name,
  numbers,
  placement,
  pose,
  rotation,
  seed,
  vector,
} from './schema-values';
import { colliderSchema, contactRules, sensorSchema, shapeSchema } from './shape-schema';
import { emitterSchema, fieldSchema } from './volume-schema';

export { idSchema, jointSchema, MAX_DISTANCE, vector };

export const SCENE_FORMAT = 'tumble-scene';
export const SCENE_VERSION = 2;

/** Along each axis, in m/s and rad/s. */
export const MAX_SPEED = 5000;
export const MAX_SPIN = 500;

const inRangeOf = (setting: keyof typeof SANDBOX_RANGES): z.ZodNumber =>
  between(...SANDBOX_RANGES[setting]);

const friction = between(0, MAX_FRICTION).default(BODY.friction);
const rollingFriction = between(0, 1).default(BODY.rollingFriction);
const spinningFriction = between(0, 1).default(BODY.spinningFriction);
const restitution = between(0, 1);
const density = between(0.001, 1e9).default(BODY.density);
const damping = between(0, 10).default(0);

const surface = {
  friction,
  rollingFriction,
  spinningFriction,
  restitution: restitution.default(1),
};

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

/** What bodies and groups have alike. A pose is in world space, whatever the parent. */
const entity = {
  id: idSchema.optional(),
  name: name.optional(),
  parent: name.optional(),
  /** The model file that it came from, and the index of its node or object there. */
  source: z.strictObject({ file: name, node: z.int().min(0) }).optional(),
};
const flags = { hidden: z.boolean().default(false), locked: z.boolean().default(false) };

export const MAX_KEYFRAMES = 100_000;
/** In s. */
export const MAX_KEY_TIME = 100_000;

const keyframe = z
  .strictObject({
    t: between(0, MAX_KEY_TIME),
    position: vector(MAX_DISTANCE).optional(),
    rotation: rotation.optional(),
    /** On the way to the next key. With `step` the body waits, and then jumps there. */
    interpolation: z.enum(['linear', 'step']).optional(),
  })
  .refine((key) => key.position ?? key.rotation, 'needs a position or a rotation');

const keyframes = z
  .array(keyframe)
  .max(MAX_KEYFRAMES)
  .refine(
    (keys) => keys.every(({ t }, i) => i === 0 || t > keys[i - 1].t),
    'each key must have a later `t` than the one before it',
  );

export const groupSchema = z.strictObject({
  ...entity,
  name,
  ...pose,
  ...flags,
  field: fieldSchema.optional(),
  /** It makes copies of the bodies in the group. */
  emitter: emitterSchema.optional(),
});

export const bodySchema = z.strictObject({
  ...entity,
  motion: z.enum(MOTIONS).default(BODY.motion),
  shape: shapeSchema,
  /** In place of its shape, which is then only drawn. */
  colliders: z.array(colliderSchema).readonly().optional(),
  sensors: z.array(sensorSchema).readonly().optional(),
  ...pose,
  velocity: vector(MAX_SPEED).default(BODY.velocity),
  angularVelocity: vector(MAX_SPIN).default(BODY.angularVelocity),
  density,
  /** In kg, in place of `density`. Here and in `inertia`, 0 is infinite. */
  mass: z
    .number()
    .min(0)
    .refine((kg) => kg === 0 || kg >= 1e-9, 'must be at least 1e-9, or 0 for infinite')
    .optional(),
  centreOfMass: vector(MAX_DISTANCE).optional(),
  inertia: numbers<Vec3>(3, z.number().min(0)).optional(),
  inertiaOrientation: rotation.optional(),
  gravityScale: between(-1000, 1000).default(BODY.gravityScale),
  friction,
  rollingFriction,
  spinningFriction,
  restitution: restitution.default(BODY.restitution),
  ...contactRules,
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
  /** In world space. They make the body kinematic until `release`, in s, when it becomes dynamic. */
  keyframes: keyframes.min(1, 'must have a key, or be left out').optional(),
  release: between(0, MAX_KEY_TIME).optional(),
  fracture: fractureSchema.optional(),
  glue: glueSchema.optional(),
  ...bodyRigFields,
  color: color.optional(),
  /** Without one it looks like the material preset that it behaves as, or else painted. */
  finish: z.enum(FINISHES).optional(),
  ...flags,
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
  environment: environmentSchema.optional(),
  description: z.string().max(2000).optional(),
  camera: z
    .strictObject({ position: vector(10 * MAX_DISTANCE), target: vector(10 * MAX_DISTANCE) })
    .optional(),
  cameras: camerasSchema.optional(),
  /** Files that the scene carries with it, in base64. A `file` is looked for here first. */
  assets: z.record(z.string(), z.string()).optional(),
});

export type SceneFile = z.infer<typeof sceneFile>;

export type SceneTerrain = z.infer<typeof terrainSchema>;
export type SceneBody = z.infer<typeof bodySchema> & { name: string };
export type Keyframe = z.infer<typeof keyframe>;
export type SceneGroup = z.infer<typeof groupSchema>;
export type SceneJoint = z.infer<typeof jointSchema>;
export type SceneShape = SceneBody['shape'];
export type SceneCollider = z.infer<typeof colliderSchema>;
export type SceneSensor = z.infer<typeof sensorSchema>;
export type ColliderShape = SceneCollider['shape'];
export type SceneRain = z.infer<typeof rainSchema>;

/** As a file may give them, without their defaults. */
export type SceneInput = Omit<z.input<typeof sceneFile>, 'format' | 'version'>;
export type BodyInput = z.input<typeof bodySchema>;
export type JointInput = z.input<typeof jointSchema>;

/** A document as flat lists, which cross between processes. As JSON under a header, it is a file. */
export interface SceneData extends Omit<
  SceneFile,
  'format' | 'version' | 'assets' | 'terrain' | 'bodies'
> {
  terrain?: SceneTerrain;
  bodies: SceneBody[];
}
