// Bodies that the simulation has lost its hold on.
import { STATE_FLOATS } from '../../../../core/physics/records';
import type { System } from '../../../simulation/system';
import type { LiveBody } from '../snapshot';
import type { Emit } from '../emit';
import type { WorldSync } from '../world-sync';

/** In m/s: above any speed that a scene can give, and just under the one at which Jolt caps it. */
const ABSURD_SPEED = 9900;

/** The slots whose state holds something that is no finite number, or an absurd speed. */
export function runawaySlots(states: Float32Array): number[] {
  const slots = [];
  for (let at = 0; at < states.length; at += STATE_FLOATS) {
    const speedSquared = states[at + 7] ** 2 + states[at + 8] ** 2 + states[at + 9] ** 2;
    let sum = 0;
    for (let i = at; i < at + STATE_FLOATS; i++) sum += states[i];
    if (speedSquared > ABSURD_SPEED ** 2 || !Number.isFinite(sum)) slots.push(at / STATE_FLOATS);
  }
  return slots;
}

function describeRunaways(bodies: readonly LiveBody[]): string {
  const [who, its] =
    bodies.length === 1
      ? [`${bodies[0].def.name} was`, 'its']
      : [`${bodies[0].def.name} and ${bodies.length - 1} more were`, 'their'];
  return `${who} removed from this take, because ${its} motion had become impossible.`;
}

/** Takes them out of the world. They stay in the document. */
export function runaways(sync: WorldSync, emit: Emit): System {
  let checkedVersion = -1;
  return {
    afterStep() {
      if (sync.world.version === checkedVersion) return;
      checkedVersion = sync.world.version;
      const lost = runawaySlots(sync.world.states()).flatMap((slot) => sync.bodies[slot] ?? []);
      for (const { id } of lost) sync.remove(id);
      if (lost.length > 0) emit({ type: 'refused', reason: describeRunaways(lost) });
    },
  };
}
