import type { Pose } from '../../../math/vectors';
import { STATE_FLOATS } from '../../../physics/records';
import type { MotionBody, MotionSetting } from '../../motion/motion';
import { poseBetween, turnInTick } from './spin';
import { type Keys, Track } from './track';

/** A body shows or hides between two ticks, so that no rounding of a tick's time can miss it. */
const HALF_TICK = 0.5;
/** In ticks. */
const ROUNDING = 1e-6;
/**
 * In radians. Players take the shorter way between two keys, so a body that turns by `most` within
 * a frame gets a key of its own after `split`. A spin too fast for that many is beyond any eye.
 */
const TURN = { split: 2.4, most: 3, mostATick: 50 };

/** What one node of the GLB does. Ticks count from the first of the range. */
export class NodeAnimation {
  readonly translation: Track;
  readonly rotation: Track;
  readonly #timestep: number;
  readonly #ticksAFrame: number;
  /** The state records of the last two ticks. */
  #before = new Float32Array(STATE_FLOATS);
  #state = new Float32Array(STATE_FLOATS);
  /** The last key: its tick, its pose, and the radians that the body has turned since. */
  #keyedAt = -Infinity;
  readonly #position = new Float32Array(3);
  readonly #quaternion = Float32Array.of(0, 0, 0, 1);
  #turned = 0;
  /** When it appears, goes, comes back and so on, up to its latest appearance. */
  readonly #switches: number[] = [];
  #lastSeen = -Infinity;

  /** `body` is its newest description. With `waits`, it stands at its first pose from the start. */
  constructor(
    public body: MotionBody,
    { timestep, fps }: Pick<MotionSetting, 'timestep' | 'fps'>,
    private readonly waits: boolean,
  ) {
    this.#timestep = timestep;
    this.#ticksAFrame = fps ? 1 / (fps * timestep) : 1;
    this.translation = new Track(3, !fps);
    this.rotation = new Track(4, !fps);
  }

  get showsAtStart(): boolean {
    return this.#switches[0] < 0;
  }

  get byteLength(): number {
    return this.translation.byteLength + this.rotation.byteLength;
  }

  add(tick: number, states: Float32Array, at: number): void {
    const isNew = this.#switches.length === 0;
    const returns = tick > this.#lastSeen + 1;
    // The way from where it went to where it returns is covered while it is hidden.
    if (returns && !isNew) {
      this.finish();
      this.#switchInPlace(this.#lastSeen + HALF_TICK);
    }
    const spare = this.#before;
    this.#before = this.#state;
    this.#state = spare;
    for (let i = 0; i < STATE_FLOATS; i++) spare[i] = states[at + i];
    if (isNew) {
      this.#switches.push((this.waits ? 0 : tick) - HALF_TICK);
      if (this.waits && tick > 0) this.#key(0, this.#state);
    } else if (returns) this.#switchInPlace(tick - HALF_TICK);
    // With a key at every tick and a slow spin, there is no frame between two ticks to look for.
    const isPlain =
      this.#ticksAFrame === 1 &&
      this.#turned === 0 &&
      turnInTick(this.#before, this.#state, this.#timestep) <= TURN.most;
    if (returns || isPlain) this.#key(tick, this.#state);
    else this.#keyFramesUpTo(tick);
    this.#lastSeen = tick;
  }

  /** Keys a pose for the tick before it appears or after it goes, so that it moves until it switches. */
  addUnseen(tick: number, { position, rotation }: Pose): void {
    this.finish();
    this.#key(tick, [...position, ...rotation]);
  }

  /** Keys its last pose, if that is between two frames. */
  finish(): void {
    if (this.#keyedAt < this.#lastSeen - ROUNDING) this.#key(this.#lastSeen, this.#state);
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

  #keyFramesUpTo(tick: number): void {
    const spin = Math.min(turnInTick(this.#before, this.#state, this.#timestep), TURN.mostATick);
    const span = this.#ticksAFrame;
    for (let from = tick - 1; ;) {
      let next = (Math.floor((from + ROUNDING) / span) + 1) * span;
      if (this.#turned + spin * (next - from) > TURN.most)
        next = from + Math.max(0, TURN.split - this.#turned) / spin;
      if (next > tick + ROUNDING) {
        this.#turned += spin * (tick - from);
        return;
      }
      if (next > tick - ROUNDING) return this.#key(tick, this.#state);
      const pose = poseBetween(this.#before, this.#state, next - (tick - 1), this.#timestep);
      this.#key(next, [...pose.position, ...pose.rotation]);
      from = next;
    }
  }

  #switchInPlace(tick: number): void {
    this.#switches.push(tick);
    if (tick > this.#keyedAt) this.#key(tick, this.#state);
  }

  #key(tick: number, pose: ArrayLike<number>): void {
    for (let i = 0; i < 3; i++) this.#position[i] = pose[i];
    let squares = 0;
    let alongLast = 0;
    for (let i = 0; i < 4; i++) {
      squares += pose[3 + i] * pose[3 + i];
      alongLast += pose[3 + i] * this.#quaternion[i];
    }
    // q and -q are the same rotation, but some players turn the long way from one to the other.
    const factor = (alongLast < 0 ? -1 : 1) / Math.sqrt(squares);
    for (let i = 0; i < 4; i++) this.#quaternion[i] = factor * pose[3 + i];
    this.translation.add(tick, this.#position);
    this.rotation.add(tick, this.#quaternion);
    this.#keyedAt = tick;
    this.#turned = 0;
  }
}

/** False after a simulation has blown up. glTF allows no NaN or infinity. */
export function hasPose(states: Float32Array, at: number): boolean {
  let squares = 0;
  for (let i = 3; i < 7; i++) squares += states[at + i] * states[at + i];
  return squares > 0 && Number.isFinite(squares + states[at] + states[at + 1] + states[at + 2]);
}
