import { ShapeUtils, Vector2 } from 'three';
import { dot, rotate, rotationFromZ, type Vec3, vec3At } from '../../math/vectors';
import { edgesAround, type Face } from './clip';

/** A face that is all in one part. */
export interface Region<Origin extends { normal: Vec3 }> extends Face<Origin> {
  /** Three vertices each. */
  triangles: number[];
}

class Corner extends Vector2 {
  constructor(
    readonly vertex: number,
    x: number,
    y: number,
  ) {
    super(x, y);
  }
}

/** Two axes of a plane, which run anticlockwise about its normal. */
export function axesAcross(normal: Vec3): [Vec3, Vec3] {
  const turn = rotationFromZ(normal);
  return [rotate([1, 0, 0], turn), rotate([0, 1, 0], turn)];
}

function loopsOf(edges: readonly number[]): number[][] {
  const leaving = new Map<number, number[]>();
  for (let at = 0; at < edges.length; at += 2)
    if (!leaving.get(edges[at])?.push(edges[at + 1])) leaving.set(edges[at], [edges[at + 1]]);
  return [...leaving.keys()].flatMap((start) => {
    const loop: number[] = [];
    for (let to = leaving.get(start)?.pop(); to !== undefined; to = leaving.get(to)?.pop())
      loop.push(to);
    return loop.length > 2 ? [loop] : [];
  });
}

function surrounds(loop: readonly Corner[], { x, y }: Corner): boolean {
  const crossed = loop.filter((a, i) => {
    const b = loop[(i + 1) % loop.length];
    return a.y > y !== b.y > y && x < a.x + ((y - a.y) * (b.x - a.x)) / (b.y - a.y);
  });
  return crossed.length % 2 === 1;
}

function trianglesOf(outline: Corner[], holes: Corner[][]): number[] {
  const triangles = ShapeUtils.triangulateShape(outline, holes);
  // Only now: it drops the last corner of a loop that ends where it starts.
  const corners = [outline, ...holes].flat();
  return triangles.flatMap((numbers) => {
    const triangle = numbers.map((number) => corners[number]);
    if (ShapeUtils.isClockWise(triangle)) triangle.reverse();
    return triangle.map(({ vertex }) => vertex);
  });
}

/** For a face that is known to be convex. */
export function fanOf<Origin extends { normal: Vec3 }>(face: Face<Origin>): Region<Origin> {
  const { edges, origin } = face;
  const [apex] = edges;
  const triangles: number[] = [];
  for (let at = 2; at < edges.length; at += 2)
    if (edges[at + 1] !== apex) triangles.push(apex, edges[at], edges[at + 1]);
  return { edges, origin, triangles };
}

/** The parts of any face, each with its holes. */
export function regionsOf<Origin extends { normal: Vec3 }>(
  points: readonly number[],
  { edges, origin }: Face<Origin>,
): Region<Origin>[] {
  const [u, v] = axesAcross(origin.normal);
  const loops = loopsOf(edges).map((loop) => {
    const corners = loop.map((vertex) => {
      const point = vec3At(points, 3 * vertex);
      return new Corner(vertex, dot(point, u), dot(point, v));
    });
    return { corners, area: ShapeUtils.area(corners), holes: new Array<Corner[]>() };
  });
  const outlines = loops.filter(({ area }) => area > 0).sort((a, b) => a.area - b.area);
  for (const { corners, area } of loops) {
    if (area >= 0) continue;
    outlines
      .find((outline) => outline.area > -area && surrounds(outline.corners, corners[0]))
      ?.holes.push(corners);
  }
  return outlines.map(({ corners, holes }) => ({
    edges: [corners, ...holes].flatMap((loop) => edgesAround(loop.map(({ vertex }) => vertex))),
    origin,
    triangles: trianglesOf(corners, holes),
  }));
}
