import type { Impact, TimedImpact } from '../../../../core/contracts/sandbox/messages';
import { lastUpTo } from '../../../../core/document/keyframes';

/** The impacts that were heard in a take, for a film's sound. */
export class ImpactLog {
  readonly #impacts: TimedImpact[] = [];

  /** Ticks come in order. */
  add(tick: number, impacts: readonly Impact[]): void {
    for (const impact of impacts) this.#impacts.push({ ...impact, tick });
  }

  /** Those after one tick and up to another. */
  between(after: number, upTo: number): TimedImpact[] {
    return this.#impacts.slice(this.#countUpTo(after), this.#countUpTo(upTo));
  }

  /** Forgets those outside the ticks that the history holds. */
  keep({ first, last }: { first: number; last: number }): void {
    this.#impacts.length = this.#countUpTo(last);
    this.#impacts.splice(0, this.#countUpTo(first));
  }

  #countUpTo(tick: number): number {
    return 1 + lastUpTo(tick, this.#impacts.length, (i) => this.#impacts[i].tick);
  }
}
