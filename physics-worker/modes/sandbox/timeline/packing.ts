// State records in 28 bytes in place of 52. Positions stay exact. A rotation is off by under 0.01°.
// Velocities are stored as square roots of their share of the fastest, which keeps slow ones precise.
import { STATE_FLOATS } from '../../../../core/physics/records';
import { wordsOf } from '../../../../core/collections/same-bits';

const WORDS = 7;
const PACKED_BYTES = 4 * WORDS;

const FINE = 32_767;
/** The three parts of a spin share a word, with ten bits each. */
const COARSE = 511;

export interface Packed {
  buffer: ArrayBuffer;
  topSpeed: number;
  topSpin: number;
}

// Math.round and Math.sign branch, which on a pile's random signs costs more than all the rest.
const rounded = (value: number): number => ((value + 32_768.5) | 0) - 32_768;
const signedRoot = (value: number): number => value / Math.sqrt(Math.abs(value) + 1e-30);

const widen = (stored: number, top: number, steps: number): number =>
  (stored * Math.abs(stored) * top) / steps ** 2;

function viewsOf(buffer: ArrayBuffer): {
  floats: Float32Array;
  words: Int32Array;
  halves: Int16Array;
} {
  return {
    floats: new Float32Array(buffer),
    words: new Int32Array(buffer),
    halves: new Int16Array(buffer),
  };
}

/** The largest part of the vector that starts at `offset` in each record. */
function largest(states: Float32Array, offset: number): number {
  let top = 1e-9;
  for (let at = offset; at < states.length; at += STATE_FLOATS) {
    for (let i = at; i < at + 3; i++) if (Math.abs(states[i]) > top) top = Math.abs(states[i]);
  }
  return top;
}

// V8 optimises a long loop while it runs, and starts over if the function does anything else.
function packInto(
  buffer: ArrayBuffer,
  states: Float32Array,
  speedScale: number,
  spinScale: number,
): void {
  const count = states.length / STATE_FLOATS;
  const { floats, words, halves } = viewsOf(buffer);
  for (let slot = 0; slot < count; slot++) {
    const at = slot * STATE_FLOATS;
    const word = slot * WORDS;
    const half = 2 * (word + 3);
    // A rotation's modified Rodrigues parameters: three numbers within ±1, with no special case.
    const w = states[at + 6];
    const toParameter = (w < 0 ? -FINE : FINE) / (1 + Math.abs(w));
    let spin = 0;
    for (let i = 0; i < 3; i++) {
      floats[word + i] = states[at + i];
      halves[half + i] = rounded(states[at + 3 + i] * toParameter);
      halves[half + 3 + i] = rounded(signedRoot(states[at + 7 + i]) * speedScale);
      spin |= (rounded(signedRoot(states[at + 10 + i]) * spinScale) + COARSE) << (10 * i);
    }
    words[word + 6] = spin;
  }
}

/** `spare` is written over, if it is of the right size. */
export function pack(states: Float32Array, spare?: ArrayBuffer): Packed {
  const topSpeed = largest(states, 7);
  const topSpin = largest(states, 10);
  const bytes = (states.length / STATE_FLOATS) * PACKED_BYTES;
  const buffer = spare?.byteLength === bytes ? spare : new ArrayBuffer(bytes);
  packInto(buffer, states, FINE / Math.sqrt(topSpeed), COARSE / Math.sqrt(topSpin));
  return { buffer, topSpeed, topSpin };
}

/** One slot's state record. */
export function unpackOne(packed: Packed, slot: number): Float32Array {
  const start = slot * PACKED_BYTES;
  return unpack({ ...packed, buffer: packed.buffer.slice(start, start + PACKED_BYTES) });
}

export function unpack({ buffer, topSpeed, topSpin }: Packed): Float32Array {
  const count = buffer.byteLength / PACKED_BYTES;
  const states = new Float32Array(count * STATE_FLOATS);
  const { floats, words, halves } = viewsOf(buffer);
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

function mixed(words: Int32Array): number {
  let hash = 1;
  for (let i = 0; i < words.length; i++) {
    hash = Math.imul(hash ^ words[i], 0x01000193);
    hash ^= hash >>> 15; // Or a changed sign would only ever reach the top bit.
  }
  return hash;
}

/** 32 bits from the words of state records, after FNV-1a: quick enough for every tick. */
export function quickHash(states: Float32Array): number {
  return mixed(wordsOf(states)) >>> 0;
}
