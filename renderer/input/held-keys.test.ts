import { afterEach, expect, test, vi } from 'vitest';
import { HeldKeys } from './held-keys';

afterEach(() => vi.unstubAllGlobals());

/** Node has events but no page, so this is a window with nothing in it. */
function listening() {
  const window = new EventTarget();
  vi.stubGlobal('addEventListener', window.addEventListener.bind(window));
  vi.stubGlobal('document', { querySelector: () => null });
  for (const name of ['Element', 'HTMLElement']) vi.stubGlobal(name, Map);
  const keys = new HeldKeys();
  keys.listen(new AbortController().signal);
  const send = (type, fields) => window.dispatchEvent(Object.assign(new Event(type), fields));
  return { keys, send };
}

test.each([
  [
    'Cmd goes down, under which macOS sends no keyup',
    'keydown',
    { key: 'Meta', code: 'MetaLeft', metaKey: true },
  ],
  ['Cmd comes up', 'keyup', { key: 'Meta', code: 'MetaLeft' }],
  ['the window loses the focus', 'blur', {}],
])('a held key is let go when %s', (_, type, fields) => {
  const { keys, send } = listening();
  send('keydown', { key: 'd', code: 'KeyD' });
  expect(keys.axis(['KeyA'], ['KeyD'])).toBe(1);
  send(type, fields);
  expect(keys.axis(['KeyA'], ['KeyD'])).toBe(0);
});
