import { significant } from '../math/scalars';

/** A new spring bounces about once a second, and settles in a few. */
const RADIANS_PER_SECOND = 6;
const DAMPING_RATIO = 0.08;

const round = (value: number): number => Math.min(1e12, significant(value, 2));

/** What suits a body of this many kg. */
export function springFor(mass: number): { stiffness: number; damping: number } {
  return {
    stiffness: round(mass * RADIANS_PER_SECOND ** 2),
    damping: round(2 * mass * RADIANS_PER_SECOND * DAMPING_RATIO),
  };
}
