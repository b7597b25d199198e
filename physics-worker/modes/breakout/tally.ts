const BRICKS_A_STEP = 3;
const MAX_MULTIPLIER = 5;
const MAX_LIVES = 9;

/** What a player carries from level to level. */
export class Tally {
  /** Bricks broken since a ball last touched the paddle. */
  combo = 0;
  /** Balls that got out of the court and had to be put back. It should stay 0. */
  escapes = 0;

  constructor(
    public score: number,
    public lives: number,
  ) {}

  /** What the next brick's points are multiplied by. */
  get multiplier(): number {
    return Math.min(MAX_MULTIPLIER, 1 + Math.floor(this.combo / BRICKS_A_STEP));
  }

  /** Returns the points that it scored. */
  countBrick(points: number): number {
    const scored = points * this.multiplier;
    this.score += scored;
    this.combo++;
    return scored;
  }

  addLife(): void {
    this.lives = Math.min(MAX_LIVES, this.lives + 1);
  }
}
