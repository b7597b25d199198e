// Bodies that the simulation has lost its hold on.
import { STATE_FLOATS } from '../../../core/physics/records';
import type { Moment, Piece } from './moment';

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

/** The same moment, but with the bodies in these slots as they start. */
export function withRestarted(moment: Moment, slots: readonly number[]): Moment {
  const states = moment.states.slice();
  for (const slot of slots) {
    const { position, rotation, velocity, angularVelocity } = (moment.pieces[slot] as Piece).def;
    states.set([...position, ...rotation, ...velocity, ...angularVelocity], slot * STATE_FLOATS);
  }
  return { ...moment, states };
}

export function describeRunaways(pieces: readonly Piece[]): string {
  const [who, its] =
    pieces.length === 1
      ? [`${pieces[0].def.name} was`, 'its']
      : [`${pieces[0].def.name} and ${pieces.length - 1} more were`, 'their'];
  return `${who} removed, because ${its} motion had become impossible.`;
}
