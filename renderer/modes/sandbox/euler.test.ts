import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fromEuler, toEuler } from './euler';

/** As engines store them. */
const stored = (angles) => [...new Float32Array(fromEuler(angles))];

test.each([
  [
    [10, 20, 30],
    [10, 20, 30],
  ],
  [
    [0, 90, 0],
    [0, 90, 0],
  ],
  [
    [25, 90, 15],
    [40, 90, 0],
  ],
  [
    [25, -90, 15],
    [10, -90, 0],
  ],
  [
    [30, 89.9, 40],
    [30, 89.9, 40],
  ],
  [
    [90, 0, -90],
    [90, 0, -90],
  ],
])('%j reads as %j', (angles, expected) => {
  expect(toEuler(stored(angles))).toBeNear(expected, 0.01);
});

test('any rotation is the same after going through its angles, near ±90° too', () => {
  const any = fc.double({ min: -180, max: 180, noNaN: true });
  const nearLock = fc
    .tuple(fc.constantFrom(-90, 90), fc.double({ min: -0.1, max: 0.1, noNaN: true }))
    .map(([a, b]) => a + b);
  fc.assert(
    fc.property(any, fc.oneof(any, nearLock), any, (...angles) => {
      const before = stored(angles);
      const after = fromEuler(toEuler(before));
      const sign = Math.sign(after.reduce((sum, part, i) => sum + part * before[i], 0));
      expect(after.map((part) => sign * part)).toBeNear(before, 3e-4);
    }),
    { numRuns: 500 },
  );
});
