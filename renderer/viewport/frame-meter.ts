const SAMPLE_MS = 1000;
/** A rate says something about the machine if frames followed each other for this many ms. */
const LEAST_BUSY_MS = 500;

export interface FrameSample {
  /** Undefined if the picture was mostly still. */
  framesPerSecond: number | undefined;
}

/** Measures the frame rate, of only those frames that were drawn one straight after another. */
export class FrameMeter {
  #since = 0;
  #frames = 0;
  #busyMs = 0;

  /** Notes that a frame was drawn, and the next one could start this many ms later. */
  count(ms: number): void {
    this.#frames++;
    this.#busyMs += ms;
  }

  /** Gives a sample once a second. */
  sample(time: number): FrameSample | undefined {
    if (time - this.#since < SAMPLE_MS) return undefined;
    const isBusy = this.#busyMs >= LEAST_BUSY_MS;
    const framesPerSecond = isBusy ? (1000 * this.#frames) / this.#busyMs : undefined;
    this.#since = time;
    this.#frames = this.#busyMs = 0;
    return { framesPerSecond };
  }
}
