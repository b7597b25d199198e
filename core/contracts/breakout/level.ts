// Levels as plain data. Bricks have a schema because a saved game stores those that are left.
import { z } from 'zod';
import { BONUS_IDS } from './bonuses';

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

const coordinate = z.number().min(-1000).max(1000);
const extent = z.number().min(0.1).max(100);
const rate = z.number().min(-20).max(20);

const tie = z.discriminatedUnion('type', [
  /** Hangs from a point on a stiff rope. */
  z.object({ type: z.literal('rope'), x: coordinate, y: coordinate }),
  /** Hangs from another brick's centre. */
  z.object({ type: z.literal('link'), brick: z.int() }),
  z.object({ type: z.literal('weld'), brick: z.int() }),
  /** Turns about its own centre: driven at `speed` rad/s, or freely at 0. */
  z.object({ type: z.literal('axle'), speed: rate }),
]);

export const brickSchema = z.object({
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
  angle: z.number().optional(),
  /** A sphere, `width` across. */
  round: z.boolean().optional(),

  /** Makes it kinematic: it turns at this many rad/s. */
  spin: rate.optional(),
  /** Makes it kinematic: it swings along x by ±`reach` about its place, once in `period` s. */
  slide: z.object({ reach: coordinate, period: extent }).optional(),
  /** Makes it dynamic, with or without gravity. */
  loose: z.enum(['falls', 'floats']).optional(),
  density: z.number().min(1).max(1e6).optional(),
  ties: z.array(tie).max(4).optional(),
});

export type Brick = z.infer<typeof brickSchema>;
export type Tie = z.infer<typeof tie>;

export interface Level {
  name: string;
  author: string;
  /** A line that is shown before the first serve. */
  hint?: string;
  height: number;
  ballRadius: number;
  /** m/s */
  ballSpeed: number;
  /** If set, difficulty changes neither the ball's speed nor the paddle's width. */
  exact?: boolean;
  /** The size of the grid in which bricks are neighbours, to explosions and to growth. */
  cell: readonly [width: number, height: number];
  bricks: Brick[];
}

export const MAX_SET_BYTES = 8 * 2 ** 20;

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
