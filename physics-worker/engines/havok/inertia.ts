// How a body answers a push. Havok rounds masses to 8 bits, and has no locks and no gyroscopic forces.
import type { MassProperties } from '@babylonjs/havok';
import type { Solid } from '../../../core/geometry/solid';
import {
  add,
  combineRotations,
  cross,
  dot,
  invertRotation,
  length,
  lerp,
  multiply,
  type Pose,
  type Quat,
  rotate,
  scale,
  subtract,
  UNIT_AXES,
  type Vec3,
} from '../../../core/math/vectors';
import type { Axis, BodyDef } from '../../../core/physics/defs';
import { massOf, solidOfBody } from '../../../core/physics/mass';
import { toQuaternion, toVector } from './api';
const MIDPOINT_ITERATIONS = 3;

const each = (make: (axis: number) => number): Vec3 => [make(0), make(1), make(2)];

export class Inertia {
  /** For each world axis, 0 if it is locked; else 1. */
  readonly travel: Vec3;
  readonly turning: Vec3;
  readonly turnLocks: number;
  readonly #isCentred: boolean;
  /** Whether Euler's equations change its spin. */
  readonly wobbles: boolean;
  readonly solid: Solid;
  /** 0 for a body that nothing can push. */
  readonly #mass: number;
  /** The principal moments of 1 kg, of which 0 is infinite, and their axes in the body. */
  #moments: Vec3;
  #axes: Quat;

  constructor(def: BodyDef) {
    const free = (...axes: Axis[]): Vec3 => each((axis) => Number(!def.locks.includes(axes[axis])));
    this.travel = free('x', 'y', 'z');
    this.turning = free('turnX', 'turnY', 'turnZ');
    this.solid = solidOfBody(def);
    this.turnLocks = 3 - dot(this.turning, this.turning);
    this.#isCentred = length(this.solid.frame.position) === 0;
    this.#mass = massOf(def);
    this.#moments = this.solid.unitInertia;
    this.#axes = this.solid.frame.rotation;
    const [least, most] = [Math.min(...this.#moments), Math.max(...this.#moments)];
    this.wobbles = this.#mass > 0 && this.turnLocks === 0 && least > 0 && most > 1.0001 * least;
  }

  get isPinned(): boolean {
    return length(this.travel) === 0;
  }

  /** A mass of 0 is infinite to Havok, and its moments are then taken as they are. */
  get properties(): MassProperties {
    const mass = this.#mass || 1;
    return [
      toVector(this.solid.frame.position),
      this.isPinned ? 0 : mass,
      toVector(this.isPinned ? scale(this.#moments, mass) : this.#moments),
      toQuaternion(this.#axes),
    ];
  }

  /** Takes the moments about the world's axes at this rotation, with those that are locked infinite. */
  lockTurnsAt(rotation: Quat): void {
    const { frame, unitInertia } = this.solid;
    const intoPrincipal = invertRotation(combineRotations(rotation, frame.rotation));
    this.#axes = invertRotation(rotation);
    this.#moments = each((axis) => {
      const along = rotate(UNIT_AXES[axis], intoPrincipal);
      const shares = multiply(along, along);
      const isInfinite = shares.some((share, index) => share > 1e-9 && unitInertia[index] === 0);
      return isInfinite ? 0 : this.turning[axis] * dot(shares, unitInertia);
    });
  }

  centreAt({ position, rotation }: Pose): Vec3 {
    return this.#isCentred ? position : add(position, rotate(this.solid.frame.position, rotation));
  }

  velocityFrom(impulse: Vec3): Vec3 {
    return scale(multiply(impulse, this.travel), this.#mass && 1 / this.#mass);
  }

  spinFrom(angularImpulse: Vec3, rotation: Quat): Vec3 {
    const axes = combineRotations(rotation, this.#axes);
    const local = rotate(angularImpulse, invertRotation(axes));
    const moments = scale(this.#moments, this.#mass);
    const spin = each((axis) => moments[axis] && local[axis] / moments[axis]);
    return multiply(rotate(spin, axes), this.turning);
  }

  /** The spin after so many seconds of Euler's equations, by the midpoint rule and with the same energy. */
  precessed(spin: Vec3, rotation: Quat, seconds: number): Vec3 {
    const axes = combineRotations(rotation, this.#axes);
    const moments = this.#moments;
    const energyOf = (local: Vec3): number => dot(local, multiply(local, moments));
    const start = rotate(spin, invertRotation(axes));
    let end = start;
    for (let iteration = 0; iteration < MIDPOINT_ITERATIONS; iteration++) {
      const middle = lerp(start, end, 0.5);
      const torque = cross(middle, multiply(middle, moments));
      const next = subtract(
        start,
        each((axis) => (seconds * torque[axis]) / moments[axis]),
      );
      end = scale(next, Math.sqrt(energyOf(start) / energyOf(next)));
    }
    return rotate(end, axes);
  }
}
