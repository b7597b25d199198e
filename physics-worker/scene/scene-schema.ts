// The scene file, version 1. docs/file-formats.md describes it.
import { z } from 'zod';
import {
  AXES,
  BODY_DEFAULTS as BODY,
  JOINT_DEFAULTS as JOINT,
  JOINT_TYPES,
  MAX_FRICTION,
  MOTIONS,
  WORLD_DEFAULTS as WORLD,
} from '../engine/defs';
import { length, normalizeQuat, type Quat, type Vec3 } from '../engine/math';
import { SANDBOX_DEFAULTS as SANDBOX, SANDBOX_RANGES } from '../protocol/sandbox';

export const SCENE_FORMAT = 'tumble-scene';
export const SCENE_VERSION = 1;

/** Engines compute in 32-bit floats, which at 100 km are 8 mm apart. */
export const MAX_DISTANCE = 100_000;

const between = (min: number, max: number): z.ZodNumber => z.number().min(min).max(max);
const inRangeOf = (setting: keyof typeof SANDBOX_RANGES): z.ZodNumber =>
  between(...SANDBOX_RANGES[setting]);

function numbers<T extends readonly number[]>(count: T['length'], each: z.ZodNumber): z.ZodType<T> {
  const list = z.array(each).length(count, `must be a list of ${count} numbers`);
  return list as unknown as z.ZodType<T>;
}

const vector = (reach: number): z.ZodType<Vec3> => numbers(3, between(-reach, reach));
const extent = between(0.001, MAX_DISTANCE);
const friction = between(0, MAX_FRICTION).default(BODY.friction);
const restitution = between(0, 1);
const density = between(0.001, 1e9).default(BODY.density);
const damping = between(0, 10).default(0);
const seed = z
  .int()
  .min(-(2 ** 31))
  .max(2 ** 32 - 1)
  .default(1);
const name = z.string().min(1, 'must not be empty');

const rotation = numbers<Quat>(4, z.number())
  .refine(
    (parts) => Math.hypot(...parts) > 1e-6,
    'must not be all zeros; no rotation is [0, 0, 0, 1]',
  )
  .transform(normalizeQuat);

const color = z
  .string()
  .regex(/^#[0-9a-f]{6}$/i, 'must be a colour such as "#3fb950"')
  .transform((text) => parseInt(text.slice(1), 16));

const surface = { friction, restitution: restitution.default(1) };

const terrain = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('plane'), ...surface }),
  z.strictObject({
    type: z.literal('hills'),
    seed,
    roughness: inRangeOf('roughness').default(SANDBOX.roughness),
    ...surface,
  }),
  z.strictObject({ type: z.literal('mesh'), file: name, ...surface }),
]);

const shape = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('box'), size: numbers<Vec3>(3, extent).default([1, 1, 1]) }),
  z.strictObject({ type: z.literal('sphere'), radius: extent.default(0.5) }),
]);

const body = z.strictObject({
  name: name.optional(),
  motion: z.enum(MOTIONS).default(BODY.motion),
  shape,
  position: vector(MAX_DISTANCE).default(BODY.position),
  rotation: rotation.default(BODY.rotation),
  velocity: vector(5000).default(BODY.velocity),
  angularVelocity: vector(500).default(BODY.angularVelocity),
  density,
  friction,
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
  color: color.optional(),
});

const joint = z.strictObject({
  type: z.enum(JOINT_TYPES),
  a: name,
  b: name.optional(),
  anchor: vector(MAX_DISTANCE),
  axis: vector(MAX_DISTANCE)
    .refine((axis) => length(axis) > 1e-6, 'must not be all zeros')
    .default(JOINT.axis),
});

const rain = z.strictObject({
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
  sleep: z.boolean().default(WORLD.sleep),
  terrain: terrain.nullish(),
  bodies: z.array(body).default([]),
  joints: z.array(joint).default([]),
  rain: rain.optional(),
});

export type SceneFile = z.infer<typeof sceneFile>;
