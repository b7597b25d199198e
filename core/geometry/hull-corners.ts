// Quickhull, stopped early: it always takes in the point that sticks out most, so the first
// hundred corners are a good outline, and the rest of a million points cost little.
import { cross, dot, length, normalize, subtract, type Vec3, vec3At } from '../math/vectors';
import { pick } from './meshes';

export const MAX_HULL_CORNERS = 100;

interface Face {
  corners: readonly [number, number, number];
  normal: Vec3;
  offset: number;
  /** The points beyond this face, the furthest of them, and how far that is. */
  outside: number[];
  furthest: number;
  reach: number;
}

function faceOf(points: Float32Array, ...corners: [number, number, number]): Face {
  const [a, b, c] = corners.map((corner) => vec3At(points, 3 * corner));
  const normal = normalize(cross(subtract(b, a), subtract(c, a)));
  return { corners, normal, offset: dot(normal, a), outside: [], furthest: -1, reach: 0 };
}

const heightOver = ({ normal, offset }: Face, points: Float32Array, i: number): number =>
  normal[0] * points[3 * i] +
  normal[1] * points[3 * i + 1] +
  normal[2] * points[3 * i + 2] -
  offset;

function furthestBy(points: Float32Array, distance: (point: Vec3) => number): [number, number] {
  let [best, most] = [0, -Infinity];
  for (let i = 0; i < points.length / 3; i++) {
    const next = distance(vec3At(points, 3 * i));
    if (next > most) [best, most] = [i, next];
  }
  return [best, most];
}

/** A large tetrahedron, and the distance that rounding hides. Undefined if the points are flat. */
function firstFaces(points: Float32Array): { faces: Face[]; tolerance: number } | undefined {
  const [a, magnitude] = furthestBy(points, length);
  const origin = vec3At(points, 3 * a);
  const [b, span] = furthestBy(points, (point) => length(subtract(point, origin)));
  const tolerance = 1e-5 * span + 2e-7 * magnitude;
  const along = normalize(subtract(vec3At(points, 3 * b), origin));
  const [c, width] = furthestBy(points, (point) => length(cross(along, subtract(point, origin))));
  if (!(width > tolerance)) return undefined;
  const base = faceOf(points, a, b, c);
  const [d, height] = furthestBy(points, (point) =>
    Math.abs(dot(base.normal, point) - base.offset),
  );
  if (!(height > tolerance)) return undefined;
  const [p, q] = heightOver(base, points, d) > 0 ? [c, b] : [b, c];
  const faces = [
    faceOf(points, a, p, q),
    faceOf(points, p, a, d),
    faceOf(points, q, p, d),
    faceOf(points, a, q, d),
  ];
  return { faces, tolerance };
}

/** At most `most` of the points, with nearly the same hull. Undefined if that is flat. */
export function hullCorners(
  points: Float32Array,
  most = MAX_HULL_CORNERS,
): Float32Array | undefined {
  const start = firstFaces(points);
  if (!start) return undefined;
  let { faces } = start;
  const assign = (point: number, candidates: readonly Face[]): void => {
    for (const face of candidates) {
      const height = heightOver(face, points, point);
      if (!(height > start.tolerance)) continue;
      face.outside.push(point);
      if (height > face.reach) [face.furthest, face.reach] = [point, height];
      return;
    }
  };
  for (let point = 0; point < points.length / 3; point++) assign(point, faces);

  for (let count = 4; count < most; count++) {
    const { furthest: apex } = faces.reduce((best, face) =>
      face.reach > best.reach ? face : best,
    );
    if (apex < 0) break;
    const isLit = (face: Face): boolean => heightOver(face, points, apex) > 1e-6 * start.tolerance;
    const lit = faces.filter(isLit);
    const edges = lit.flatMap(({ corners: [a, b, c] }) => [
      [a, b],
      [b, c],
      [c, a],
    ]);
    const cone = edges
      .filter(([from, to]) => !edges.some((other) => other[0] === to && other[1] === from))
      .map(([from, to]) => faceOf(points, from, to, apex));
    for (const face of lit) for (const point of face.outside) assign(point, cone);
    faces = [...faces.filter((face) => !isLit(face)), ...cone];
  }
  return pick(points, 3, [...new Set(faces.flatMap((face) => face.corners))]);
}
