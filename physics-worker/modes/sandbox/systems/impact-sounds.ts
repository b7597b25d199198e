import type { System } from '../../../simulation/system';
import type { Emit } from '../emit';

const IMPACTS_A_TICK = 3;

/** Tells the page of the hardest few impacts. */
export const impactSounds = (emit: Emit): System => ({
  afterStep(all) {
    const impacts = all
      .filter(({ point, strength }) => Number.isFinite(strength + point[0] + point[1] + point[2]))
      .sort((a, b) => b.strength - a.strength)
      .slice(0, IMPACTS_A_TICK)
      .map(({ point, strength }) => ({ point, strength }));
    if (impacts.length > 0) emit({ type: 'impacts', impacts });
  },
});
