import { expect, test } from 'vitest';
import { formatNumber } from './format-number';

test.each([
  [1, '1.00'],
  [0.016, '0.016'],
  [Math.fround(0.0015), '0.0015'],
  [0.4812734, '0.48'],
  [-3e-12, '0.00'],
])('%d is shown as %s', (value, text) => {
  expect(formatNumber(value, 2, 8)).toBe(text);
});
