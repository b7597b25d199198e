// What a group may do in the space about it: push the bodies there, or emit new ones.
import { z } from 'zod';
import { between } from './schema-values';
import { volumeSchema } from './shape-schema';

/** In s. A time before 0 is one that Start from here has passed. */
export const MAX_VOLUME_TIME = 100_000;
export const MAX_STRENGTH = 100_000;
export const MAX_EMITTED = 20_000;
/** In m/s. */
export const MAX_EMITTED_SPEED = 1000;

export const FIELD_TYPES = ['wind', 'attractor', 'vortex', 'blast', 'water'] as const;

const time = between(-MAX_VOLUME_TIME, MAX_VOLUME_TIME);
const strength = between(-MAX_STRENGTH, MAX_STRENGTH);

export const fieldSchema = z
  .strictObject({
    type: z.enum(FIELD_TYPES),
    volume: volumeSchema,
    /** An attractor's is in m/s², water's in kg/m³, and the others' in m/s. */
    strength,
    /** They take the place of `strength`, which changes steadily between them. */
    keyframes: z
      .array(z.strictObject({ t: time, strength }))
      .min(1, 'must have a key, or be left out')
      .refine(
        (keys) => keys.every(({ t }, i) => i === 0 || t > keys[i - 1].t),
        'each key must have a later `t` than the one before it',
      )
      .optional(),
    /** When a blast goes off. */
    time: time.optional(),
  })
  .refine(
    (field) =>
      field.type !== 'water' ||
      [field, ...(field.keyframes ?? [])].every((each) => each.strength >= 0),
    { path: ['strength'], error: "is the water's density, and cannot be negative" },
  )
  .refine((field) => field.type === 'blast' || field.time === undefined, {
    path: ['time'],
    error: 'only a blast has one; key the strength instead',
  });

export const emitterSchema = z
  .strictObject({
    volume: volumeSchema,
    count: z.int().min(0).max(MAX_EMITTED),
    /** In s. */
    start: between(0, MAX_VOLUME_TIME).default(0),
    end: between(0, MAX_VOLUME_TIME),
    /** In m/s, along its own −y. */
    speed: between(0, MAX_EMITTED_SPEED).default(0),
    /** In m/s: up to this much more along each axis, by chance. */
    spread: between(0, MAX_EMITTED_SPEED).default(0),
    seed: z.int32().default(1),
  })
  .refine(({ start, end }) => end >= start, { path: ['end'], error: 'cannot be before `start`' });

export type Volume = z.infer<typeof volumeSchema>;
export type Field = z.infer<typeof fieldSchema>;
export type FieldType = Field['type'];
export type Emitter = z.infer<typeof emitterSchema>;
