import { expect, test } from 'vitest';
import { impactSound } from './impact-sound';

const loudness = (strength, distance) =>
  impactSound(strength, distance, 0.5).reduce((sum, { gain }) => sum + gain, 0);

test('harder and nearer hits are louder, up to a limit', () => {
  expect(loudness(20, 40)).toBeGreaterThan(3 * loudness(4, 40));
  expect(loudness(10, 30)).toBeGreaterThan(3 * loudness(10, 200));
  expect(loudness(5000, 0)).toBe(loudness(50, 1));
});
