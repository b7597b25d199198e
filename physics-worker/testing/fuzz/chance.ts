import { Random } from '../../../core/math/random';

/** Numbers at which code tends to break. */
export const EDGES = [
  0,
  -0,
  1,
  -1,
  2,
  3,
  0.5,
  10,
  255,
  256,
  500,
  5000,
  65_535,
  65_536,
  1e5,
  -1e5,
  1e6,
  1e9,
  1e12,
  1e15,
  2 ** 31 - 1,
  2 ** 31,
  2 ** 32 - 1,
  2 ** 32,
  2 ** 53,
  3e38,
  1e308,
  1e-3,
  1e-5,
  1e-9,
  1e-20,
  1e-44,
];

export class Chance extends Random {
  below(limit) {
    return Math.floor(this.next() * limit);
  }

  oneIn(count) {
    return this.below(count) === 0;
  }

  /** Mostly 1, now and then up to `most`. */
  few(most) {
    return 1 + Math.floor(this.next() ** 3 * most);
  }

  list(length, make) {
    return Array.from({ length }, (_, i) => make(i));
  }
}
