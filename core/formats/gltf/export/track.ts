/** For each component: under 0.1 mm in all for a position, and 0.012° for a rotation. */
const TOLERANCE = 5e-5;

export interface Keys {
  /** Counted from the first tick of the range. */
  ticks: Float32Array;
  values: Float32Array;
}

/** Room for keys grows quickly while it is small, since each allocation costs more than its bytes. */
const growthAt = (keys: number): number => (keys < 128 ? 8 : 2);

function enlarged(array: Float32Array, factor: number): Float32Array {
  const larger = new Float32Array(factor * array.length);
  larger.set(array);
  return larger;
}

/**
 * A vector over time, thinned as it comes. The newest sample is always the last key; the next one
 * takes its place if a line from the key before passes within TOLERANCE of every sample between.
 */
export class Track {
  readonly #width: number;
  #ticks: Float32Array = new Float32Array(2);
  #values: Float32Array;
  #count = 0;
  #moves = false;
  /** The least and the greatest slope of such a line, for each component, once a key has been replaced. */
  readonly #slopes: Float64Array;
  #isNarrowed = false;

  /** Unless it `isThinned`, every sample is a key. */
  constructor(
    width: number,
    private readonly isThinned: boolean,
  ) {
    this.#width = width;
    this.#values = new Float32Array(width * this.#ticks.length);
    this.#slopes = new Float64Array(2 * width);
  }

  /** Whether it ever leaves its first value. */
  get moves(): boolean {
    return this.#moves;
  }

  /** Of the values only, since times may be shared. */
  get byteLength(): number {
    return this.#moves ? 4 * this.#width * this.#count : 0;
  }

  get keys(): Keys {
    return {
      ticks: this.#ticks.subarray(0, this.#count),
      values: this.#values.subarray(0, this.#width * this.#count),
    };
  }

  add(tick: number, value: Float32Array): void {
    if (!this.#continuesLine(tick, value)) this.#openKey();
    const width = this.#width;
    const last = this.#count - 1;
    const values = this.#values;
    this.#ticks[last] = tick;
    for (let i = 0; i < width; i++) values[last * width + i] = value[i];
    for (let i = 0; i < width && !this.#moves; i++)
      this.#moves = Math.abs(value[i] - values[i]) > TOLERANCE;
  }

  /** Narrows the slopes to those that pass the last key, which is about to be replaced. */
  #continuesLine(tick: number, value: Float32Array): boolean {
    const from = this.#count - 2;
    if (from < 0 || !this.isThinned) return false;
    const width = this.#width;
    const values = this.#values;
    const slopes = this.#slopes;
    const perLast = 1 / (this.#ticks[from + 1] - this.#ticks[from]);
    const perNext = 1 / (tick - this.#ticks[from]);
    for (let i = 0, at = from * width; i < width; i++, at++) {
      const rise = values[at + width] - values[at];
      let least = (rise - TOLERANCE) * perLast;
      let most = (rise + TOLERANCE) * perLast;
      if (this.#isNarrowed) {
        least = Math.max(least, slopes[2 * i]);
        most = Math.min(most, slopes[2 * i + 1]);
      }
      const slope = (value[i] - values[at]) * perNext;
      if (slope < least || slope > most) return false;
      slopes[2 * i] = least;
      slopes[2 * i + 1] = most;
    }
    return (this.#isNarrowed = true);
  }

  #openKey(): void {
    if (this.#count === this.#ticks.length) {
      this.#ticks = enlarged(this.#ticks, growthAt(this.#count));
      this.#values = enlarged(this.#values, growthAt(this.#count));
    }
    this.#count++;
    this.#isNarrowed = false;
  }
}
