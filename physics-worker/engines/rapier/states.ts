// Rapier gives out a body's state one vector at a call, which is slow. So each body that moved is
// read once after a step, and everything else is served from this copy.
import type { RigidBodySet } from '@dimforge/rapier3d-simd-compat';
import type { BodyState } from '../../../core/physics/defs';
import { STATE_FLOATS, stateAt } from '../../../core/physics/records';
import type { Body } from './body';

/** Where the fields of a state record are. */
const ROTATION = 3;
const VELOCITY = 7;
const SPIN = 10;

const lengthAt = (v: Float32Array, at: number): number =>
  Math.sqrt(v[at] ** 2 + v[at + 1] ** 2 + v[at + 2] ** 2);

const distance = (a: Float32Array, atA: number, b: Float32Array, atB: number): number =>
  Math.sqrt(
    (a[atA] - b[atB]) ** 2 + (a[atA + 1] - b[atB + 1]) ** 2 + (a[atA + 2] - b[atB + 2]) ** 2,
  );

/** The speed that a spin gives a body's outermost point. A mesh's radius is infinite. */
const rimSpeed = (spin: number, { solid }: Body): number =>
  spin > 0 ? spin * solid.outerRadius : 0;

/** Every slot's state record: as it is now, and as it was before the last step. */
export class States {
  readonly #now: Float32Array;
  readonly #before: Float32Array;
  readonly #vector = new Float32Array(3);
  readonly #quaternion = new Float32Array(4);

  constructor(
    private readonly bodies: RigidBodySet,
    capacity: number,
  ) {
    this.#now = new Float32Array(capacity * STATE_FLOATS);
    this.#before = new Float32Array(capacity * STATE_FLOATS);
  }

  now(slot: number): BodyState {
    return stateAt(this.#now, slot);
  }

  before(slot: number): BodyState {
    return stateAt(this.#before, slot);
  }

  speed(slot: number): number {
    return lengthAt(this.#now, slot * STATE_FLOATS + VELOCITY);
  }

  /** The fastest that any two points of these bodies can have been closing before the step, in m/s. */
  topClosingSpeed(a: Body, b: Body): number {
    const before = this.#before;
    const atA = a.slot * STATE_FLOATS;
    const atB = b.slot * STATE_FLOATS;
    return (
      distance(before, atA + VELOCITY, before, atB + VELOCITY) +
      rimSpeed(lengthAt(before, atA + SPIN), a) +
      rimSpeed(lengthAt(before, atB + SPIN), b)
    );
  }

  /** The most that the step can have changed the velocity of any point of the body, in m/s. */
  velocityChange(body: Body): number {
    const at = body.slot * STATE_FLOATS;
    return (
      distance(this.#now, at + VELOCITY, this.#before, at + VELOCITY) +
      rimSpeed(distance(this.#now, at + SPIN, this.#before, at + SPIN), body)
    );
  }

  beginStep(slots: number): void {
    this.#before.set(this.#now.subarray(0, slots * STATE_FLOATS));
  }

  read({ slot, rigid: { handle } }: Body): void {
    const { raw } = this.bodies;
    const at = slot * STATE_FLOATS;
    raw.rbTranslation(handle, this.#vector);
    this.#keep(this.#vector, at);
    raw.rbRotation(handle, this.#quaternion);
    this.#keep(this.#quaternion, at + ROTATION);
    raw.rbLinvel(handle, this.#vector);
    this.#keep(this.#vector, at + VELOCITY);
    raw.rbAngvel(handle, this.#vector);
    this.#keep(this.#vector, at + SPIN);
  }

  clear(slot: number): void {
    this.#now.fill(0, slot * STATE_FLOATS, (slot + 1) * STATE_FLOATS);
  }

  writeAll(out: Float32Array): void {
    out.set(this.#now.subarray(0, out.length));
  }

  /** Fills a pose record but for whether it is awake. */
  writePose(slot: number, out: Float32Array, at: number): void {
    const from = slot * STATE_FLOATS;
    for (let i = 0; i < 3; i++) out[at + i] = this.#now[from + i];
    for (let i = 0; i < 4; i++) out[at + 4 + i] = this.#now[from + ROTATION + i];
  }

  #keep(floats: Float32Array, at: number): void {
    for (let i = 0; i < floats.length; i++) this.#now[at + i] = floats[i];
  }
}
