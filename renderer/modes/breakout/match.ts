import type { Difficulty, Status } from '../../../core/contracts/breakout/game';
import type { LevelSet } from '../../../core/contracts/breakout/level';
import { ENDLESS_ID, type HighScore } from '../../../core/contracts/ipc/breakout-records';

export interface NamedSet extends LevelSet {
  id: string;
}

/** Its levels are made in the worker, from the run's seed. */
export const ENDLESS: NamedSet = { id: ENDLESS_ID, name: 'Endless', levels: [] };

/** What the worker is running. */
export interface Match {
  /**
   * A run is saved and ends in the high scores. Practice earns only medals. A test from the editor
   * and the autoplayer's demo behind the menus leave no trace.
   */
  kind: 'run' | 'practice' | 'test' | 'demo';
  set: NamedSet;
  difficulty: Difficulty;
  /** An endless run's. */
  seed?: string;
  /** Where a test goes back to. */
  onLeave?: () => void;
}

export const scoringOf = (set: NamedSet): HighScore['scoring'] =>
  set === ENDLESS || set.levels.some(({ hasField }) => hasField) ? 2 : undefined;

export const isOver = (status: Status | undefined): boolean =>
  status?.phase === 'game-over' || status?.phase === 'victory';

/** Whether the level waits for the player's paddle, rather than for a choice in a menu. */
export const isLive = (status: Status | undefined): boolean =>
  (status?.phase === 'serve' || status?.phase === 'play') && !status.offer;
