import { afterEach, expect, test, vi } from 'vitest';
import { Gamepads } from './gamepad';

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

/** Node has no gamepads and no page, so this stands in for the browser's reports. */
function connect(mapping) {
  const browser = {
    hasFocus: true,
    pad: { id: 'Device', index: 0, mapping, axes: [0, 0], buttons: [] },
  };
  vi.useFakeTimers();
  vi.stubGlobal('navigator', { getGamepads: () => [null, browser.pad] });
  vi.stubGlobal('document', { hasFocus: () => browser.hasFocus });
  vi.stubGlobal('requestAnimationFrame', (poll) => setTimeout(poll, 16));
  const notices = [];
  const gamepads = new Gamepads(
    (text) => notices.push(text),
    () => false,
  );
  function steeringAt(x) {
    browser.pad.axes[0] = x;
    vi.advanceTimersByTime(1000);
    return gamepads.steering.value;
  }
  return { browser, notices, steeringAt };
}

test('pedals, which report 0 until they are first pressed, never steer, and the user is told once', () => {
  const { notices, steeringAt } = connect('');
  expect([0, 1, -1].map(steeringAt)).toEqual([0, 0, 0]);
  expect(notices).toEqual([expect.stringContaining('Device')]);
});

test('a gamepad does nothing without the focus, nor with what was held as it came back', () => {
  const { browser, steeringAt } = connect('standard');
  expect(steeringAt(0.59)).toBeNear(0.5, 1e-9);
  browser.hasFocus = false;
  expect(steeringAt(0.59)).toBe(0);
  browser.hasFocus = true;
  expect([0.59, 0, -0.59].map(steeringAt)).toBeNear([0, 0, -0.5], 1e-9);
});
