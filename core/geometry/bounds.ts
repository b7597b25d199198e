import type { Vec3 } from '../math/vectors';

export interface Bounds {
  min: Vec3;
  max: Vec3;
}

/** The box about lists of points, each given as x, y, z. */
export function boundsOf(lists: readonly ArrayLike<number>[]): Bounds {
  const min: [number, number, number] = [Infinity, Infinity, Infinity];
  const max: [number, number, number] = [-Infinity, -Infinity, -Infinity];
  for (const points of lists) {
    for (let at = 0; at < points.length; at++) {
      const axis = at % 3;
      if (points[at] < min[axis]) min[axis] = points[at];
      if (points[at] > max[axis]) max[axis] = points[at];
    }
  }
  return { min, max };
}

export const holds = (outer: Bounds, inner: Bounds, slack = 0): boolean =>
  [0, 1, 2].every(
    (k) => outer.min[k] - slack < inner.min[k] && inner.max[k] < outer.max[k] + slack,
  );

/** Whether they overlap, or are at most `slack` apart. */
export function meet(a: Bounds, b: Bounds, slack = 0): boolean {
  for (let k = 0; k < 3; k++)
    if (a.min[k] > b.max[k] + slack || b.min[k] > a.max[k] + slack) return false;
  return true;
}
