import type { BodyState } from '../../core/physics/defs';
import { type Massive, massOf, solidOfBody } from '../../core/physics/mass';
import {
  combinePoses,
  dot,
  invertPose,
  multiply,
  rotate,
  type Vec3,
} from '../../core/math/vectors';

/** In J. */
export interface Energy {
  /** Of moving and of turning. */
  kinetic: number;
  /** Of gravity, counted from the origin. */
  potential: number;
}

export type EnergyMeter = (state: BodyState, gravity: Vec3) => Energy;

/** For one body, whose mass and inertia are worked out once. */
export function energyMeter(def: Massive): EnergyMeter {
  const mass = massOf(def);
  const { frame, unitInertia } = solidOfBody(def);
  return (state, gravity) => {
    const principal = combinePoses(state, frame);
    const spin = rotate(state.angularVelocity, invertPose(principal).rotation);
    const twice = dot(state.velocity, state.velocity) + dot(spin, multiply(unitInertia, spin));
    return { kinetic: (mass * twice) / 2, potential: -mass * dot(gravity, principal.position) };
  };
}
