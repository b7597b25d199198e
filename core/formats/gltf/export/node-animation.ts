import type { MotionBody } from '../../motion/motion';
import { type Keys, Track } from './track';

/** A body shows or hides between two ticks, so that no rounding of a tick's time can miss it. */
const HALF_TICK = 0.5;

/** What one node of the GLB does. Ticks count from the first of the range. */
export class NodeAnimation {
  readonly translation = new Track(3);
  readonly rotation = new Track(4);
  readonly #position = new Float32Array(3);
  readonly #quaternion = Float32Array.of(0, 0, 0, 1);
  /** When it appears, goes, comes back and so on, up to its latest appearance. */
  readonly #switches: number[] = [];
  #lastSeen = -Infinity;

  /** The newest description of the body. */
  body: MotionBody;

  constructor(body: MotionBody) {
    this.body = body;
  }

  get showsAtStart(): boolean {
    return this.#switches[0] < 0;
  }

  get byteLength(): number {
    return this.translation.byteLength + this.rotation.byteLength;
  }

  add(tick: number, states: Float32Array, at: number): void {
    const returns = this.#switches.length > 0 && tick > this.#lastSeen + 1;
    // The way from where it went to where it returns is covered while it is hidden.
    if (returns) this.#switchInPlace(this.#lastSeen + HALF_TICK);
    this.#readPose(states, at);
    if (returns) this.#switchInPlace(tick - HALF_TICK);
    if (this.#switches.length === 0) this.#switches.push(tick - HALF_TICK);
    this.#keyPose(tick);
    this.#lastSeen = tick;
  }

  /** Steps between 0 and 1, or nothing for a body that is there throughout. */
  scaleKeys(lastTick: number): Keys | undefined {
    const switches = this.#switches.filter((tick) => tick > 0);
    if (this.#lastSeen < lastTick) switches.push(this.#lastSeen + HALF_TICK);
    if (switches.length === 0) return undefined;
    // The last key changes nothing, but makes the animation as long as the range.
    const ticks = Float32Array.from([0, ...switches, lastTick]);
    const values = new Float32Array(3 * ticks.length);
    for (let key = 0, shows = this.showsAtStart; key <= switches.length; key++, shows = !shows) {
      values.fill(Number(shows), 3 * key, 3 * key + 6);
    }
    return { ticks, values };
  }

  #switchInPlace(tick: number): void {
    this.#switches.push(tick);
    this.#keyPose(tick);
  }

  #keyPose(tick: number): void {
    this.translation.add(tick, this.#position);
    this.rotation.add(tick, this.#quaternion);
  }

  #readPose(states: Float32Array, at: number): void {
    for (let i = 0; i < 3; i++) this.#position[i] = states[at + i];
    let squares = 0;
    let alongLast = 0;
    for (let i = 0; i < 4; i++) {
      const part = states[at + 3 + i];
      squares += part * part;
      alongLast += part * this.#quaternion[i];
    }
    // q and -q are the same rotation, but some players turn the long way from one to the other.
    const factor = (alongLast < 0 ? -1 : 1) / Math.sqrt(squares);
    for (let i = 0; i < 4; i++) this.#quaternion[i] = factor * states[at + 3 + i];
  }
}

/** False after a simulation has blown up. glTF allows no NaN or infinity. */
export function hasPose(states: Float32Array, at: number): boolean {
  let squares = 0;
  for (let i = 3; i < 7; i++) squares += states[at + i] * states[at + i];
  return squares > 0 && Number.isFinite(squares + states[at] + states[at + 1] + states[at + 2]);
}
