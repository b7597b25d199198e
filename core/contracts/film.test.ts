import { expect, test } from 'vitest';
import { exposureTimes, tickAtTime } from './film';

test('frames that fall on ticks show those very ticks, for an hour', () => {
  const order = { from: 0, fps: 30, speed: 1, blurSamples: 1 };
  for (const frame of [0, 1, 7, 107_999]) {
    const { tick, blend } = tickAtTime(exposureTimes(order, frame)[0], 1 / 60);
    expect([tick, blend]).toBeNear([2 * frame, 1], 1e-9);
  }
});

test('slow motion blends between ticks, and the shutter is open for half a frame around its time', () => {
  const order = { from: 1, fps: 24, speed: 0.1, blurSamples: 1 };
  const { tick, blend } = tickAtTime(exposureTimes(order, 1)[0], 1 / 60);
  expect([tick, blend]).toBeNear([61, 0.25], 1e-9);
  const times = exposureTimes({ from: 0, fps: 1, speed: 1, blurSamples: 4 }, 2);
  expect(times).toBeNear([1.8125, 1.9375, 2.0625, 2.1875], 1e-9);
});
