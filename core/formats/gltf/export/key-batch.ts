import { STATE_FLOATS } from '../../../physics/records';
import { hasPose, type NodeAnimation } from './node-animation';

/** The most that the waiting ticks may take. */
const MOST_FLOATS = 2 ** 21;
const MOST_TICKS = 64;
/** A position and a rotation. */
const KEY_BYTES = 28;

/**
 * Keys many ticks of the same bodies, one body after another. Tick by tick, each body's tracks would
 * have left the processor's cache by its next turn, which takes most of the time.
 */
export class KeyBatch {
  /** Of all the keys so far. */
  byteLength = 0;
  #takes: readonly (NodeAnimation | undefined)[] = [];
  #ticks: number[] = [];
  #states = new Float32Array();

  /** What the keys would come to with one for every waiting pose. */
  get mostBytes(): number {
    return this.byteLength + (this.#ticks.length + 1) * this.#takes.length * KEY_BYTES;
  }

  /** Ticks wait for as long as `takes`, which is by slot, is the same array. */
  add(tick: number, takes: readonly (NodeAnimation | undefined)[], states: Float32Array): void {
    const floats = takes.length * STATE_FLOATS;
    const room = Math.max(1, Math.min(MOST_TICKS, Math.floor(MOST_FLOATS / floats)));
    if (takes !== this.#takes || this.#ticks.length === room) this.flush();
    if (this.#states.length < room * floats) this.#states = new Float32Array(2 * room * floats);
    this.#takes = takes;
    this.#states.set(states.subarray(0, floats), this.#ticks.length * floats);
    this.#ticks.push(tick);
  }

  flush(): void {
    const [ticks, states] = [this.#ticks, this.#states];
    const floats = this.#takes.length * STATE_FLOATS;
    this.#takes.forEach((take, slot) => {
      if (!take) return;
      const before = take.byteLength;
      for (let index = 0, at = slot * STATE_FLOATS; index < ticks.length; index++, at += floats) {
        if (hasPose(states, at)) take.add(ticks[index], states, at);
      }
      this.byteLength += take.byteLength - before;
    });
    this.#ticks = [];
  }
}
