// What bodies call for on their own: by their size, speed and spin.
import { type Demand, type Need, responseRate, roughLength } from './demand';
import type { Survey } from './survey';
import type { Traits } from './traits';

/** Steps for each unit of the response rate. With 7, a body falls 2% of its thickness in one. */
const STEPS_FOR_THINNESS = 7;
/** The most that a body which can wobble should turn in a step, in radians. */
const TURN_A_STEP = 0.005;

/** How far a body may travel in a step and still meet what it should, and nothing else. */
export const safeTravel = ({ radius, thickness }: Traits): number =>
  Math.min(radius, 2 * thickness);

export function thinness({ g, world, inventory }: Survey): Need {
  const { def, thickness = 1 } = inventory.census.mostFragile ?? {};
  const rate = responseRate(g, Math.abs(def?.gravityScale ?? 0), thickness);
  return {
    substeps: STEPS_FOR_THINNESS * world.timestep * rate,
    reason: `Bodies ${roughLength(thickness)} thin`,
    risk: 'thin bodies may sink in or rest askew',
  };
}

export function speed(survey: Survey): Demand {
  let rate = 0;
  for (const { slot, thickness } of survey.inventory.census.dynamics) {
    rate = Math.max(rate, survey.speed(slot) / (thickness / 2));
  }
  return { substeps: rate * survey.world.timestep, reason: 'Bodies that are fast for their size' };
}

export function spin(survey: Survey): Demand {
  let rate = 0;
  for (const { slot, unitInertia } of survey.inventory.census.dynamics) {
    rate = Math.max(rate, (1 - unitInertia[0] / unitInertia[1]) * survey.spin(slot));
  }
  return { substeps: (rate * survey.world.timestep) / TURN_A_STEP, reason: 'Spinning bodies' };
}
