import type { Impact } from '../../../../core/contracts/sandbox/messages';
import { type BodyId, slotOf } from '../../../../core/physics/ids';
import type { System } from '../../../simulation/system';
import { audibleSpeed } from '../audible-speed';
import type { Emit } from '../emit';
import type { WorldSync } from '../world-sync';

const IMPACTS_A_TICK = 3;

/** A joint's snap is as loud as a hit at this many m/s. */
const SNAP = 8;

const hardest = <T extends Impact>(impacts: T[], count: number): T[] =>
  impacts
    .filter(({ point, strength }) => Number.isFinite(strength + point[0] + point[1] + point[2]))
    .sort((a, b) => b.strength - a.strength)
    .slice(0, count);

/** Tells the page of the worst break since the last tick, and of the hardest few impacts. */
export function impactSounds(sync: WorldSync, emit: Emit): System {
  let heard = sync.breaks.size;
  function isHeard(handle: BodyId, strength: number): boolean {
    const body = sync.bodies[slotOf(handle)];
    return strength >= audibleSpeed(body?.def, sync.colliders.assets);
  }
  return {
    afterRestore: () => void (heard = sync.breaks.size),
    afterStep(all) {
      const breaks = heard < sync.breaks.size ? sync.breaks.skip(heard).toArray() : [];
      heard = sync.breaks.size;
      const impacts = [
        ...hardest(
          breaks.map(({ point, speed = SNAP, kind }) => ({ point, strength: speed, breaks: kind })),
          1,
        ),
        ...hardest(
          all.filter(({ a, b, strength }) => isHeard(a, strength) || isHeard(b, strength)),
          IMPACTS_A_TICK,
        ).map(({ point, strength }) => ({ point, strength })),
      ];
      if (impacts.length > 0) emit({ type: 'impacts', impacts });
    },
  };
}
