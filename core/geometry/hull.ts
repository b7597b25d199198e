import { Matrix } from 'ml-matrix';
import { Vector3 } from 'three';
import { ConvexHull } from 'three/addons/math/ConvexHull.js';
import { memoized } from '../collections/cached';
import { sumOf } from '../math/statistics';
import { add, cross, dot, scale, subtract, type Vec3, ZERO } from '../math/vectors';
import { type PrincipalAxes, principalAxes } from './principal-axes';

export interface HullProperties extends PrincipalAxes {
  volume: number;
  /** The mean of r·rᵀ over the solid, with r from its centre of mass. */
  secondMoment: Matrix;
  /** The points that lie on the hull. */
  corners: Vec3[];
  /** Its surface, anticlockwise as seen from outside. */
  triangles: Triangle[];
  /** The radius of the largest sphere about the centre of mass that fits inside. */
  innerRadius: number;
}

type Triangle = readonly [Vec3, Vec3, Vec3];

/** Under this many m³ a hull counts as flat. */
const MIN_VOLUME = 1e-12;

function wrap(points: Float32Array): { triangles: Triangle[]; corners: Vec3[] } {
  const corners = new Map<Vector3, Vec3>();
  const corner = ({ point }: { point: Vector3 }): Vec3 => {
    const position = corners.get(point) ?? point.toArray();
    corners.set(point, position);
    return position;
  };
  const vectors = Array.from({ length: points.length / 3 }, (_, i) =>
    new Vector3().fromArray(points, 3 * i),
  );
  const triangles = new ConvexHull()
    .setFromPoints(vectors)
    .faces.map(({ edge }): Triangle => [
      corner(edge.vertex),
      corner(edge.next.vertex),
      corner(edge.next.next.vertex),
    ]);
  return { triangles, corners: [...corners.values()] };
}

/** Of the tetrahedron between a triangle and the origin. */
const signedVolume = ([a, b, c]: Triangle): number => dot(a, cross(b, c)) / 6;
const cornerSum = ([a, b, c]: Triangle): Vec3 => add(a, add(b, c));

/** The mean of r·rᵀ over the solid that the triangles enclose. */
function secondMoment(triangles: readonly Triangle[], volume: number): Matrix {
  const sums = new Array<number>(9).fill(0);
  for (const triangle of triangles) {
    const [[a, b, c], all] = [triangle, cornerSum(triangle)];
    const weight = signedVolume(triangle) / (20 * volume);
    for (let i = 0; i < 3; i++)
      for (let j = 0; j < 3; j++)
        sums[3 * i + j] += (a[i] * a[j] + b[i] * b[j] + c[i] * c[j] + all[i] * all[j]) * weight;
  }
  return Matrix.from1DArray(3, 3, sums);
}

/** For points that are known not to be flat, however small their hull is. */
export const hullVolume = (points: Float32Array): number =>
  sumOf(wrap(points).triangles, signedVolume);

function measure(points: Float32Array): HullProperties {
  const flat = new RangeError('A hull needs at least four points that are not in one plane.');
  let hull;
  try {
    hull = wrap(points);
  } catch {
    throw flat; // The library has no check of its own for points on a line.
  }
  const volume = sumOf(hull.triangles, signedVolume);
  if (!(volume > MIN_VOLUME)) throw flat;

  const centre = hull.triangles.reduce(
    (sum, triangle) => add(sum, scale(cornerSum(triangle), signedVolume(triangle) / (4 * volume))),
    ZERO,
  );
  const centred = hull.triangles.map(([a, b, c]): Triangle => [
    subtract(a, centre),
    subtract(b, centre),
    subtract(c, centre),
  ]);
  const moment = secondMoment(centred, volume);
  const faceDistances = centred.map(([a, b, c]) => {
    const normal = cross(subtract(b, a), subtract(c, a));
    return dot(a, normal) / Math.hypot(...normal);
  });
  return {
    volume,
    ...principalAxes(centre, moment),
    secondMoment: moment,
    ...hull,
    innerRadius: faceDistances.reduce((least, next) => (next < least ? next : least), Infinity),
  };
}

/** The properties of the solid convex hull of some points. Throws if it is flat. */
export const hullProperties = memoized(measure);

export function hasVolume(points: Float32Array): boolean {
  try {
    return hullProperties(points).volume > 0;
  } catch {
    return false;
  }
}
