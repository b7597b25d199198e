// Finds what closed shells enclose and where they overlap, along a grid of upright rays.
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
  across: number,
): Crossing[][] {
  const rays = Array.from({ length: across * across }, (): Crossing[] => []);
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
          rays[u * across + v].push([y / (a + b + c), Math.sign(a)]);
        }
      }
    }
  }
  return rays;
}

/**
 * Calls `visit` for each stretch between two crossings of `across` × `across` rays, with how many
 * shells it is in, and the sides of its ray's cell.
 */
export function forEachStretch(
  shells: readonly TriangleMesh[],
  bounds: Bounds,
  across: number,
  visit: (from: Vec3, to: Vec3, depth: number, cell: readonly number[]) => void,
): void {
  const { min, max } = bounds;
  const cell = [0, 2].map((k) => (max[k] - min[k]) / across);
  crossingsOf(shells, bounds, cell, across).forEach((crossings, ray) => {
    // One that met an edge exactly has missed a crossing.
    if (crossings.reduce((sum, [, step]) => sum + step, 0) !== 0) return;
    const x = min[0] + (Math.floor(ray / across) + OFFSET[0]) * cell[0];
    const z = min[2] + ((ray % across) + OFFSET[1]) * cell[1];
    let [depth, last] = [0, 0];
    for (const [y, step] of crossings.sort(([a], [b]) => a - b)) {
      if (depth !== 0) visit([x, last, z], [x, y, z], depth, cell);
      [depth, last] = [depth + step, y];
    }
  });
}

/** Calls `visit` for each stretch of a ray that the shells' summed volumes count too often, with the excess. */
export function forEachOverlap(
  shells: readonly TriangleMesh[],
  bounds: Bounds,
  visit: (from: Vec3, to: Vec3, volume: number) => void,
): void {
  if (shells.length < 2) return;
  forEachStretch(shells, bounds, RAYS, (from, to, depth, cell) => {
    const excess = depth > 0 ? depth - 1 : depth;
    if (excess !== 0) visit(from, to, excess * (to[1] - from[1]) * cell[0] * cell[1]);
  });
}
