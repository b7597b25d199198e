// The volume, centre of mass and inertia of the solid that closed shells enclose between them.
import { Matrix } from 'ml-matrix';
import { add, cross, dot, scale, subtract, type Vec3, vec3At, ZERO } from '../math/vectors';
import { boundsOf } from './bounds';
import type { ClosedShell } from './closed-mesh';
import { forEachOverlap } from './overlaps';
import { principalAxes } from './principal-axes';
import type { Bulk } from './shape';

export interface Moments {
  volume: number;
  centre: Vec3;
  /** The mean of r·rᵀ over the solid, with r from its centre. */
  spread: number[][];
}

/** The integrals of 1, r and r·rᵀ. */
class Integrals {
  volume = 0;
  readonly first = [0, 0, 0];
  readonly second = [0, 1, 2].map(() => [0, 0, 0]);

  /** A volume that lies all in one point. */
  add(point: Vec3, volume: number): void {
    this.volume += volume;
    for (let i = 0; i < 3; i++) {
      this.first[i] += volume * point[i];
      for (let j = 0; j < 3; j++) this.second[i][j] += volume * point[i] * point[j];
    }
  }

  /** Between a triangle and the origin. Its corners and its middle, so weighted, have its moments. */
  addTetrahedron(a: Vec3, b: Vec3, c: Vec3): void {
    const volume = dot(a, cross(b, c)) / 6;
    for (const corner of [a, b, c, ZERO]) this.add(corner, volume / 20);
    this.add(scale(add(a, add(b, c)), 1 / 4), (4 * volume) / 5);
  }
}

/** Exact, but for where shells overlap: that counts once, as sampled. Undefined without a volume. */
export function momentsOf(shells: readonly ClosedShell[]): Moments | undefined {
  const bounds = boundsOf(shells.map((shell) => shell.positions));
  const origin = scale(add(bounds.min, bounds.max), 0.5);
  const sums = new Integrals();
  for (const { positions, indices } of shells) {
    const corner = (at: number): Vec3 => subtract(vec3At(positions, 3 * indices[at]), origin);
    for (let at = 0; at < indices.length; at += 3)
      sums.addTetrahedron(corner(at), corner(at + 1), corner(at + 2));
  }
  forEachOverlap(shells, bounds, (from, to, volume) => {
    // The two points of Gauss's rule have a rod's moments.
    for (const share of [0.5 - Math.sqrt(1 / 12), 0.5 + Math.sqrt(1 / 12)])
      sums.add(subtract(add(from, scale(subtract(to, from), share)), origin), -volume / 2);
  });
  const { volume, first, second } = sums;
  if (!(volume > 0)) return undefined;
  const centre = scale(vec3At(first, 0), 1 / volume);
  const spread = second.map((row, i) => row.map((sum, j) => sum / volume - centre[i] * centre[j]));
  return { volume, centre: add(centre, origin), spread };
}

/** Of the solid after a column-major 4 × 4 matrix has moved, turned and stretched it. */
export function placedBulk({ volume, centre, spread }: Moments, matrix: readonly number[]): Bulk {
  const [x, y, z, shift] = [0, 4, 8, 12].map((at) => vec3At(matrix, at));
  const linear = new Matrix([x, y, z].map((axis) => [...axis])).transpose();
  const moved = linear.mmul(Matrix.columnVector([...centre])).to1DArray();
  return {
    volume: volume * Math.abs(dot(x, cross(y, z))),
    ...principalAxes(
      add(vec3At(moved, 0), shift),
      linear.mmul(new Matrix(spread)).mmul(linear.transpose()),
    ),
  };
}
