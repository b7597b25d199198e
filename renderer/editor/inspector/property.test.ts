import { expect, test } from 'vitest';
import { patchesOf, sharedValues } from './property';

const SIZE = { get: ({ size }) => size, set: (size) => ({ size }) };
const BOXES = [{ size: [1, 2, 3] }, { size: [1, 5, 3] }, { size: [1, 2, 4] }];

test('only the parts that differ are mixed', () => {
  expect(sharedValues(BOXES, SIZE.get)).toEqual([1, undefined, undefined]);
});

test('setting one part leaves each its own others', () => {
  const sizes = patchesOf(SIZE, BOXES, 2, 9).map(([, { size }]) => size.join());
  expect(sizes).toEqual(['1,2,9', '1,5,9', '1,2,9']);
});
