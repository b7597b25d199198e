// The kinds of value that a scene file is made of.
import { z } from 'zod';
import { NO_ROTATION, normalizeQuat, type Quat, type Vec3, ZERO } from '../math/vectors';

/** Engines compute in 32-bit floats, which at 100 km are 8 mm apart. */
export const MAX_DISTANCE = 100_000;
export const MIN_EXTENT = 0.001;

export const between = (min: number, max: number): z.ZodNumber => z.number().min(min).max(max);

export function numbers<T extends readonly number[]>(
  count: T['length'],
  each: z.ZodNumber,
): z.ZodType<T, T> {
  const list = z.array(each).length(count, `must be a list of ${count} numbers`);
  return list as unknown as z.ZodType<T, T>;
}

export const vector = (reach: number): z.ZodType<Vec3, Vec3> => numbers(3, between(-reach, reach));
export const extent = between(MIN_EXTENT, MAX_DISTANCE);
export const name = z.string().min(1, 'must not be empty');
export const seed = z
  .int()
  .min(-(2 ** 31))
  .max(2 ** 32 - 1)
  .default(1);
export const color = z.string().regex(/^#[0-9a-f]{6}$/i, 'must be a colour such as "#3fb950"');

/** Left as it is if it is of unit length already, so that saving and opening change no bit. */
export const rotation = numbers<Quat>(4, z.number())
  .refine(
    (parts) => Math.hypot(...parts) > 1e-6,
    'must not be all zeros; no rotation is [0, 0, 0, 1]',
  )
  .transform((parts) => (Math.abs(Math.hypot(...parts) - 1) < 1e-6 ? parts : normalizeQuat(parts)));

export const pose = {
  position: vector(MAX_DISTANCE).default(ZERO),
  rotation: rotation.default(NO_ROTATION),
};

export const placement = {
  scale: between(1e-6, 1e6).default(1),
  up: z.enum(['y', 'z']).default('y'),
};

/** The shared frame holds ids in 32-bit floats, which are exact up to 2²⁴. */
export const idSchema = z
  .int()
  .min(0)
  .max(2 ** 24 - 2);
