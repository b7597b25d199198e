import { STATE_FLOATS } from '../../../core/physics/records';
import { roughLength } from './demand';
import type { Survey } from './survey';

/** A 32-bit float is rounded by at most this share of its size. */
const ROUNDING = 2 ** -24;
/** In m/s. Rounding that is slower than this goes unnoticed. */
const NOTICED_SPEED = 0.03;
/** Or, in a large body, slower than this many of its radii a second. */
const NOTICED_RADII = 0.003;

/** Says so if rounding takes over a tenth of some body's travel in a step of this many seconds. */
export function precisionWarnings(survey: Survey, seconds: number): string[] {
  const { states } = survey;
  let nearest = Infinity;
  for (let at = 0; at < states.length; at += STATE_FLOATS) {
    const distance = Math.max(
      Math.abs(states[at]),
      Math.abs(states[at + 1]),
      Math.abs(states[at + 2]),
    );
    const lostSpeed = (distance * ROUNDING) / seconds;
    if (lostSpeed < NOTICED_SPEED) continue;
    const slot = at / STATE_FLOATS;
    if (lostSpeed < NOTICED_RADII * (survey.inventory.dynamicAt(slot)?.radius ?? 0)) continue;
    const speed = survey.speed(slot);
    if (speed > 0 && speed < 10 * lostSpeed) nearest = Math.min(nearest, distance);
  }
  if (nearest === Infinity) return [];
  return [
    `${roughLength(Number(nearest.toPrecision(1)))} from the origin is too far for this engine: ` +
      'slow motion there is lost in rounding. Move the scene nearer to the origin.',
  ];
}
