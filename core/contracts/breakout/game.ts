import { z } from 'zod';
import type { Bonus } from './bonuses';
import { type BrickKind, brickSchema, type Joint, type Level } from './level';

export const DIFFICULTIES = {
  easy: { name: 'Easy', lives: 5, speed: 0.8, paddle: 1.25 },
  normal: { name: 'Normal', lives: 3, speed: 1, paddle: 1 },
  hard: { name: 'Hard', lives: 2, speed: 1.25, paddle: 0.8 },
};

export type Difficulty = keyof typeof DIFFICULTIES;
export const DIFFICULTY_IDS = Object.keys(DIFFICULTIES) as [Difficulty, ...Difficulty[]];

/** A place from which a game can go on, with a serve. */
export const checkpointSchema = z.object({
  /** An index into the set's levels. */
  level: z.int().min(0),
  score: z.int().min(0),
  lives: z.int().min(1),
  /** What is left of the level, if it has been begun. */
  bricks: z.array(brickSchema).max(1000).optional(),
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
}

/** Something to be heard and seen at a place in the court. */
export type Cue = { x: number; y: number } & (
  | { type: 'serve' | 'wall' | 'paddle' | 'shot' | 'blast' | 'ball-lost' | 'life-lost' | 'recall' }
  /** A brick was hit and is still there. */
  | { type: 'knock'; kind: BrickKind }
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
  /** Serves, lets a stuck ball go, or shoots. */
  | { type: 'fire' };

export interface BreakoutProtocol {
  setup: {
    levels: Level[];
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
    /** Asks for a checkpoint now. */
    | { type: 'save' };
  event:
    | { type: 'status'; status: Status }
    | { type: 'ropes'; ropes: Rope[] }
    | { type: 'cue'; cue: Cue }
    | { type: 'checkpoint'; checkpoint: Checkpoint };
}
