// How a body breaks, and what it is glued to.
import { z } from 'zod';
import { PATTERNS } from '../../geometry/fracture/patterns';
import { ZERO } from '../../math/vectors';
import { between, color, MAX_DISTANCE, pose, seed, vector } from '../schema-values';

export const MAX_PIECES = 1000;
/** In m/s. */
export const MAX_STRENGTH = 1e6;
export const CUT_AXES = ['x', 'y', 'z'] as const;

/** The speed in m/s of the hardest landing on rigid ground that it survives: here, from 46 cm. */
const strength = between(0, MAX_STRENGTH).default(3);

/** Pieces that still hang together: where their whole would be, as the body sees it, and its motion. */
const remnant = z.strictObject({
  pieces: z.array(z.int().min(0)).readonly(),
  ...pose,
  /** Of the first of the pieces. */
  velocity: vector(MAX_DISTANCE).default(ZERO),
  angularVelocity: vector(MAX_DISTANCE).default(ZERO),
  pinned: z.boolean().default(false),
});

export const fractureSchema = z.strictObject({
  pieces: z.int().min(2).max(MAX_PIECES).default(30),
  seed,
  strength,
  pattern: z.enum(PATTERNS).default('chunks'),
  /** The body's own, which splinters run along and shards are cut across. */
  axis: z.enum(CUT_AXES).optional(),
  /** Of the faces that the cuts make. */
  color: color.optional(),
  /** For a body that starts in pieces. */
  remnants: z.array(remnant).max(MAX_PIECES).readonly().optional(),
});

export const glueSchema = z.strictObject({
  /** Bodies are bonded if they touch and have the same number. */
  set: z.int().min(1).default(1),
  strength,
  /** Whether it also holds on to the terrain and to pinned bodies. */
  ground: z.boolean().default(false),
});

export type Fracture = z.infer<typeof fractureSchema>;
export type Remnant = z.infer<typeof remnant>;
