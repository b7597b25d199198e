import { dot, scale, subtract, type Vec3 } from '../../math/vectors';
import type { Support } from './extent';

/** The steepest contact that is told from a miss, as a slope, and the steps that find it to 1e-7. */
const STEEPEST = 1e6;
const STEPS = 240;

/**
 * How far `upper` can sink before it touches `lower`, or `limit` if that is further. It is negative
 * if it has to rise. Every sloping plane between the two gives a lower bound, and the ellipsoid
 * method searches the slopes for the greatest.
 */
export function clearance(upper: Support, lower: Support, limit: number): number {
  let [u, v, best] = [0, 0, -Infinity];
  // The ellipse of slopes that is left, as the matrix that makes it of the unit circle.
  let [a, b, c, d] = [STEEPEST, 0, 0, STEEPEST];
  for (let step = 0; step < STEPS && best < limit; step++) {
    const normal: Vec3 = [u, 1, v];
    const between = subtract(upper(scale(normal, -1)), lower(normal));
    best = Math.max(best, dot(normal, between));

    const [p, q] = [a * between[0] + c * between[2], b * between[0] + d * between[2]];
    const size = Math.hypot(p, q);
    if (size < 1e-9) break;
    const [s, t] = [p / size, q / size];
    const [du, dv] = [a * s + b * t, c * s + d * t];
    [u, v] = [u + du / 3, v + dv / 3];
    const across = 2 / Math.sqrt(3);
    const along = 2 / 3 - across;
    [a, b] = [across * a + along * du * s, across * b + along * du * t];
    [c, d] = [across * c + along * dv * s, across * d + along * dv * t];
  }
  return Math.min(best, limit);
}
