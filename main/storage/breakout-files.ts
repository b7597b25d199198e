import {
  CAMPAIGN_ID,
  type Progress,
  progressSchema,
  type Scores,
  scoresSchema,
} from '../../core/contracts/ipc/breakout-records';
import type { StoredFile } from './store';

export const SCORES_FILE: StoredFile<Scores> = {
  name: 'breakout-scores.json',
  format: 'tumble-scores',
  version: 1,
  schema: scoresSchema,
  initial: { scores: [] },
};

export const PROGRESS_FILE: StoredFile<Progress> = {
  name: 'breakout-progress.json',
  format: 'tumble-progress',
  version: 1,
  schema: progressSchema,
  initial: { difficulty: 'normal', playerName: 'Player', set: CAMPAIGN_ID, cleared: {}, games: {} },
};
