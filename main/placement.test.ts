import { expect, test } from 'vitest';
import { openingBounds } from './placement';

const LAPTOP = { x: 0, y: 0, width: 1366, height: 740 };
const MONITOR = { x: 1366, y: 0, width: 2560, height: 1400 };
const ON_MONITOR = { x: 1500, y: 100, width: 2000, height: 700 };

test('a window returns to its place, unless that screen is gone', () => {
  expect(openingBounds(ON_MONITOR, [LAPTOP, MONITOR])).toEqual(ON_MONITOR);
  expect(openingBounds(ON_MONITOR, [LAPTOP])).toEqual({ width: 1366, height: 700 });
});

test('the first window fits the screen', () => {
  expect(openingBounds(undefined, [LAPTOP])).toEqual({ width: 1280, height: 740 });
});
