import type { Impact } from '../../../../core/contracts/sandbox/messages';
import { type BodyId, slotOf } from '../../../../core/physics/ids';
import type { System } from '../../../simulation/system';
import { audibleSpeed } from '../audible-speed';
import type { Emit } from '../emit';
import type { WorldSync } from '../world-sync';

const IMPACTS_A_TICK = 3;

/** A joint's snap is as loud as a hit at this many m/s. */
const SNAP = 8;

/** The hardest first. `counts` is asked only of those that would be among them. */
function hardest<T extends Impact>(
  impacts: readonly T[],
  count: number,
  counts: (impact: T) => boolean = () => true,
): T[] {
  const kept: T[] = [];
  for (const impact of impacts) {
    const { point, strength } = impact;
    if (kept.length === count && strength <= kept[count - 1].strength) continue;
    if (!Number.isFinite(strength + point[0] + point[1] + point[2]) || !counts(impact)) continue;
    kept.splice(kept.findLastIndex((other) => other.strength >= strength) + 1, 0, impact);
    kept.splice(count);
  }
  return kept;
}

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
          all,
          IMPACTS_A_TICK,
          ({ a, b, strength }) => isHeard(a, strength) || isHeard(b, strength),
        ).map(({ point, strength }) => ({ point, strength })),
      ];
      if (impacts.length > 0) emit({ type: 'impacts', impacts });
    },
  };
}
