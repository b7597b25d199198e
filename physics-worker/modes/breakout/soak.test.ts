import { expect, test } from 'vitest';
import { onEveryEngine } from '../../testing/worlds';
import { campaign } from './campaign';
import { isSound, soak } from './testing/soak';

onEveryEngine(({ engine }) => {
  test('in 100,000 ticks with a wild paddle no ball escapes, leaves the plane or drifts in speed', () => {
    expect(soak(engine, campaign().levels, 100_000, 2)).toSatisfy(isSound);
  });
});
