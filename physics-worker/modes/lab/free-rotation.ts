// A rigid body on which no torque acts. Vectors are in its own axes, from the least moment of
// inertia (x) to the greatest (z).
import { turned } from '../../../core/math/rotations';
import { sumOf } from '../../../core/math/statistics';
import {
  add,
  cross,
  multiply,
  type Quat,
  rotate,
  scale,
  type Vec3,
  ZERO,
} from '../../../core/math/vectors';
import { jacobi, quarterPeriod } from './elliptic';
import { INTEGRATORS } from './integrators';

export interface Turning {
  rotation: Quat;
  /** In rad/s. */
  spin: Vec3;
}

/** Euler's equations: the rate of change of the spin. */
export function spinRate(inertia: Vec3, spin: Vec3): Vec3 {
  const [x, y, z] = cross(multiply(inertia, spin), spin);
  return [x / inertia[0], y / inertia[1], z / inertia[2]];
}

/** One step, of fourth order in both the spin and the rotation. */
export function turnFreely(inertia: Vec3, { rotation, spin }: Turning, dt: number): Turning {
  const [{ position: swept, velocity: next }] = INTEGRATORS.rk4.step(
    [{ position: ZERO, velocity: spin }],
    ([{ velocity }]) => [spinRate(inertia, velocity)],
    dt,
  );
  // Turns do not commute. This is the second term of Magnus's series, which allows for that.
  const turn = add(swept, scale(cross(spin, next), dt ** 2 / 12));
  return { rotation: turned(rotation, rotate(turn, rotation)), spin: next };
}

export interface ExactSpin {
  at: (time: number) => Vec3;
  /** In s: a quarter of the time after which the spin repeats. */
  quarter: number;
}

/** Jacobi's solution, for a start with no negative part and with either x or y at 0. */
export function exactSpin(inertia: Vec3, start: Vec3): ExactSpin {
  // L² − 2E·I for an axis, summed so that no large terms cancel.
  const excess = (axis: number): number =>
    sumOf(inertia, (moment, i) => moment * (moment - inertia[axis]) * start[i] ** 2);
  // The spin circles one of the outer axes, and changes sign about the other.
  const [circled, other] = excess(1) > 0 ? [2, 0] : [0, 2];
  const gap = (from: number, to: number): number => inertia[from] - inertia[to];
  const peak = (axis: number, against: number): number =>
    Math.sqrt(excess(against) / (inertia[axis] * gap(axis, against)));
  const rate = Math.sqrt(
    (gap(circled, 1) * excess(other)) / (inertia[0] * inertia[1] * inertia[2]),
  );
  const complement = Math.sqrt(
    (gap(circled, other) * excess(1)) / (gap(circled, 1) * excess(other)),
  );
  const quarter = quarterPeriod(complement);
  const phase = start[1] === 0 ? 0 : quarter;
  return {
    quarter: quarter / rate,
    at(time) {
      const { sn, cn, dn } = jacobi(phase + rate * time, complement);
      const [steady, middle, swinging] = [
        peak(circled, other) * dn,
        peak(1, circled) * sn,
        peak(other, circled) * cn,
      ];
      return circled === 2 ? [swinging, middle, steady] : [steady, middle, swinging];
    },
  };
}
