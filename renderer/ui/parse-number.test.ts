import { expect, test } from 'vitest';
import { parseNumber } from './parse-number';

test.each([
  ['20,000', 0, 20_000],
  ['20.000', 0, 20_000],
  [' 20 000 ', 0, 20_000],
  ['9,81', 2, 9.81],
  ['1.625', 1, 1.6],
  ['12.7', 0, 13],
  ['', 0, undefined],
  ['wasd', 0, undefined],
  ['Infinity', 0, undefined],
])('%j with %d decimals is %s', (text, decimals, value) => {
  expect(parseNumber(text, decimals)).toBe(value);
});
