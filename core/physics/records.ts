// How the bodies of a world are laid out in flat arrays, slot by slot.
import { quatAt, vec3At } from '../math/vectors';
import type { BodyState } from './defs';

/** Floats in a pose record: position x y z, awake (0 or 1), rotation x y z w. */
export const POSE_FLOATS = 8;
/** Floats in a state record: position x y z, rotation x y z w, velocity x y z, angular velocity x y z. */
export const STATE_FLOATS = 13;

export function stateAt(states: Float32Array, slot: number): BodyState {
  const at = slot * STATE_FLOATS;
  return {
    position: vec3At(states, at),
    rotation: quatAt(states, at + 3),
    velocity: vec3At(states, at + 7),
    angularVelocity: vec3At(states, at + 10),
  };
}
