// State records in 28 bytes in place of 52. Positions stay exact. A rotation is off by under 0.01°.
// Velocities are stored as square roots of their share of the fastest, which keeps slow ones precise.
import { STATE_FLOATS } from '../../../engine/engine';

const WORDS = 7;
export const PACKED_BYTES = 4 * WORDS;

const FINE = 32_767;
/** The three parts of a spin share a word, with ten bits each. */
const COARSE = 511;

export interface Packed {
  buffer: ArrayBuffer;
  topSpeed: number;
  topSpin: number;
}

const squeeze = (value: number, top: number, steps: number): number =>
  Math.round(Math.sign(value) * Math.sqrt(Math.abs(value) / top) * steps);

const widen = (stored: number, top: number, steps: number): number =>
  (stored * Math.abs(stored) * top) / steps ** 2;

export function pack(states: Float32Array): Packed {
  const count = states.length / STATE_FLOATS;
  let topSpeed = 1e-9;
  let topSpin = 1e-9;
  for (let at = 0; at < states.length; at += STATE_FLOATS) {
    for (let i = 0; i < 3; i++) {
      topSpeed = Math.max(topSpeed, Math.abs(states[at + 7 + i]));
      topSpin = Math.max(topSpin, Math.abs(states[at + 10 + i]));
    }
  }

  const buffer = new ArrayBuffer(count * PACKED_BYTES);
  const [floats, words, halves] = [
    new Float32Array(buffer),
    new Int32Array(buffer),
    new Int16Array(buffer),
  ] as const;
  for (let slot = 0; slot < count; slot++) {
    const at = slot * STATE_FLOATS;
    const word = slot * WORDS;
    // A rotation's modified Rodrigues parameters: three numbers within ±1, with no special case.
    const w = states[at + 6];
    const toParameter = (w < 0 ? -FINE : FINE) / (1 + Math.abs(w));
    let spin = 0;
    for (let i = 0; i < 3; i++) {
      floats[word + i] = states[at + i];
      halves[2 * (word + 3) + i] = Math.round(states[at + 3 + i] * toParameter);
      halves[2 * (word + 3) + 3 + i] = squeeze(states[at + 7 + i], topSpeed, FINE);
      spin |= (squeeze(states[at + 10 + i], topSpin, COARSE) + COARSE) << (10 * i);
    }
    words[word + 6] = spin;
  }
  return { buffer, topSpeed, topSpin };
}

export function unpack({ buffer, topSpeed, topSpin }: Packed): Float32Array {
  const count = buffer.byteLength / PACKED_BYTES;
  const states = new Float32Array(count * STATE_FLOATS);
  const [floats, words, halves] = [
    new Float32Array(buffer),
    new Int32Array(buffer),
    new Int16Array(buffer),
  ] as const;
  for (let slot = 0; slot < count; slot++) {
    const at = slot * STATE_FLOATS;
    const word = slot * WORDS;
    const half = 2 * (word + 3);
    const squared = (halves[half] ** 2 + halves[half + 1] ** 2 + halves[half + 2] ** 2) / FINE ** 2;
    for (let i = 0; i < 3; i++) {
      states[at + i] = floats[word + i];
      states[at + 3 + i] = (2 * halves[half + i]) / FINE / (1 + squared);
      states[at + 7 + i] = widen(halves[half + 3 + i], topSpeed, FINE);
      states[at + 10 + i] = widen(((words[word + 6] >> (10 * i)) & 1023) - COARSE, topSpin, COARSE);
    }
    states[at + 6] = (1 - squared) / (1 + squared);
  }
  return states;
}

/** FNV-1a over the words of state records: quick enough for every tick. */
export function quickHash(states: Float32Array): number {
  let hash = 0x811c9dc5;
  for (const word of new Int32Array(states.buffer, states.byteOffset, states.length)) {
    hash = Math.imul(hash ^ word, 0x01000193);
    hash ^= hash >>> 15; // Or a changed sign would only ever reach the top bit.
  }
  return hash >>> 0;
}
