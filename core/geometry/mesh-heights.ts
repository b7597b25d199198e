import type { Vec3 } from '../math/vectors';
import type { TriangleMesh } from './shape';

/** A point this far outside a triangle, as a share of it, still counts: edges must not leak. */
const SLACK = 1e-6;

/** The mesh's highest surface over or under each point, where it has one. One pass serves all. */
export function meshHeights(
  { positions, indices }: TriangleMesh,
  points: readonly Vec3[],
): (number | undefined)[] {
  const heights = points.map((): number | undefined => undefined);
  const byX = [...points.keys()].sort((a, b) => points[a][0] - points[b][0]);
  function firstFrom(x: number): number {
    let [low, high] = [0, byX.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (points[byX[middle]][0] < x) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  for (let at = 0; at < indices.length; at += 3) {
    const [a, b, c] = [3 * indices[at], 3 * indices[at + 1], 3 * indices[at + 2]];
    const [bx, bz] = [positions[b] - positions[a], positions[b + 2] - positions[a + 2]];
    const [cx, cz] = [positions[c] - positions[a], positions[c + 2] - positions[a + 2]];
    const area = bx * cz - cx * bz;
    const right = Math.max(positions[a], positions[b], positions[c]);
    let next = firstFrom(Math.min(positions[a], positions[b], positions[c]));
    for (; area !== 0 && next < byX.length && points[byX[next]][0] <= right; next++) {
      const i = byX[next];
      const [x, z] = [points[i][0] - positions[a], points[i][2] - positions[a + 2]];
      const [u, v] = [(x * cz - cx * z) / area, (bx * z - x * bz) / area];
      if (u < -SLACK || v < -SLACK || u + v > 1 + SLACK) continue;
      const y = (1 - u - v) * positions[a + 1] + u * positions[b + 1] + v * positions[c + 1];
      heights[i] = Math.max(y, heights[i] ?? y);
    }
  }
  return heights;
}
