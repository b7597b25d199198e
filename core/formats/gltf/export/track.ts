/** For each component: under 0.1 mm in all for a position, and 0.012° for a rotation. */
const TOLERANCE = 5e-5;

export interface Keys {
  /** Counted from the first tick of the range. */
  ticks: Float32Array;
  values: Float32Array;
}

function doubled(array: Float32Array): Float32Array {
  const larger = new Float32Array(2 * array.length);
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
  /** The slopes that such a line may have, for each component. */
  readonly #minSlope: number[];
  readonly #maxSlope: number[];

  /** Unless it `isThinned`, every sample is a key. */
  constructor(
    width: number,
    private readonly isThinned: boolean,
  ) {
    this.#width = width;
    this.#values = new Float32Array(width * this.#ticks.length);
    this.#minSlope = new Array<number>(width).fill(-Infinity);
    this.#maxSlope = new Array<number>(width).fill(Infinity);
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
    const width = this.#width;
    if (!this.#continuesLine(tick, value)) this.#openKey();
    const last = this.#count - 1;
    const values = this.#values;
    this.#ticks[last] = tick;
    for (let i = 0; i < width; i++) values[last * width + i] = value[i];
    if (last === 0) return;

    const span = tick - this.#ticks[last - 1];
    for (let i = 0; i < width; i++) {
      const rise = value[i] - values[(last - 1) * width + i];
      this.#minSlope[i] = Math.max(this.#minSlope[i], (rise - TOLERANCE) / span);
      this.#maxSlope[i] = Math.min(this.#maxSlope[i], (rise + TOLERANCE) / span);
      this.#moves ||= Math.abs(value[i] - values[i]) > TOLERANCE;
    }
  }

  #continuesLine(tick: number, value: Float32Array): boolean {
    const from = this.#count - 2;
    if (from < 0 || !this.isThinned) return false;
    const span = tick - this.#ticks[from];
    for (let i = 0; i < this.#width; i++) {
      const slope = (value[i] - this.#values[from * this.#width + i]) / span;
      if (slope < this.#minSlope[i] || slope > this.#maxSlope[i]) return false;
    }
    return true;
  }

  #openKey(): void {
    if (this.#count === this.#ticks.length) {
      this.#ticks = doubled(this.#ticks);
      this.#values = doubled(this.#values);
    }
    this.#count++;
    for (let i = 0; i < this.#width; i++) {
      this.#minSlope[i] = -Infinity;
      this.#maxSlope[i] = Infinity;
    }
  }
}
