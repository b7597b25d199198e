import type { Cascade } from '../../../core/contracts/breakout/cascades';
import { ticksIn } from './table';

/** A cascade ends when physics has broken nothing for this long. */
const GAP_TICKS = ticksIn(2);
/** Its first brick pays `first` on top of its own points, and each later one `step` more, up to `most`. */
const PAY = {
  collapse: { first: 2000, step: 1000, most: 6000 },
  chain: { first: 100, step: 25, most: 400 },
};

/** Follows the collapse or chain reaction that is under way, and prices its bricks. */
export class CascadeCounter {
  #counts = { collapse: 0, chain: 0 };
  #points = 0;
  #ticksLeft = 0;

  constructor(private readonly factor: number) {}

  get current(): Cascade | undefined {
    const { collapse, chain } = this.#counts;
    if (this.#ticksLeft === 0) return undefined;
    const kind = collapse >= chain ? 'collapse' : 'chain';
    return { kind, bricks: collapse + chain, points: this.#points };
  }

  update(): void {
    if (this.#ticksLeft === 0 || --this.#ticksLeft > 0) return;
    this.#counts = { collapse: 0, chain: 0 };
    this.#points = 0;
  }

  /** Returns what a brick of `ownPoints` scores as the cascade's next. */
  count(kind: Cascade['kind'], ownPoints: number): number {
    const { first, step, most } = PAY[kind];
    const earlier = this.#counts.collapse + this.#counts.chain;
    const points = ownPoints + Math.round(this.factor * Math.min(most, first + step * earlier));
    this.#counts[kind]++;
    this.#points += points;
    this.#ticksLeft = GAP_TICKS;
    return points;
  }
}
