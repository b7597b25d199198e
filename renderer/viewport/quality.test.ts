import { expect, test } from 'vitest';
import { QualityGovernor } from './quality';

/** The level after each second, on a machine that draws each level at the given rate. */
function levelsOn(rates, hasGpu, seconds) {
  const governor = new QualityGovernor(hasGpu);
  return Array.from({ length: seconds }, () => {
    governor.observe(rates[governor.quality.level]);
    return governor.quality.level;
  });
}

test('a fast machine stays at the top, and a fast one without a GPU gets there', () => {
  const rates = { low: 60, medium: 60, high: 60 };
  expect(new Set(levelsOn(rates, true, 60))).toEqual(new Set(['high']));
  expect(levelsOn(rates, false, 10).at(-1)).toBe('high');
});

test('a slow machine steps down within seconds, and seldom tries again', () => {
  const levels = levelsOn({ low: 60, medium: 60, high: 25 }, true, 600);
  expect(levels[2]).toBe('medium');
  expect(levels.filter((level) => level === 'high').length).toBeLessThan(10);
  expect(levels).not.toContain('low');
});

test('one slow second changes nothing', () => {
  const governor = new QualityGovernor(true);
  [60, 5, 60, 5, 60].forEach((rate) => governor.observe(rate));
  expect(governor.quality.level).toBe('high');
});
