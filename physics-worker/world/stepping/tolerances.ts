import { safeTravel } from './body-demands';
import type { ContactDemands } from './contact-demands';
import { EFFORT, isCrowd } from './effort';
import type { Survey } from './survey';

/** Overlap at rest: a share of the thinnest side, up to so many m. */
const OVERLAP = { share: 0.002, most: 0.002 };
/** In few steps, a pile is steadier for resting deeper. */
const OVERLAP_IN_CROWD = { share: 0.008, most: 0.008 };
/** In a scene of up to this many bodies, the lookahead may exceed their usual radius. */
const SPARSE = 200;

export function toleranceFor(survey: Survey): number {
  const { share, most } = isCrowd(survey) ? OVERLAP_IN_CROWD : OVERLAP;
  return Math.min(share * survey.inventory.census.thinnest, most) / EFFORT[survey.world.accuracy];
}

/**
 * As far as bodies close on anything in a step of this many seconds. Any farther, and they would
 * bounce off what they only pass, and have contacts beyond counting.
 */
export function lookaheadFor(survey: Survey, { closing }: ContactDemands, seconds: number): number {
  const { dynamics, medianRadius } = survey.inventory.census;
  let farthest = 0;
  for (const pair of closing) {
    const travel = pair.speed * seconds;
    if (isCrowd(survey) && travel < pair.safeTravel / 2) continue;
    farthest = Math.max(farthest, Math.min(travel, pair.safeTravel));
  }
  if (isCrowd(survey)) return Math.min(farthest, medianRadius / 2);

  const gain = survey.g * survey.world.timestep;
  for (const body of dynamics) {
    const travel = (survey.speed(body.slot) + survey.tipSpeed(body) + gain) * seconds;
    farthest = Math.max(farthest, Math.min(travel, safeTravel(body)));
  }
  return Math.min(1.1 * farthest, medianRadius * Math.max(1, SPARSE / dynamics.length));
}
