import { expect, test } from 'vitest';
import { judge } from './verdict';
import { Worksheet } from './worksheet';

const slider = (label, unit) => ({ type: 'slider', label, unit, decimals: 0 });
const BRIEF = { controls: { angle: slider('Angle', '°'), speed: slider('Speed', 'm/s') } };

function sheetWith(...angles) {
  const sheet = new Worksheet();
  for (const angle of angles) sheet.keep({ settings: { angle, speed: 10 }, trace: {} });
  return sheet;
}

test('kept runs are labelled by what differs, and one like the present run is not shown', () => {
  const sheet = sheetWith(30, 60, 30, 45);
  const labels = (present) => sheet.compare(BRIEF, present).kept.map(({ label }) => label);
  expect(labels({ angle: 45, speed: 10 })).toEqual(['60°', '30°']);
  expect(labels({ angle: 45, speed: 12 })).toEqual(['60°, 10 m/s', '30°, 10 m/s', '45°, 10 m/s']);
});

test('the latest five runs are kept, each in a colour of its own', () => {
  const { kept } = sheetWith(1, 2, 3, 4, 5, 6, 7).compare(BRIEF, { angle: 90, speed: 10 });
  expect(kept.map(({ settings }) => settings.angle)).toEqual([3, 4, 5, 6, 7]);
  expect(new Set(kept.map(({ color }) => color)).size).toBe(5);
});

test.each([
  [2.1529, undefined, 'The answer is 2.15 s.', false],
  [2.1529, 2.15, 'The answer is 2.15 s. Your prediction was right.', true],
  [2, 1.95, 'The answer is 2.00 s. Your prediction was 0.05 s (2.5%) too low.', true],
  [0, 1, 'The answer is 0.00 s. Your prediction was 1.00 s too high.', false],
])('an answer of %f after a prediction of %s reads "%s"', (answer, predicted, text, isClose) => {
  expect(judge({ unit: 's', decimals: 2 }, answer, predicted)).toEqual({ text, isClose });
});
