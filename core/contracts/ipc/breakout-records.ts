// What Breakout keeps between runs. Level sets are named by an id that follows their content.
import { z } from 'zod';
import { checkpointSchema, DIFFICULTY_IDS } from '../breakout/game';
import { resultSchema } from '../breakout/medals';
import { MAX_SEED_LENGTH } from '../breakout/seeds';

export const CAMPAIGN_ID = 'campaign';
export const ENDLESS_ID = 'endless';
export const MAX_NAME_LENGTH = 24;

export const setIdSchema = z.string().regex(/^(campaign|endless|[0-9a-f]{16})$/);
const difficulty = z.enum(DIFFICULTY_IDS);
const playerName = z.string().max(MAX_NAME_LENGTH);
/** An endless run's. */
const seed = z.string().max(MAX_SEED_LENGTH).optional();
/** 2 where collapses and chain reactions pay. LBreakout's sets and all of version 1 have none. */
const scoring = z.literal(2).optional();

export interface LevelSetSummary {
  id: string;
  name: string;
  /** Those that have something to break. */
  playableLevels: number;
  source: 'campaign' | 'opened' | 'installed';
}

const highScore = z.object({
  set: setIdSchema,
  setName: z.string().max(255),
  difficulty,
  name: playerName,
  score: z.int().min(0),
  /** The level that was reached, counted from 1. */
  level: z.int().min(1),
  date: z.iso.datetime(),
  seed,
  scoring,
});

export const scoresSchema = z.object({ scores: z.array(highScore) });

export const progressSchema = z.object({
  difficulty,
  playerName,
  /** The set that was played last. */
  set: setIdSchema,
  /** By set: the indices of the levels that have been cleared, and the run in progress, latest last. */
  cleared: z.record(setIdSchema, z.array(z.int().min(0))),
  games: z.record(
    setIdSchema,
    z.object({ difficulty, checkpoint: checkpointSchema, seed, scoring }),
  ),
  /** By set, then by the level's index. */
  bests: z.record(setIdSchema, z.record(z.string().regex(/^\d+$/), resultSchema)).optional(),
});

export type HighScore = z.infer<typeof highScore>;
export type Scores = z.infer<typeof scoresSchema>;
export type Progress = z.infer<typeof progressSchema>;
export type SavedGame = Progress['games'][string];
