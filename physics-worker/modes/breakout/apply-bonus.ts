import { type Bonus, BONUS_IDS, BONUSES } from '../../../core/contracts/breakout/bonuses';
import type { RoundParts } from './round-parts';
import { ticksIn } from './table';

const WIDTH_STEP = 1.25;
const EXTRA_TICKS = ticksIn(7);

/** Does what a caught bonus says, and returns it: for a surprise, the one that it turned out to be. */
export function applyBonus(round: RoundParts, bonus: Bonus): Bonus {
  const { effects, paddle, tally } = round;
  switch (bonus) {
    case 'random':
      return applyBonus(
        round,
        round.table.random.pick(BONUS_IDS.filter((other) => other !== bonus)),
      );
    case 'longer':
    case 'shorter':
      paddle.resize(paddle.width + (bonus === 'longer' ? WIDTH_STEP : -WIDTH_STEP));
      break;
    case 'life':
      tally.addLife();
      break;
    case 'ball':
      round.balls.addExtra();
      break;
    case 'joker':
      for (const falling of round.drops.takeAll().filter((other) => !BONUSES[other].harmful)) {
        applyBonus(round, falling);
        applyBonus(round, falling);
      }
      break;
    case 'time':
      effects.extend(EXTRA_TICKS);
      break;
    case 'cancel':
      effects.clear();
      break;
    default:
      tally.score += BONUSES[bonus].points ?? 0;
      if (BONUSES[bonus].seconds) effects.start(bonus);
  }
  return bonus;
}
