// Whether an integrator's errors grow, for one body on the x axis whose law is linear.
import { ZERO } from '../../../core/math/vectors';
import { bisect } from './bisect';
import type { Integrator, Law } from './integrators';
import type { Motion } from './particle';

/** Growth of less than this in a step is only rounding. */
const ROUNDING = 1e-12;
/** In s: the steps between which a limit is looked for. */
const [SHORTEST, LONGEST] = [1e-4, 10];

const UNIT_MOTIONS: Motion[] = [
  { position: [1, 0, 0], velocity: ZERO },
  { position: ZERO, velocity: [1, 0, 0] },
];

/** What a step multiplies the swing by in the long run: the spectral radius of its matrix. */
export function growthOf({ step }: Integrator, law: Law, dt: number): number {
  const [[a, c], [b, d]] = UNIT_MOTIONS.map((motion) => {
    const [{ position, velocity }] = step([motion], law, dt);
    return [position[0], velocity[0]];
  });
  const [halfTrace, determinant] = [(a + d) / 2, a * d - b * c];
  const discriminant = halfTrace ** 2 - determinant;
  return discriminant > 0 ? Math.abs(halfTrace) + Math.sqrt(discriminant) : Math.sqrt(determinant);
}

export const isStable = (integrator: Integrator, law: Law, dt: number): boolean =>
  growthOf(integrator, law, dt) <= 1 + ROUNDING;

/** The longest stable step in s. Undefined if even the shortest is not. */
export function stabilityLimit(integrator: Integrator, law: Law): number | undefined {
  if (!isStable(integrator, law, SHORTEST)) return undefined;
  return bisect((dt) => isStable(integrator, law, dt), LONGEST);
}
