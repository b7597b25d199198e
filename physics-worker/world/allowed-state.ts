import type { Axis, BodyDef, BodyState } from '../../core/physics/defs';
import { ZERO } from '../../core/math/vectors';

/** A state without the motion that the body's locks, or its being static, rule out. */
export function allowedState({ motion, locks }: BodyDef, state: BodyState): BodyState {
  if (motion === 'static') return { ...state, velocity: ZERO, angularVelocity: ZERO };
  if (locks.length === 0) return state;
  const free = (axis: Axis, value: number): number => (locks.includes(axis) ? 0 : value);
  const { velocity: v, angularVelocity: w } = state;
  return {
    ...state,
    velocity: [free('x', v[0]), free('y', v[1]), free('z', v[2])],
    angularVelocity: [free('turnX', w[0]), free('turnY', w[1]), free('turnZ', w[2])],
  };
}
