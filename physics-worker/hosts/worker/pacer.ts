import type { FrameTiming } from '../../simulation/publisher';

/** Further behind than this, lost time is given up: the world slows down, and never jumps. */
const MAX_DEBT_MS = 100;
/** How much of each new measurement goes into a running mean. */
const SMOOTHING = 0.1;
const PACE_WINDOW_MS = 1000;

/** A frame that lasted 0 ms would be taken for a paused one. */
const LEAST_MS = 0.01;

const mix = (mean: number, sample: number): number => mean + SMOOTHING * (sample - mean);

/** Decides when ticks are due and when their frames are to be shown. All times are in ms. */
export class Pacer {
  #interval = 0;
  #dueAt = 0;
  #tickMs = 0;
  /** How long after it was due a frame is usually ready. */
  #lateness = 0;
  #pace = 1;
  #window = { since: 0, ticks: 0 };

  get dueAt(): number {
    return this.#dueAt;
  }

  /** For a frame that is to be shown as it is, while paused. */
  get still(): FrameTiming {
    return { startsAt: 0, lastsMs: 0, tickMs: this.#tickMs, pace: 1 };
  }

  /** Starts ticking every `interval`, with the first tick due at once. */
  restart(now: number, interval: number): void {
    this.#interval = interval;
    this.#dueAt = now;
    this.#lateness = this.#tickMs;
    this.#pace = 1;
    this.#window = { since: now, ticks: 0 };
  }

  /**
   * Notes a tick that ran from `start` to `end`, and returns the timing of its frame. `delay` is how
   * late it may have been on purpose.
   */
  ticked(start: number, end: number, delay: number): FrameTiming {
    const dueAt = this.#dueAt;
    this.#tickMs = this.#tickMs === 0 ? end - start : mix(this.#tickMs, end - start);
    this.#measurePace(Math.max(dueAt, end - delay));
    this.#dueAt = Math.max(dueAt + this.#interval, end - delay - MAX_DEBT_MS);

    const timing = { tickMs: this.#tickMs, pace: this.#pace };
    // Behind the timetable, the next frame comes as soon as it can, and this one lasts until then.
    if (end >= this.#dueAt)
      return { ...timing, startsAt: end, lastsMs: Math.max(this.#tickMs, LEAST_MS) };
    this.#lateness = mix(Math.min(this.#lateness, this.#interval), end - dueAt);
    return { ...timing, startsAt: dueAt + this.#lateness, lastsMs: this.#interval };
  }

  #measurePace(now: number): void {
    const ticks = ++this.#window.ticks;
    const elapsed = now - this.#window.since;
    if (elapsed < PACE_WINDOW_MS) return;
    this.#pace = Math.min(1, (ticks * this.#interval) / elapsed);
    this.#window = { since: now, ticks: 0 };
  }
}
