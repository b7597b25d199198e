import type { HighScore } from '../../../core/contracts/ipc/breakout-records';

const TABLE_SIZE = 10;

export type Table = Pick<HighScore, 'set' | 'difficulty' | 'scoring'>;

const isIn = ({ set, difficulty, scoring }: Table, entry: HighScore): boolean =>
  entry.set === set && entry.difficulty === difficulty && entry.scoring === scoring;

/** Each set has a table for each difficulty and way of scoring. Of equal scores, the earlier one leads. */
export function tableOf(scores: readonly HighScore[], table: Table): HighScore[] {
  return scores.filter((entry) => isIn(table, entry)).sort((a, b) => b.score - a.score);
}

/** With the entry among them if it is good enough, and without the one that it pushes out. */
export function withScore(scores: readonly HighScore[], entry: HighScore): HighScore[] {
  if (entry.score === 0) return [...scores];
  const others = scores.filter((other) => !isIn(entry, other));
  return [...others, ...tableOf([...scores, entry], entry).slice(0, TABLE_SIZE)];
}
