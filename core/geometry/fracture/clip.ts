// Cuts closed surfaces by planes, and caps them. A face is only a set of directed edges until the
// last cut is made, so a surface stays closed whatever its shape and however the numbers round.
import { cross, dot, scale, type Vec3, vec3At } from '../../math/vectors';

/** What lies further than `offset` along the unit `normal` is cut away. */
export interface Plane {
  normal: Vec3;
  offset: number;
}

/** A flat region, which may have holes or be in several parts. */
export interface Face<Origin extends { normal: Vec3 }> {
  /** Pairs of vertices in any order, each running anticlockwise as seen from outside. */
  edges: readonly number[];
  /** What it is a part of. */
  origin: Origin;
}

export const flipped = ({ normal, offset }: Plane): Plane => ({
  normal: scale(normal, -1),
  offset: -offset,
});

/** The edges of a polygon with these vertices. */
export const edgesAround = (vertices: readonly number[]): number[] =>
  vertices.flatMap((from, i) => [from, vertices[(i + 1) % vertices.length]]);

/** More vertices than any mesh has, so that two make one exact number. */
const PAIR = 2 ** 26;

/** What is left of `faces`, with a cap whose origin is `plane`. New vertices are added to `points`. */
export function clip<Origin extends { normal: Vec3 }>(
  points: number[],
  faces: readonly Face<Origin>[],
  plane: Plane & Origin,
): Face<Origin>[] {
  const [x, y, z] = plane.normal;
  const { offset } = plane;
  const heightOf = (vertex: number): number =>
    x * points[3 * vertex] + y * points[3 * vertex + 1] + z * points[3 * vertex + 2] - offset;

  const crossings = new Map<number, number>();
  function crossing(inside: number, outside: number): number {
    const known = crossings.get(inside * PAIR + outside);
    if (known !== undefined) return known;
    const share = heightOf(inside) / (heightOf(inside) - heightOf(outside));
    for (let k = 0; k < 3; k++)
      points.push((1 - share) * points[3 * inside + k] + share * points[3 * outside + k]);
    crossings.set(inside * PAIR + outside, points.length / 3 - 1);
    return points.length / 3 - 1;
  }

  const cap: number[] = [];
  function trim({ edges, origin }: Face<Origin>): Face<Origin> {
    const [kept, exits, entries]: number[][] = [[], [], []];
    for (let at = 0; at < edges.length; at += 2) {
      let [from, to] = [edges[at], edges[at + 1]];
      const [startsOutside, endsOutside] = [heightOf(from) > 0, heightOf(to) > 0];
      if (startsOutside && endsOutside) continue;
      if (startsOutside) entries.push((from = crossing(to, from)));
      else if (endsOutside) exits.push((to = crossing(from, to)));
      kept.push(from, to);
    }
    if (exits.length > 1) {
      const line = cross(origin.normal, plane.normal);
      const along = (vertex: number): number => dot(line, vec3At(points, 3 * vertex));
      for (const list of [exits, entries]) list.sort((a, b) => along(a) - along(b));
    }
    exits.forEach((exit, i) => {
      kept.push(exit, entries[i]);
      cap.push(entries[i], exit);
    });
    return { edges: kept, origin };
  }

  const left: Face<Origin>[] = [];
  for (const face of faces) {
    const { edges } = face;
    let outside = 0;
    for (let at = 0; at < edges.length; at += 2) if (heightOf(edges[at]) > 0) outside += 2;
    if (outside === 0) left.push(face);
    else if (outside < edges.length) left.push(trim(face));
  }
  if (cap.length > 0) left.push({ edges: cap, origin: plane });
  return left;
}

/** x, y and z of each vertex of the faces, once. */
export function verticesOf(
  points: readonly number[],
  faces: readonly { edges: readonly number[] }[],
): Float32Array {
  const used = new Set<number>();
  for (const { edges } of faces) for (const vertex of edges) used.add(vertex);
  const vertices = new Float32Array(3 * used.size);
  let at = 0;
  for (const vertex of used) for (let k = 0; k < 3; k++) vertices[at++] = points[3 * vertex + k];
  return vertices;
}
