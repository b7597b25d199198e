/**
 * Havok brakes whatever is slower than 15 cm/s by 3% of its gravity, which would stop a drift, a slow
 * pendulum or a weak motor. So its gravity is this many times too weak, and acts as many times over.
 */
export const GRAVITY_FACTOR = 2 ** 14;

/** In Havok's units, in which it rounds edges by 0.015 and looks 0.05 ahead for contacts. */
export const SMALLEST_BODY = 0.4;

/** In Havok's units. A thinner box is made as a hull, whose edges are sharp, or a die would be a ball. */
export const THIN = 0.15;

/**
 * Each joint moves a body by its share of their two mobilities. Where a body's shares add up to more
 * than this, as at a hub, Havok's corrections overshoot and grow. Its joints are then made to yield.
 */
export const MOST_JOINT_SHARES = 3.2;

/** Havok's solver iterations are substeps of its own. It takes this many in its ideal step. */
export const SOLVER_SUBSTEPS = 4;

/**
 * Havok loses time when it is asked for over ten substeps, so it takes whole steps in place of more
 * iterations. Its joints and stacks need few of those, and many make wheels hop.
 */
export const ITERATIONS_A_ROUND = 8;

/** In m/s and rad/s. Havok's own are 200 and 100, and it turns a body by at most half a turn a step. */
export const TOP_SPEED = 1e5;
export const TOP_SPIN = 1000;

/** In m/s, as on Jolt. Slower hits do not bounce. */
export const SLOWEST_BOUNCE = 0.05;

/**
 * Havok judges rest by counting steps, so in short ones it would put a moving body to sleep. It may
 * judge only one that has been slower than this many m/s for this many s.
 */
export const STILL_SPEED = 0.1;
export const LEAST_TIME_STILL = 0.45;

/** Havok's own cylinder has 16 sides, and rolls like a pencil. */
export const CYLINDER_SIDES = 64;

/** In Havok's units. It merges the sides of a thinner cylinder. */
export const FINE_RADIUS = 4;

/** How a world is stepped, in s. */
export interface Clock {
  timestep: number;
  /** One of the solver's own substeps. */
  substep: number;
}
