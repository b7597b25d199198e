import { History } from './history';
import type { RecordedTake } from './recorded-take';
import { Playback } from './replay';

/** Enough for a frame of a film and the ticks about it, in the largest scene. */
const HISTORY_BYTES = 40_000_000;

/** Repeats a take from its start, exactly, for the ticks that its history has let go. */
export class Rerun {
  readonly take: RecordedTake;
  readonly #playback: Playback;

  constructor(original: RecordedTake) {
    const { recording } = original.replay();
    this.take = original.startAgain(recording.engine, new History(HISTORY_BYTES));
    this.#playback = new Playback(recording);
    this.#play();
  }

  holds(tick: number): boolean {
    return tick >= this.take.history.first && tick <= this.take.tick;
  }

  advance(): void {
    this.take.advance();
    this.#play();
  }

  #play(): void {
    for (const command of this.#playback.takeCommands(this.take.tick)) this.take.carryOut(command);
  }
}
