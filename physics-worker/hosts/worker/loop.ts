import type { CommandOf, ModeId } from '../../../core/contracts/messages';
import type { Publisher } from '../../simulation/publisher';
import type { Simulation } from '../../simulation/simulation';
import { Pacer } from './pacer';

export interface Clock {
  /** In ms since 1970, which the page and the worker agree on. */
  now(): number;
  /** Calls back once, no sooner than `time` and after waiting messages. Replaces the last request. */
  wakeAt(time: number, callback: () => void): void;
}

export interface NumberedSession {
  session: Simulation<CommandOf<ModeId>>;
  /** What its frames are marked with. */
  number: number;
}

/**
 * When all has been at rest for this many ms, the ticks of each such span are taken together at its
 * end. The results are the same, and the worker and the page sleep in between.
 */
const BATCH_MS = 1000;
/** Meanwhile the page hears of the time only this often: each new number repaints the window. */
const REPORT_MS = 4500;

/** Ticks one session at a fixed rate, whatever the page's frame rate is, and publishes its frames. */
export class Loop {
  readonly #pacer = new Pacer();
  #shown: NumberedSession | undefined;
  #speed = 1;
  /** In ms between ticks. */
  #interval = 0;
  #restedMs = 0;
  #reportedAt = 0;

  constructor(
    private readonly publisher: Publisher,
    private readonly clock: Clock,
    private readonly onFailure: (error: unknown) => void,
  ) {}

  show(shown: NumberedSession | undefined): void {
    this.#shown = shown;
    this.#restart();
  }

  /** Simulated seconds for each real one. 0 pauses. */
  setSpeed(speed: number): void {
    if (speed === this.#speed) return;
    this.#speed = speed;
    this.#restart();
  }

  /** Applies waiting commands. While paused, no tick would come to show their effect. */
  refresh(): void {
    if (this.#speed === 0) return this.#publishStill();
    this.#shown?.session.applyCommands();
    this.#shown?.session.settle?.();
    if (this.#isResting) this.#resume();
    this.#restedMs = 0;
  }

  step(): void {
    if (this.#speed !== 0) return;
    this.#shown?.session.tick();
    this.#publishStill();
  }

  get #isResting(): boolean {
    return this.#restedMs >= BATCH_MS;
  }

  #publishStill(): void {
    if (!this.#shown) return;
    const { session, number } = this.#shown;
    session.applyCommands();
    session.settle?.();
    this.publisher.publish(session, number, this.#pacer.still);
  }

  #restart(): void {
    this.#publishStill();
    this.#resume();
  }

  #resume(): void {
    this.#restedMs = 0;
    if (!this.#shown || this.#speed === 0) return;
    this.#interval = (1000 * this.#shown.session.timestep) / this.#speed;
    this.#pacer.restart(this.clock.now(), this.#interval);
    this.clock.wakeAt(this.#pacer.dueAt, this.#tick);
  }

  /** One tick a wake-up, so that messages get through however far behind physics is. */
  readonly #tick = (): void => {
    if (!this.#shown || this.#speed === 0) return;
    const { session, number } = this.#shown;
    const { clock, publisher } = this;
    try {
      const start = clock.now();
      const isResting = this.#isResting;
      if (isResting && session.tickUnreported) session.tickUnreported();
      else session.tick();
      const timing = this.#pacer.ticked(start, clock.now(), isResting ? BATCH_MS : 0);
      const batchAt = Math.ceil(this.#pacer.dueAt / BATCH_MS) * BATCH_MS;
      const isReportDue = start - this.#reportedAt >= REPORT_MS && batchAt > start;
      if (!isResting || isReportDue || !publisher.shows(session.picture)) {
        if (isResting) session.settle?.();
        publisher.publish(session, number, timing);
        this.#reportedAt = start;
      }
      if (isResting && !publisher.isAtRest) return this.#resume();
      this.#restedMs = publisher.isAtRest ? this.#restedMs + this.#interval : 0;
      clock.wakeAt(this.#isResting ? batchAt : this.#pacer.dueAt, this.#tick);
    } catch (error) {
      this.#speed = 0;
      this.onFailure(error);
    }
  };
}
