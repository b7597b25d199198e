// Finds where closed shells overlap, along a grid of upright rays.
import type { Vec3 } from '../math/vectors';
import type { Bounds } from './bounds';
import type { TriangleMesh } from './shape';

const RAYS = 128;
/** Where a ray stands in its cell: off the middle and the diagonals, which edges tend to cross. */
const OFFSET = [0.50137, 0.49719];

/** A ray's height as it passes a triangle, and 1 if it goes in or -1 if it comes out. */
type Crossing = readonly [y: number, step: number];

function crossingsOf(
  shells: readonly TriangleMesh[],
  { min }: Bounds,
  cell: readonly number[],
): Crossing[][] {
  const rays = Array.from({ length: RAYS * RAYS }, (): Crossing[] => []);
  for (const { positions, indices } of shells) {
    for (let at = 0; at < indices.length; at += 3) {
      const corners = [0, 1, 2].map((k) => 3 * indices[at + k]);
      const us = corners.map((i) => (positions[i] - min[0]) / cell[0] - OFFSET[0]);
      const vs = corners.map((i) => (positions[i + 2] - min[2]) / cell[1] - OFFSET[1]);
      for (let u = Math.ceil(Math.min(...us)); u <= Math.max(...us); u++) {
        for (let v = Math.ceil(Math.min(...vs)); v <= Math.max(...vs); v++) {
          const area = (i: number, j: number): number =>
            (us[i] - u) * (vs[j] - v) - (us[j] - u) * (vs[i] - v);
          const [a, b, c] = [area(1, 2), area(2, 0), area(0, 1)];
          if (a * b <= 0 || a * c <= 0) continue;
          const y =
            a * positions[corners[0] + 1] +
            b * positions[corners[1] + 1] +
            c * positions[corners[2] + 1];
          rays[u * RAYS + v].push([y / (a + b + c), Math.sign(a)]);
        }
      }
    }
  }
  return rays;
}

/** Calls `visit` for each stretch of a ray that the shells' summed volumes count too often, with the excess. */
export function forEachOverlap(
  shells: readonly TriangleMesh[],
  bounds: Bounds,
  visit: (from: Vec3, to: Vec3, volume: number) => void,
): void {
  if (shells.length < 2) return;
  const { min, max } = bounds;
  const cell = [0, 2].map((k) => (max[k] - min[k]) / RAYS);
  crossingsOf(shells, bounds, cell).forEach((crossings, ray) => {
    // One that met an edge exactly has missed a crossing.
    if (crossings.reduce((sum, [, step]) => sum + step, 0) !== 0) return;
    const x = min[0] + (Math.floor(ray / RAYS) + OFFSET[0]) * cell[0];
    const z = min[2] + ((ray % RAYS) + OFFSET[1]) * cell[1];
    let [depth, last] = [0, 0];
    for (const [y, step] of crossings.sort(([a], [b]) => a - b)) {
      const excess = depth > 0 ? depth - 1 : depth;
      if (excess !== 0) visit([x, last, z], [x, y, z], excess * (y - last) * cell[0] * cell[1]);
      [depth, last] = [depth + step, y];
    }
  });
}
