// Convex hulls that stand for a piece. They lie within its cell, so they never overlap another's.
import { sumOf } from '../../math/statistics';
import { subtract, UNIT_AXES, type Vec3 } from '../../math/vectors';
import { boundsOf } from '../bounds';
import { hullVolume } from '../hull';
import { hullCorners } from '../hull-corners';
import { clip, type Face, flipped, verticesOf } from './clip';

const MOST_CORNERS = 32;
const MOST_HALVINGS = 3;

interface Wrapped {
  faces: readonly Face<{ normal: Vec3 }>[];
  hull: Float32Array | undefined;
  volume: number;
}

function wrap(points: readonly number[], faces: Wrapped['faces']): Wrapped {
  const hull = faces.length > 0 ? hullCorners(verticesOf(points, faces), MOST_CORNERS) : undefined;
  return { faces, hull, volume: hull ? hullVolume(hull) : 0 };
}

/** Across whichever axis leaves the least empty room. */
function halves(points: number[], faces: Wrapped['faces'], hull: Float32Array): Wrapped[] {
  const { min, max } = boundsOf([hull]);
  const sides = subtract(max, min);
  return UNIT_AXES.map((normal, k) => {
    const plane = { normal, offset: min[k] + sides[k] / 2 };
    return [plane, flipped(plane)].map((side) => wrap(points, clip(points, faces, side)));
  }).reduce((best, pair) => (volumeOf(pair) < volumeOf(best) ? pair : best));
}

const volumeOf = (parts: readonly Wrapped[]): number => sumOf(parts, ({ volume }) => volume);

/** A piece of this `volume` is halved for as long as that saves more than `tolerance` of empty room. */
export function hullsOf(
  points: number[],
  faces: Wrapped['faces'],
  volume: number,
  tolerance: number,
): Float32Array[] {
  function refine(part: Wrapped, halvings: number): Float32Array[] {
    if (!part.hull) return [];
    if (halvings === 0 || part.volume < tolerance) return [part.hull];
    const pair = halves(points, part.faces, part.hull);
    if (part.volume - volumeOf(pair) < tolerance) return [part.hull];
    return pair.flatMap((half) => refine(half, halvings - 1));
  }
  const whole = wrap(points, faces);
  return refine(whole, whole.volume - volume < tolerance ? 0 : MOST_HALVINGS);
}
