import { expect, test } from 'vitest';
import { tableOf, withScore } from './high-scores';

const entry = (score, more = {}) => ({ set: 'campaign', difficulty: 'normal', score, ...more });

test('a table keeps its best ten, the earlier of equals first, and leaves other tables alone', () => {
  const others = [entry(1, { difficulty: 'hard' }), entry(2, { set: 'other' })];
  const entries = [
    ...others,
    ...[5, 3, 9, 1, 7, 2, 8, 4, 6, 10].map((score) => entry(score)),
    entry(9, { name: 'later' }),
    entry(2),
  ];
  const scores = entries.reduce(withScore, []);
  expect(tableOf(scores, entry()).map(({ score, name }) => name ?? score)).toEqual([
    10,
    9,
    'later',
    8,
    7,
    6,
    5,
    4,
    3,
    2,
  ]);
  expect(scores).toEqual(expect.arrayContaining(others));
  expect(scores.includes(entries.at(-1))).toBe(false);
});

test('no points are no high score', () => {
  expect(withScore([], entry(0))).toEqual([]);
});
