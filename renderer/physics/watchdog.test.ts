import { expect, onTestFinished, test, vi } from 'vitest';
import { countSilence } from '../../core/contracts/ipc/silence';
import { Watchdog } from './watchdog';

/** After how many seconds a worker that never answers is given up. */
function secondsUntilGivenUp(workAt, meanwhile = () => undefined) {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const patience = new Watchdog();
  const watch = new AbortController();
  let last;
  const report = (seconds) => {
    if (patience.hasRunOut((last = seconds), workAt(seconds))) watch.abort();
    meanwhile();
  };
  countSilence(() => new Promise(() => undefined), report, watch.signal);
  vi.runAllTimers();
  return last;
}

test('a tick gets more time the more bodies it has, and a long task far more', () => {
  expect(secondsUntilGivenUp(() => ({ isInLongTask: false, bodies: 0 }))).toBe(15);
  expect(secondsUntilGivenUp(() => ({ isInLongTask: false, bodies: 20_000 }))).toBe(75);
  expect(secondsUntilGivenUp(() => ({ isInLongTask: true, bodies: 0 }))).toBe(300);
});

test('the time of a long task is not held against the tick after it', () => {
  expect(secondsUntilGivenUp((at) => ({ isInLongTask: at <= 100, bodies: 0 }))).toBe(115);
});

test('hours of sleep count for nothing', () => {
  const sleep = () => vi.setSystemTime(Date.now() + 3_600_000);
  expect(secondsUntilGivenUp(() => ({ isInLongTask: false, bodies: 0 }), sleep)).toBe(15);
});
