import { z } from 'zod';
import { sumOf } from '../../math/statistics';
import { type Level, mustBreak } from './level';

/** How a level was cleared, or the best of each figure over many times. */
export const resultSchema = z.object({
  score: z.int().min(0),
  /** With a ball in play. */
  seconds: z.number().min(0),
  /** No life was lost. */
  flawless: z.boolean(),
});

export type LevelResult = z.infer<typeof resultSchema>;

export const MEDALS = ['time', 'score', 'flawless'] as const;
export type Medal = (typeof MEDALS)[number];

export interface Goals {
  /** In s. */
  par: number;
  targetScore: number;
}

const roundUp = (value: number, step: number): number => step * Math.ceil(value / step);

/** The level's own, or an estimate from its bricks. */
export function goalsOf({ par, targetScore, bricks, hasField }: Level): Goals {
  const breakable = bricks.filter(mustBreak);
  const hits = sumOf(breakable, (brick) => brick.hits);
  const points = sumOf(breakable, (brick) => brick.points);
  const loose = hasField ? breakable.filter((brick) => brick.loose).length : 0;
  return {
    par: par ?? roundUp(20 + 5 * hits ** 0.7, 5),
    targetScore: targetScore ?? roundUp(1000 + 1.6 * points + 1500 * loose, 500),
  };
}

export function medalsOf(result: LevelResult | undefined, { par, targetScore }: Goals): Medal[] {
  if (!result) return [];
  const { seconds, score, flawless } = result;
  const isEarned = { time: seconds <= par, score: score >= targetScore, flawless };
  return MEDALS.filter((medal) => isEarned[medal]);
}

/** Each medal may be won in an attempt of its own. */
export function bestOf(result: LevelResult, best = result): LevelResult {
  return {
    score: Math.max(result.score, best.score),
    seconds: Math.min(result.seconds, best.seconds),
    flawless: result.flawless || best.flawless,
  };
}
