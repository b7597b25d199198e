// The schema of a .tumble-levels file. docs/level-editor.md describes it.
import { z } from 'zod';
import { COURT_WIDTH } from '../../contracts/breakout/court';
import { brickFields, MAX_STAGES } from '../../contracts/breakout/level';
import { WORLD_IDS } from '../../contracts/breakout/worlds';
import { TEXT_KINDS } from '../../contracts/ipc/text-documents';

export const LEVELS_FORMAT = 'tumble-levels';
export const LEVELS_VERSION = 1;
export const LEVELS_EXTENSION = TEXT_KINDS.levels.extension;

export const isLevelFileName = (name: string): boolean =>
  name.toLowerCase().endsWith(`.${LEVELS_EXTENSION}`);
export const MAX_TEXT_LENGTH = 200;
export const MAX_POINTS = 1_000_000;
export const BRICK_SIZE = { width: 2, height: 1 };

/** The least and the most that a level's numbers may be. */
export const RANGES = {
  height: [20, 60],
  ballSpeed: [8, 40],
  ballRadius: [0.25, 0.8],
  cell: [0.5, 9],
  gap: [0, 0.4],
  par: [1, 3600],
  targetScore: [1, 1e9],
} as const;

const ranged = (key: keyof typeof RANGES): z.ZodNumber =>
  z.number().min(RANGES[key][0]).max(RANGES[key][1]);
const text = z
  .string()
  .max(MAX_TEXT_LENGTH, { error: `must be at most ${MAX_TEXT_LENGTH} characters long` });
const list = z.array(z.unknown());

export const fileHeader = z.object({ format: z.literal(LEVELS_FORMAT), version: z.int().min(1) });

export const setEntry = z.strictObject({
  ...fileHeader.shape,
  name: text.optional(),
  levels: list,
});

export const levelEntry = z.strictObject({
  name: text.default(''),
  author: text.default(''),
  hint: text.optional(),
  world: z.enum(WORLD_IDS).optional(),
  par: ranged('par').optional(),
  targetScore: ranged('targetScore').optional(),
  hasField: z.boolean().default(true),
  height: ranged('height').default(36),
  ballSpeed: ranged('ballSpeed').default(20),
  ballRadius: ranged('ballRadius').default(0.45),
  exact: z.boolean().optional(),
  /** Twelve columns, in which a brick of 2 × 1 leaves a little room. */
  cell: z
    .tuple([ranged('cell'), ranged('cell')])
    .readonly()
    .default([COURT_WIDTH / 12, 1.25]),
  gap: ranged('gap').default(0.25),
  stages: z
    .array(text)
    .max(MAX_STAGES, { error: `a level has at most ${MAX_STAGES} stages` })
    .optional(),
  bricks: list,
});

const rows = z.array(z.string()).max(120, { error: 'a grid has at most 120 rows' });

/** An entry of `bricks` that draws many, as rows of characters. */
export const gridEntry = z.strictObject({
  top: z.number().optional(),
  stage: brickFields.shape.stage,
  rows,
  bonuses: rows.optional(),
});

export const brickEntry = z.strictObject({
  ...brickFields.partial().shape,
  points: z.int().min(0).max(MAX_POINTS).optional(),
  color: z
    .string()
    .regex(/^#[0-9a-f]{6}$/i, { error: 'must be a colour such as "#3d8bfd"' })
    .optional(),
  x: brickFields.shape.x,
  y: brickFields.shape.y,
  angle: z.number().min(-3600).max(3600).optional(),
});

export type GridEntry = z.infer<typeof gridEntry>;
export type BrickEntry = z.infer<typeof brickEntry>;
