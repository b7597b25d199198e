import { expect, test } from 'vitest';
import { acceleratorOf, actionFor } from './chords';

const actions = [
  'H',
  'Shift+H',
  'Alt+H',
  'N',
  'Mod+Z',
  'Mod+Shift+Z',
  'Mod+D',
  '2',
  'Tab',
  'Space',
].map((chord) => ({ id: chord, label: chord, keys: [chord], run() {} }));
const NO_MODIFIERS = { code: '', ctrlKey: false, metaKey: false, altKey: false, shiftKey: false };

test.each([
  [{ key: 'h' }, 'H'],
  [{ key: 'H', shiftKey: true }, 'Shift+H'],
  [{ key: '˙', code: 'KeyH', altKey: true }, 'Alt+H'],
  [{ key: 'N', shiftKey: true }, 'N'],
  [{ key: 'n', ctrlKey: true }, undefined],
  [{ key: 'z', metaKey: true }, 'Mod+Z'],
  [{ key: 'Z', ctrlKey: true, shiftKey: true }, 'Mod+Shift+Z'],
  [{ key: 'D', ctrlKey: true, shiftKey: true }, undefined],
  [{ key: 'é', code: 'Digit2' }, '2'],
  [{ key: ' ' }, 'Space'],
  [{ key: 'Tab', shiftKey: true }, undefined],
])('%j runs %s', (press, id) => {
  expect(actionFor({ ...NO_MODIFIERS, ...press }, actions)?.id).toBe(id);
});

test('the menu gets no key that could be typed', () => {
  expect(actions.flatMap((action) => acceleratorOf(action) ?? [])).toEqual([
    'CmdOrCtrl+Z',
    'CmdOrCtrl+Shift+Z',
    'CmdOrCtrl+D',
  ]);
});
