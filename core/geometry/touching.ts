// Which solids touch, or as good as: a mortar joint counts. By separating axes, among faces' normals.
import { cached } from '../collections/cached';
import {
  add,
  combinePoses,
  cross,
  length,
  normalize,
  type Pose,
  rotate,
  subtract,
  UNIT_AXES,
  type Vec3,
  vec3At,
} from '../math/vectors';
import { type Bounds, boundsOf, meet } from './bounds';
import { heightFieldMesh } from './grid-mesh';
import { hullProperties } from './hull';
import { outerPoints } from './outer-points';
import { type ConvexShape, isConvex, type ShapeDef, type TriangleMesh } from './shape';
import { solidOf } from './solid';

export interface PlacedShape extends Pose {
  shape: ShapeDef;
}

/** In world space. */
interface Convex {
  owner: number;
  points: number[];
  normals: Vec3[];
  bounds: Bounds;
  /** In m: how far from it another may be, or below 0 how deep in it. */
  gap: number;
  isBox: boolean;
}

/** The gap is a fifth of a solid's thickness up to 2 cm, and a twenty-fifth of a thick one's. */
const gapFor = (thickness: number): number =>
  Math.min(thickness / 5, Math.max(0.02, thickness / 25));

function normalsOf(triangles: readonly (readonly Vec3[])[]): Vec3[] {
  const normals = triangles.map(([a, b, c]) => cross(subtract(b, a), subtract(c, a)));
  return normals.filter((normal) => length(normal) > 0).map(normalize);
}

const placedAt = (points: Float32Array, vertex: number, { position, rotation }: Pose): Vec3 =>
  add(position, rotate(vec3At(points, 3 * vertex), rotation));

function convexOf(shape: ConvexShape, pose: Pose, owner: number, own = outerPoints(shape)): Convex {
  const isBox = shape.type === 'box';
  const points = Array.from({ length: own.length / 3 }, (_, i) => placedAt(own, i, pose)).flat();
  const normals = isBox ? UNIT_AXES : normalsOf(hullProperties(own).triangles);
  return {
    ...{ owner, points, isBox },
    normals: normals.map((normal) => rotate(normal, pose.rotation)),
    bounds: boundsOf([points]),
    gap: gapFor(2 * solidOf(shape).innerRadius),
  };
}

function leavesAt({ shape, ...pose }: PlacedShape): PlacedShape[] {
  if (shape.type !== 'compound') return [{ shape, ...pose }];
  return shape.parts.map((part) => ({ shape: part.shape, ...combinePoses(pose, part) }));
}

function convexesOf(solids: readonly PlacedShape[]): Convex[] {
  // Equal primitives share their points, and so the hull that gives their normals.
  const known = new Map<string, Float32Array>();
  const pointsOf = (shape: ConvexShape): Float32Array =>
    shape.type === 'hull'
      ? outerPoints(shape)
      : cached(known, JSON.stringify(shape), () => outerPoints(shape));
  return solids.flatMap((solid, owner) =>
    leavesAt(solid).flatMap(({ shape, ...pose }) =>
      isConvex(shape) ? convexOf(shape, pose, owner, pointsOf(shape)) : [],
    ),
  );
}

function spanAlong(points: readonly number[], [x, y, z]: Vec3): [least: number, most: number] {
  let [least, most] = [Infinity, -Infinity];
  for (let at = 0; at < points.length; at += 3) {
    const height = x * points[at] + y * points[at + 1] + z * points[at + 2];
    if (height < least) least = height;
    if (height > most) most = height;
  }
  return [least, most];
}

function touch(a: Convex, b: Convex): boolean {
  const gap = Math.min(a.gap, b.gap);
  if (!meet(a.bounds, b.bounds, gap)) return false;
  const apart = (normal: Vec3): number => {
    const [ofA, ofB] = [spanAlong(a.points, normal), spanAlong(b.points, normal)];
    return Math.max(ofA[0] - ofB[1], ofB[0] - ofA[1]);
  };
  if ([a, b].some(({ normals }) => normals.some((normal) => apart(normal) > gap))) return false;
  // Boxes that meet only edge to edge, as diagonal neighbours in a grid do, have nothing to hold by.
  const meetsAtAnEdge = ({ isBox, normals }: Convex): boolean =>
    isBox && normals.filter((normal) => apart(normal) > -gap).length > 1;
  return !(meetsAtAnEdge(a) && meetsAtAnEdge(b));
}

/** For each solid, the places in the list of those that it touches. */
export function touchingAmong(solids: readonly PlacedShape[]): Set<number>[] {
  const convexes = convexesOf(solids);
  const { min, max } = boundsOf(convexes.map(({ points }) => points));
  const sides = subtract(max, min);
  const axis = Math.max(0, sides.indexOf(Math.max(...sides)));
  convexes.sort((a, b) => a.bounds.min[axis] - b.bounds.min[axis]);
  const touching = solids.map(() => new Set<number>());
  convexes.forEach((a, i) => {
    const end = a.bounds.max[axis] + a.gap;
    for (let k = i + 1; k < convexes.length && convexes[k].bounds.min[axis] <= end; k++) {
      const { owner } = convexes[k];
      if (owner === a.owner || touching[owner].has(a.owner) || !touch(a, convexes[k])) continue;
      touching[a.owner].add(owner);
      touching[owner].add(a.owner);
    }
  });
  return touching;
}

function* trianglesOf({ positions, indices }: TriangleMesh, pose: Pose): Generator<Convex> {
  for (let at = 0; at < indices.length; at += 3) {
    const corners = [0, 1, 2].map((k) => placedAt(positions, indices[at + k], pose));
    const [points, normals] = [corners.flat(), normalsOf([corners])];
    yield { owner: -1, points, normals, bounds: boundsOf(corners), gap: Infinity, isBox: false };
  }
}

function surfaceOf({ shape, ...pose }: PlacedShape): Iterable<Convex> {
  if (isConvex(shape)) return [{ ...convexOf(shape, pose, -1), gap: Infinity }];
  if (shape.type === 'heightField') return trianglesOf(heightFieldMesh(shape), pose);
  return shape.type === 'mesh' ? trianglesOf(shape, pose) : [];
}

/** The places in `solids` of those that touch any of `supports`, or that plainly reach into one. */
export function touchingAny(
  solids: readonly PlacedShape[],
  supports: readonly PlacedShape[],
  { mustOverlap = false } = {},
): Set<number> {
  const convexes = convexesOf(solids).map((one) =>
    mustOverlap ? { ...one, gap: -one.gap / 4 } : one,
  );
  const all = boundsOf(convexes.map(({ points }) => points));
  const widest = convexes.reduce((most, { gap }) => Math.max(most, gap), 0);
  const found = new Set<number>();
  for (const support of supports.flatMap(leavesAt)) {
    if (support.shape.type === 'plane') {
      const up = rotate([0, 1, 0], support.rotation);
      const [level] = spanAlong(support.position, up);
      for (const { points, gap, owner } of convexes)
        if (spanAlong(points, up)[0] <= level + gap) found.add(owner);
    }
    for (const other of surfaceOf(support)) {
      if (!meet(other.bounds, all, widest)) continue;
      for (const convex of convexes)
        if (!found.has(convex.owner) && touch(convex, other)) found.add(convex.owner);
    }
  }
  return found;
}
