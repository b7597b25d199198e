import { z } from 'zod';
import type { Bonus } from './bonuses';
import type { Cascade } from './cascades';
import { type BrickKind, brickSchema, type Joint, type Level } from './level';
import type { LevelResult } from './medals';
import { type Perk, PERK_IDS } from './perks';

export const DIFFICULTIES = {
  easy: { name: 'Easy', lives: 5, speed: 0.8, paddle: 1.25 },
  normal: { name: 'Normal', lives: 3, speed: 1, paddle: 1 },
  hard: { name: 'Hard', lives: 2, speed: 1.25, paddle: 0.8 },
};

export type Difficulty = keyof typeof DIFFICULTIES;
export const DIFFICULTY_IDS = Object.keys(DIFFICULTIES) as [Difficulty, ...Difficulty[]];

/** How far a try at one level has come. */
const attemptSchema = z.object({
  /** The score and the lives with which the level began. */
  score: z.int().min(0),
  lives: z.int().min(1),
  /** With a ball in play. */
  ticks: z.int().min(0),
  flawless: z.boolean(),
});

export type Attempt = z.infer<typeof attemptSchema>;

/** A place from which a game can go on, with a serve. */
export const checkpointSchema = z.object({
  /** An index into the set's levels. */
  level: z.int().min(0),
  score: z.int().min(0),
  lives: z.int().min(1),
  /** What is left of the level, if it has been begun. */
  bricks: z.array(brickSchema).max(1000).optional(),
  /** With `bricks`. Version 1 did not keep it, so a level that was begun there earns no medals. */
  attempt: attemptSchema.optional(),
  perks: z.array(z.enum(PERK_IDS)).optional(),
});

export type Checkpoint = z.infer<typeof checkpointSchema>;

export type Phase = 'serve' | 'play' | 'cleared' | 'game-over' | 'victory';

export interface Status {
  phase: Phase;
  level: number;
  score: number;
  lives: number;
  /** Bricks broken since a ball last touched the paddle, and what that multiplies their points by. */
  combo: number;
  multiplier: number;
  bricksLeft: number;
  /** Running effects, with their whole seconds left. */
  effects: { bonus: Bonus; seconds: number }[];
  /** Whether `next` may leave this level unfinished. */
  canLeave: boolean;
  /** The points of this level, and its whole seconds with a ball in play. */
  levelScore: number;
  seconds: number;
  /** Where the level has a force field: 1 while it pushes, -1 while it pulls, and its charge up to 1. */
  force?: { direction: number; charge: number };
  cascade?: Cascade;
  /** Once the level is cleared. */
  result?: LevelResult;
  perks: readonly Perk[];
  /** The perks of which one has to be chosen before the serve. */
  offer?: Perk[];
}

/** Something to be heard and seen at a place in the court. */
export type Cue = { x: number; y: number } & (
  | { type: 'serve' | 'wall' | 'paddle' | 'shot' | 'blast' | 'ball-lost' | 'life-lost' | 'recall' }
  /** A brick was hit and is still there. */
  | { type: 'knock'; kind: BrickKind }
  /** `combo` counts the bricks of its cascade, if it is part of one. */
  | { type: 'break'; color: number; points: number; combo: number }
  | { type: 'catch'; bonus: Bonus }
  /** The level's next stage, counted from 1, has lost its armour. */
  | { type: 'stage'; stage: number }
);

/** From a body, by its slot in the frame, to another or to a point. */
export interface Rope {
  from: number;
  to: number | readonly [x: number, y: number];
  /** A pivot or a motor has a pin at `to`. */
  kind: Joint['type'];
}

export type PlayerInput =
  /** The paddle goes to this x at once, as for a mouse. */
  | { type: 'aim'; x: number }
  /** The paddle keeps moving, from -1 (left) to 1, as for keys or a stick. */
  | { type: 'steer'; direction: number }
  /** The force field pushes (1), pulls (-1) or rests (0) from now on. */
  | { type: 'force'; direction: number }
  /** Serves, lets a stuck ball go, or shoots. */
  | { type: 'fire' };

export interface BreakoutProtocol {
  setup: {
    /** An endless run makes its own, from the seed. */
    levels: Level[] | 'endless';
    difficulty: Difficulty;
    seed: number;
    /** By default the first level, with no points and the difficulty's lives. */
    from?: Partial<Checkpoint>;
    /** Lets the autoplayer take the player's place, with a mouse or with keys. */
    autoplay?: 'mouse' | 'keys';
  };
  command:
    | PlayerInput
    /** On to the next level, when this one is cleared or may be left. */
    | { type: 'next' }
    /** Back to the level's start, and to the score that it began with. Lost lives stay lost. */
    | { type: 'restart' }
    | { type: 'perk'; perk: Perk }
    /** Asks for a checkpoint now. */
    | { type: 'save' };
  event:
    /** A level has been set up. */
    | { type: 'level'; level: Level }
    | { type: 'status'; status: Status }
    | { type: 'ropes'; ropes: Rope[] }
    | { type: 'cue'; cue: Cue }
    | { type: 'checkpoint'; checkpoint: Checkpoint };
}
