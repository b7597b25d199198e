import {
  CAMPAIGN_ID,
  type Progress,
  progressSchema,
  type Scores,
  scoresSchema,
} from '../../core/contracts/ipc/breakout-records';
import type { StoredFile } from './store';

// Version 2 of both only adds optional fields, whose absence means what version 1 meant.
export const SCORES_FILE: StoredFile<Scores> = {
  name: 'breakout-scores.json',
  format: 'tumble-scores',
  version: 2,
  schema: scoresSchema,
  initial: { scores: [] },
};

export const PROGRESS_FILE: StoredFile<Progress> = {
  name: 'breakout-progress.json',
  format: 'tumble-progress',
  version: 2,
  schema: progressSchema,
  initial: { difficulty: 'normal', playerName: 'Player', set: CAMPAIGN_ID, cleared: {}, games: {} },
};
