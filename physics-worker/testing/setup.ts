import fc from 'fast-check';
import { expect } from 'vitest';

fc.configureGlobal({ seed: 20260101 });

expect.extend({
  /** A number, or each of a list of numbers, is within `tolerance` of the expected one. */
  toBeNear(received, expected, tolerance) {
    const [got, wanted] = [received, expected].map((x) => (typeof x === 'number' ? [x] : [...x]));
    return {
      pass:
        got.length === wanted.length && got.every((x, i) => Math.abs(x - wanted[i]) <= tolerance),
      message: () => `expected ${got.join(', ')} to be within ${tolerance} of ${wanted.join(', ')}`,
    };
  },
});
