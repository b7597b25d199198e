import type { Engine } from '../../world/backend';
import { startBreakout } from '../../modes/breakout/game';
import { TICK, ticksIn } from '../../modes/breakout/table';
import type { BreakoutProtocol } from '../../../core/contracts/breakout/game';
import type { Level } from '../../../core/contracts/breakout/level';
import { stateHash } from '../../simulation/state-hash';

export interface AutoplayOptions extends Omit<BreakoutProtocol['setup'], 'levels' | 'from'> {
  /** Of simulated time, after which it gives up. */
  seconds: number;
}

export interface AutoplayReport {
  outcome: 'won' | 'lost' | 'timeout';
  seconds: number;
  bricksLeft: number;
  score: number;
  lives: number;
  /** Balls that got out of the court and had to be put back. */
  escapes: number;
  hash: string;
}

/** Lets the autoplayer play one level without a window, as fast as it will go. */
export function autoplay(
  engine: Engine,
  level: Level,
  { seconds, ...setup }: AutoplayOptions,
): AutoplayReport {
  const session = startBreakout(engine, { autoplay: 'mouse', ...setup, levels: [level] });
  try {
    const game = session.rules;
    while (session.tickCount < ticksIn(seconds) && ['serve', 'play'].includes(game.status.phase))
      session.tick();
    const { phase, bricksLeft, score, lives } = game.status;
    return {
      outcome: phase === 'victory' ? 'won' : phase === 'game-over' ? 'lost' : 'timeout',
      seconds: session.tickCount * TICK,
      bricksLeft,
      score,
      lives,
      escapes: game.tally.escapes,
      hash: stateHash(session.world),
    };
  } finally {
    session.dispose();
  }
}
