// What Breakout keeps between runs. Level sets are named by an id that follows their content.
import { z } from 'zod';
import { checkpointSchema, DIFFICULTY_IDS } from '../breakout/game';

export const CAMPAIGN_ID = 'campaign';
export const MAX_NAME_LENGTH = 24;

export const setIdSchema = z.string().regex(/^(campaign|[0-9a-f]{16})$/);
const difficulty = z.enum(DIFFICULTY_IDS);
const playerName = z.string().max(MAX_NAME_LENGTH);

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
});

export const scoresSchema = z.object({ scores: z.array(highScore) });

export const progressSchema = z.object({
  difficulty,
  playerName,
  /** The set that was played last. */
  set: setIdSchema,
  /** By set: the indices of the levels that have been cleared, and the game in progress. */
  cleared: z.record(setIdSchema, z.array(z.int().min(0))),
  games: z.record(setIdSchema, z.object({ difficulty, checkpoint: checkpointSchema })),
});

export type HighScore = z.infer<typeof highScore>;
export type Scores = z.infer<typeof scoresSchema>;
export type Progress = z.infer<typeof progressSchema>;
export type SavedGame = Progress['games'][string];
