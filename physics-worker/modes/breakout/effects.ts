import { type Bonus, BONUSES } from '../../../core/contracts/breakout/bonuses';
import type { Status } from '../../../core/contracts/breakout/game';
import { TICK, ticksIn } from './table';

/** The effects in each list replace one another. */
const RIVALS: readonly (readonly Bonus[])[] = [
  ['energy', 'explosive', 'weak'],
  ['slow', 'fast'],
  ['attractGood', 'attractBad'],
];

/** The bonuses that are running, with their ticks left. */
export class Effects {
  readonly #ticks = new Map<Bonus, number>();

  has(bonus: Bonus): boolean {
    return this.#ticks.has(bonus);
  }

  list(): Status['effects'] {
    return [...this.#ticks].map(([bonus, ticks]) => ({
      bonus,
      seconds: Math.ceil(ticks * TICK - 1e-9),
    }));
  }

  /** Catching a running effect again adds its time, except that ice does not pile up. */
  start(bonus: Bonus): void {
    const left = bonus === 'frozen' ? 0 : (this.#ticks.get(bonus) ?? 0);
    for (const rival of RIVALS.find((rivals) => rivals.includes(bonus)) ?? []) {
      if (rival !== bonus) this.#ticks.delete(rival);
    }
    this.#ticks.set(bonus, left + ticksIn(BONUSES[bonus].seconds ?? 0));
  }

  /** Adds time to all that run, or takes it away. */
  extend(ticks: number): void {
    for (const [bonus, left] of this.#ticks) {
      if (left + ticks > 0) this.#ticks.set(bonus, left + ticks);
      else this.#ticks.delete(bonus);
    }
  }

  clear(): void {
    this.#ticks.clear();
  }
}
