import type { Bonus } from '../../../core/contracts/breakout/bonuses';
import { DIFFICULTIES, type Difficulty } from '../../../core/contracts/breakout/game';
import type { Level } from '../../../core/contracts/breakout/level';
import { countOf, type Perk } from '../../../core/contracts/breakout/perks';

/** What difficulty and perks do to a level. The numbers are factors. */
export interface Modifiers {
  paddle: number;
  speed: number;
  /** These three are the force field's. */
  capacity: number;
  recharge: number;
  strength: number;
  cascadePoints: number;
  /** Given with each serve. */
  serveBonuses: Bonus[];
}

const SERVE_BONUSES: Partial<Record<Perk, Bonus>> = {
  twin: 'ball',
  net: 'floor',
  charge: 'explosive',
  magnet: 'attractGood',
};

export function modifiersOf(
  level: Level,
  difficulty: Difficulty,
  perks: readonly Perk[],
): Modifiers {
  const { paddle, speed } = DIFFICULTIES[level.exact ? 'normal' : difficulty];
  const factor = (perk: Perk, step: number): number => 1 + step * countOf(perks, perk);
  return {
    paddle: paddle * factor('wide', 0.15),
    speed: speed * factor('calm', -0.08),
    capacity: factor('capacity', 0.5),
    recharge: factor('recharge', 0.4),
    strength: factor('strength', 0.25),
    cascadePoints: factor('wrecker', 0.25),
    serveBonuses: perks.flatMap((perk) => SERVE_BONUSES[perk] ?? []),
  };
}
