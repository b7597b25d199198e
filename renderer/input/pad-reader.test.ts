import { expect, test } from 'vitest';
import { PadReader } from './pad-reader';

const AT_REST = { keys: [], steering: 0, triggers: 0 };

const pad = (axes = [0, 0], down = {}) => ({
  axes,
  buttons: Array.from({ length: 16 }, (_, i) => ({ value: down[i] ?? 0, pressed: down[i] > 0.5 })),
});

test('sticks, the D-pad and triggers give keys and amounts, past a dead zone', () => {
  const reader = new PadReader();
  expect(reader.read(pad([0.1, -0.1], { 7: 0.1 }))).toEqual(AT_REST);
  expect(reader.read(pad([-1, 0], { 0: 1, 7: 1 }))).toEqual({
    keys: [' ', 'ArrowLeft'],
    steering: -1,
    triggers: 1,
  });
  const { steering, triggers } = reader.read(pad([0, 0], { 15: 1, 6: 0.59 }));
  expect([steering, triggers]).toBeNear([1, -0.5], 1e-9);
});

test('an axis or a button that has never been at rest does nothing', () => {
  const reader = new PadReader();
  for (let i = 0; i < 3; i++) expect(reader.read(pad([-1, -1], { 0: 1, 6: 1 }))).toEqual(AT_REST);
  reader.read(pad([0, -1]));
  expect(reader.read(pad([1, -1]))).toEqual({ keys: ['ArrowRight'], steering: 1, triggers: 0 });
});
