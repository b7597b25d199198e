import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { LESSON_IDS, LESSONS } from '../../../physics-worker/modes/lab/lessons';
import { defaultsOf } from '../../contracts/lab';
import { answersCsv } from './answers-csv';
import { readLessonFile, writeLessonFile } from './lesson-file';

const SAMPLE = readFileSync(new URL('samples/version-1.tumble-lesson', import.meta.url), 'utf8');
const read = (text, encoding) => readLessonFile(Buffer.from(text, encoding), LESSONS);
const fileWith = (fields) =>
  JSON.stringify({ format: 'tumble-lesson', version: 1, lesson: 'pendulum', ...fields });

test.each([
  ['as it is', SAMPLE, 'utf8'],
  ['with a mark and CRLF', `\ufeff${SAMPLE.replaceAll('\n', '\r\n')}`, 'utf8'],
  ['in UTF-16', `\ufeff${SAMPLE}`, 'utf16le'],
])('the sample of version 1 opens whole %s', (_, text, encoding) => {
  expect(JSON.parse(writeLessonFile(read(text, encoding)))).toEqual(JSON.parse(SAMPLE));
});

test.each(LESSON_IDS)(
  'a file that only names %s has its defaults, and can be saved and opened',
  (lesson) => {
    const exercise = read(fileWith({ lesson }));
    expect(exercise.settings).toEqual(defaultsOf(LESSONS[lesson]));
    expect(read(writeLessonFile(exercise))).toEqual(exercise);
  },
);

test.each([
  [{ version: 2, more: 1 }, /version 2, from a newer Tumble/],
  [{ format: 'tumble-scene' }, /^format: must be "tumble-lesson"/],
  [{ lesson: 'constructor' }, /^lesson: must be "glide", /],
  [{ settings: { lenght: 2 } }, /^settings: unknown field "lenght"; did you mean "length"/],
  [{ settings: { angle: 200 } }, /^settings\.angle: must be at most 179, not 200/],
  [{ locked: ['speed'] }, /^locked\[0\]: must be "length", /],
  [{ question: 'x'.repeat(20_001) }, /^question: must be at most 20000 characters/],
  [
    { lesson: 'spring', settings: { integrators: [] } },
    /^settings\.integrators: must name at least one/,
  ],
])('fault %# is refused with its place and cause', (fields, message) => {
  expect(() => read(fileWith(fields))).toThrow(message);
});

test('answers are exported as text that no spreadsheet runs, without hidden settings', () => {
  const exercise = read(SAMPLE);
  expect(answersCsv(exercise, LESSONS.pendulum, exercise.answers).split('\r\n')).toEqual([
    '\ufeffname,exercise,lesson,question,written answer,attempt,asked to predict,unit,predicted,answer,error,setting length (m),setting angle (°),setting gravity (m/s²)',
    `Group 3,Wide swings,pendulum,"Predict the period at 90°.\nIs it < or > the textbook's, and why?","'=longer, as ""sin θ"" < θ",1,How long will the bob take to swing there and back?,s,3,3.349,-0.349,2,90,9.81`,
    '',
  ]);
});
