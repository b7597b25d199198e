import { Buffer } from 'node:buffer';
import { AT_REST } from '../../../physics/defs';
import { createMotionWriter } from '../../motion-writers';

export const TIMESTEP = 1 / 60;
const CUBE = { type: 'box', size: [1, 1, 1] };
export const body = (key, more = {}) => ({ key, name: `body${key}`, shape: CUBE, ...more });

export function stateRow(state) {
  const { position, rotation, velocity, angularVelocity } = { ...AT_REST, ...state };
  return [...position, ...rotation, ...velocity, ...angularVelocity];
}

/** A frame lists `[body, state]` by slot. Like a host, this reuses its arrays for every tick. */
export function feed(writer, frames, firstTick = 0) {
  const bodies = [];
  const states = new Float32Array(13 * Math.max(0, ...frames.map((frame) => frame.length)));
  frames.forEach((frame, i) => {
    frame.forEach((entry, slot) => {
      bodies[slot] = entry?.[0];
      if (entry) states.set(stateRow(entry[1]), 13 * slot);
    });
    writer.add(firstTick + i, bodies, states);
    bodies.length = 0;
    states.fill(NaN);
  });
  return writer;
}

export async function exportFrames(format, frames, { firstTick = 0, ...setting } = {}) {
  const writer = createMotionWriter(format, { timestep: TIMESTEP, assets: new Map(), ...setting });
  return new Uint8Array(Buffer.concat(await feed(writer, frames, firstTick).finish()));
}

export const framesOf = (count, frameAt) => Array.from({ length: count }, (_, i) => frameAt(i));
