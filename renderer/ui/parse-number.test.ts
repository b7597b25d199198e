import { expect, test } from 'vitest';
import { parseLength, parseNumber } from './parse-number';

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

test.each([
  ['0.005', 0.005],
  ['0,005', 0.005],
  ['1.125', 1.125],
  ['20,000', 20_000],
])('%j is %d in a field that shows no decimals but takes them', (text, value) => {
  expect(parseNumber(text, 0, 8)).toBe(value);
});

test.each([
  ['65 mm', 0.065],
  ['1,6cm', 0.016],
  ['2 M ', 2],
  ['0.003', 0.003],
  ['mm', undefined],
  ['3 in', undefined],
])('the length %j is %s m', (text, metres) => {
  expect(parseLength(text, 2, 8)).toBe(metres);
});
