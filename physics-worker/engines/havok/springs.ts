import type { JointDrive } from '../../../core/physics/general-joint';
import type { Clock } from './tuning';

/** As a stiffness: the greatest that stays calm among many joints. It mends a third of an error in a substep. */
export const YIELDING = Infinity;

interface Spring {
  stiffness: number;
  damping: number;
}

/** `mobility` is the inverse of the mass or inertia that it moves. */
export function asForce({ mode, stiffness, damping }: JointDrive, mobility: number): Spring {
  const mass = mode === 'acceleration' && mobility > 0 ? 1 / mobility : 1;
  return { stiffness: mass * stiffness, damping: mass * damping };
}

/**
 * Havok works a spring's force out from the speed before it acts, which stiffens it. These are the
 * stiffness and damping with which that comes to implicit Euler.
 */
export function implicit(
  { stiffness = 0, damping = 0 }: Partial<Spring>,
  mobility: number,
  { substep }: Clock,
): [stiffness: number, damping: number] {
  if (stiffness === YIELDING)
    return mobility > 0 ? [1 / (3 * mobility * substep ** 2), 1 / (mobility * substep)] : [0, 0];
  const resistance = damping + stiffness * substep;
  const share = 1 / (1 + resistance * substep * mobility);
  return [stiffness * share, resistance * share];
}
