import type { BreakoutProtocol } from '../../../core/contracts/breakout/game';
import { isPlayable, type Level } from '../../../core/contracts/breakout/level';
import type { Perk } from '../../../core/contracts/breakout/perks';
import { endlessLevel } from './endless/endless-level';
import { perkOffer } from './endless/perk-offer';

/** The levels of a game, by index: a set's, or those that a seed makes. */
export interface Course {
  /** The first index from `start` on whose level has a brick to break. */
  playableFrom(start: number): number | undefined;
  level(index: number): Level;
  /** The perks to choose from before a level, if one is due. */
  offer(index: number, taken: readonly Perk[]): Perk[] | undefined;
}

export function courseOf({ levels, seed }: BreakoutProtocol['setup']): Course {
  if (levels === 'endless') {
    return {
      playableFrom: (start) => start,
      level: (index) => endlessLevel(seed, index),
      offer: (index, taken) => (taken.length < index ? perkOffer(seed, taken) : undefined),
    };
  }
  return {
    playableFrom(start) {
      const index = levels.findIndex((level, i) => i >= start && isPlayable(level));
      return index < 0 ? undefined : index;
    },
    level: (index) => levels[index],
    offer: () => undefined,
  };
}
