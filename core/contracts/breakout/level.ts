// Levels as plain data. Bricks have a schema because a saved game stores those that are left.
import { z } from 'zod';
import { BONUS_IDS } from './bonuses';
import type { WorldId } from './worlds';

const BRICK_KINDS = [
  /** Never breaks. */
  'wall',
  /** These two break only to an energy ball; a chaotic one deflects at random. */
  'hard',
  'chaotic',
  'plain',
  'tough',
  /** Turns into a tough brick when it is hit. */
  'invisible',
  'healing',
  'explosive',
  'growing',
] as const;

export type BrickKind = (typeof BRICK_KINDS)[number];

/** A level is won when no such brick is left. */
export function mustBreak({ kind }: { kind: BrickKind }): boolean {
  return kind !== 'wall' && kind !== 'hard' && kind !== 'chaotic';
}

export const MAX_SET_BYTES = 8 * 2 ** 20;
export const MAX_LEVELS = 1000;
/** These three are for one level. */
export const MAX_BRICKS = 1000;
export const MAX_JOINTS = 400;
export const MAX_STAGES = 9;
export const MAX_BRICK_JOINTS = 4;
/** Of a loose brick, in kg/m³. */
export const DEFAULT_DENSITY = 600;

const coordinate = z.number().min(-1000).max(1000);
const extent = z.number().min(0.1).max(100);
/** rad/s, anticlockwise. */
const rate = z.number().min(-20).max(20);
const point = z.tuple([coordinate, coordinate]).readonly();
const anchor = z.union([z.int(), point], { error: "must be a brick's id, or a point as [x, y]" });

const jointSchema = z.discriminatedUnion('type', [
  /** Hangs on a stiff rope, from a point or from another brick's centre. */
  z.strictObject({ type: z.literal('rope'), to: anchor }),
  /** It would bounce `frequency` times a second. Its `length` at rest is by default as it stands. */
  z.strictObject({
    type: z.literal('spring'),
    to: anchor,
    frequency: z.number().min(0.1).max(5),
    length: z.number().min(0).max(100).optional(),
  }),
  z.strictObject({ type: z.literal('weld'), to: z.int() }),
  /** These two turn about a point of the court, by default the brick's centre. */
  z.strictObject({ type: z.literal('pivot'), at: point.optional() }),
  z.strictObject({ type: z.literal('motor'), at: point.optional(), speed: rate }),
]);

export const brickFields = z.object({
  /** Unique in its level. */
  id: z.int(),
  kind: z.enum(BRICK_KINDS),
  hits: z.int().min(1).max(4),
  points: z.int().min(0),
  /** 0xRRGGBB */
  color: z.int().min(0).max(0xffffff),
  bonus: z.enum(BONUS_IDS).optional(),

  x: coordinate,
  y: coordinate,
  width: extent,
  height: extent,
  /** Radians, anticlockwise. */
  angle: z.number().optional(),
  /** A sphere, `width` across. */
  round: z.boolean().optional(),

  /** Makes it kinematic: it turns at this rate. */
  spin: rate.optional(),
  /** Makes it kinematic: it swings ±`reach` along x and ±`rise` along y, once in `period` s. */
  slide: z
    .strictObject({ reach: coordinate, rise: coordinate.optional(), period: extent })
    .optional(),
  /** Makes it dynamic, with or without gravity. */
  loose: z.enum(['falls', 'floats']).optional(),
  density: z.number().min(1).max(1e6).optional(),
  joints: z
    .array(jointSchema)
    .max(MAX_BRICK_JOINTS, { error: `a brick has at most ${MAX_BRICK_JOINTS}` })
    .optional(),
  /**
   * It is armoured until every brick of the earlier stages is broken. One that need not be broken
   * gives way then instead. The first stage has no number.
   */
  stage: z.int().min(2).max(MAX_STAGES).optional(),
});

export type Brick = z.infer<typeof brickFields>;
export type Joint = z.infer<typeof jointSchema>;
export type Point = z.infer<typeof point>;

/** A joint as version 1 of the stored progress has it. */
const version1Joint = z.union([
  z
    .object({ type: z.literal('rope'), x: coordinate, y: coordinate })
    .transform(({ x, y }): Joint => ({ type: 'rope', to: [x, y] })),
  z
    .object({ type: z.enum(['link', 'weld']), brick: z.int() })
    .transform(({ type, brick }): Joint => ({ type: type === 'link' ? 'rope' : type, to: brick })),
  z
    .object({ type: z.literal('axle'), speed: rate })
    .transform(({ speed }): Joint => (speed === 0 ? { type: 'pivot' } : { type: 'motor', speed })),
]);

/** A brick of a saved game, of any version. */
export const brickSchema = brickFields
  .extend({ ties: z.array(version1Joint).max(4).optional() })
  .transform(({ ties, ...brick }): Brick => (ties ? { ...brick, joints: ties } : brick));

/** The brick's id or the point that a joint holds on to. A pivot at the centre has neither. */
export const anchorOf = (joint: Joint): number | Point | undefined =>
  'to' in joint ? joint.to : joint.at;

export interface Level {
  name: string;
  author: string;
  /** A line that is shown before the first serve. */
  hint?: string;
  world?: WorldId;
  /** The seconds and the points that earn medals. The game estimates those that are missing. */
  par?: number;
  targetScore?: number;
  /** Whether the player can push and pull. */
  hasField: boolean;
  height: number;
  ballRadius: number;
  /** m/s */
  ballSpeed: number;
  /** If set, difficulty changes neither the ball's speed nor the paddle's width. */
  exact?: boolean;
  /** The size of the grid in which bricks are neighbours, to explosions and to growth. */
  cell: readonly [width: number, height: number];
  /** How much smaller than its cell a brick on the grid is, in m. */
  gap: number;
  /** A line for each stage, from the first, that is shown as it opens. */
  stages?: readonly string[];
  bricks: Brick[];
}

export interface LevelSet {
  name: string;
  levels: Level[];
  /** Where and how its file is damaged. `levels` then holds those before that place. */
  fault?: string;
}

/** Sets end with screens that have nothing to break; play passes over those. */
export function isPlayable(level: Level): boolean {
  return level.bricks.some(mustBreak);
}
