// What the editor's Check finds out about a level.

export interface TrialGame {
  isWon: boolean;
  /** With a ball in play. */
  seconds: number;
  score: number;
  /** The ids of the bricks that still had to be broken. */
  unbroken: number[];
}

export interface LevelReport {
  /** The ids of the bricks that fall or take damage before the serve. */
  collapsing: number[];
  games: TrialGame[];
}

/** The words of the shared array by which the page follows a check, and cancels it. */
export const CheckWord = { percent: 0, isCancelled: 1 } as const;
