// Tries a level out. Each function yields the share of its work that is done, about once a
// simulated second, so that a host can show progress and stop it.
import { type Level, mustBreak } from '../../../core/contracts/breakout/level';
import type { LevelReport, TrialGame } from '../../../core/contracts/breakout/level-check';
import type { Engine } from '../../world/backend';
import { startBreakout } from './game';
import { ticksIn } from './table';

type Work<T> = Generator<number, T, void>;

const STANDING_SECONDS = 8;
/** A brick with no joint that sinks this many m has fallen, and not just settled. */
const FALL = 1;
const SEEDS = [1, 2, 3];
/** The autoplayer gives up after this long, or this long without a brick less. */
const PATIENCE = { seconds: 900, fruitlessSeconds: 120 };

/** The ids of the bricks that do not last while the ball waits on the paddle. */
export function* collapsingBricks(engine: Engine, level: Level): Work<number[]> {
  const session = startBreakout(engine, { levels: [level], difficulty: 'normal', seed: 1 });
  try {
    for (let second = 0; second < STANDING_SECONDS; second++) {
      yield second / STANDING_SECONDS;
      for (let i = 0; i < ticksIn(1); i++) session.tick();
    }
    const standing = new Map(session.rules.round.field.snapshot().map((now) => [now.id, now]));
    return level.bricks
      .filter(({ id, hits, y, joints }) => {
        const now = standing.get(id);
        return !now || now.hits < hits || (!joints && y - now.y > FALL);
      })
      .map(({ id }) => id);
  } finally {
    session.dispose();
  }
}

function* trialGame(engine: Engine, level: Level, seed: number): Work<TrialGame> {
  const setup = { levels: [level], difficulty: 'normal' as const, seed };
  const session = startBreakout(engine, { ...setup, autoplay: 'mouse' });
  try {
    const game = session.rules;
    const isOn = (): boolean => ['serve', 'play'].includes(game.status.phase);
    const total = game.status.bricksLeft;
    let best = { left: total, second: 0 };
    for (let second = 0; isOn() && second < PATIENCE.seconds; second++) {
      const left = game.status.bricksLeft;
      if (left < best.left) best = { left, second };
      if (second - best.second > PATIENCE.fruitlessSeconds) break;
      yield 1 - best.left / total;
      for (let i = 0; i < ticksIn(1); i++) session.tick();
    }
    const { phase, seconds, score } = game.status;
    const unbroken = game.round.field
      .snapshot()
      .filter((brick) => mustBreak(brick) && !brick.stage);
    return { isWon: phase === 'victory', seconds, score, unbroken: unbroken.map(({ id }) => id) };
  } finally {
    session.dispose();
  }
}

/** Reports the progress of `work` as that of one of `count` equal parts. */
function* asPart<T>(index: number, count: number, work: Work<T>): Work<T> {
  try {
    for (let step = work.next(); ; step = work.next()) {
      if (step.done) return step.value;
      yield (index + step.value) / count;
    }
  } finally {
    work.return(undefined as T);
  }
}

/** The level must have a brick to break. */
export function* checkPlay(engine: Engine, level: Level): Work<LevelReport> {
  const parts = 1 + SEEDS.length;
  const collapsing = yield* asPart(0, parts, collapsingBricks(engine, level));
  const games = [];
  for (const [i, seed] of SEEDS.entries())
    games.push(yield* asPart(1 + i, parts, trialGame(engine, level, seed)));
  return { collapsing, games };
}
