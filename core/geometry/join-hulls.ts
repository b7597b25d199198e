import { subtract } from '../math/vectors';
import { boundsOf } from './bounds';
import { hullCorners } from './hull-corners';
import { joinPoints } from './meshes';

export const MAX_HULLS = 256;

/** Joins neighbours until there are at most `count`, by halving along the longest side. */
export function joinNeighbours(hulls: Float32Array[], count = MAX_HULLS): Float32Array[] {
  if (hulls.length <= count) return hulls;
  if (count === 1) return [hullCorners(joinPoints(hulls)) ?? hulls[0]];
  const { min, max } = boundsOf(hulls);
  const sides = subtract(max, min);
  const axis = sides.indexOf(Math.max(...sides));
  const sorted = hulls.toSorted((a, b) => a[axis] - b[axis]);
  const half = sorted.length >> 1;
  return [sorted.slice(0, half), sorted.slice(half)].flatMap((side) =>
    joinNeighbours(side, count / 2),
  );
}
