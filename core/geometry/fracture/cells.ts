// The Voronoi cells of a pattern's sites.
import {
  dot,
  length,
  lerp,
  multiply,
  normalize,
  subtract,
  type Vec3,
  vec3At,
} from '../../math/vectors';
import { type Bounds, boundsOf } from '../bounds';
import { clip, edgesAround, type Face, type Plane, verticesOf } from './clip';
import type { Sites } from './patterns';

interface Wall extends Plane {
  /** The cell beyond it. */
  neighbour: number;
}

export interface Cell {
  /** Nearest first. */
  walls: Wall[];
  bounds: Bounds;
}

type BoxFace = Face<{ normal: Vec3; neighbour?: number }>;

/** A corner's number has a bit for each axis. */
const BOX_FACES: readonly BoxFace[] = [
  { edges: edgesAround([0, 4, 6, 2]), origin: { normal: [-1, 0, 0] } },
  { edges: edgesAround([1, 3, 7, 5]), origin: { normal: [1, 0, 0] } },
  { edges: edgesAround([0, 1, 5, 4]), origin: { normal: [0, -1, 0] } },
  { edges: edgesAround([2, 6, 7, 3]), origin: { normal: [0, 1, 0] } },
  { edges: edgesAround([0, 2, 3, 1]), origin: { normal: [0, 0, -1] } },
  { edges: edgesAround([4, 5, 7, 6]), origin: { normal: [0, 0, 1] } },
];

/** The cell of one site, as far as it lies in `box`. */
export function cellOf({ points: sites, weights }: Sites, own: number, box: Bounds): Cell {
  const site = sites[own];
  const fromSite = (point: Vec3): Vec3 => multiply(subtract(point, site), weights);
  const points = Array.from({ length: 24 }, (_, at) =>
    (Math.floor(at / 3) >> (at % 3)) & 1 ? box.max[at % 3] : box.min[at % 3],
  );
  const reachOf = (faces: readonly BoxFace[]): number =>
    Math.max(
      ...faces.flatMap(({ edges }) => edges.map((v) => length(fromSite(vec3At(points, 3 * v))))),
    );

  const others = sites
    .map((other, neighbour) => ({ other, neighbour, distance: length(fromSite(other)) }))
    .filter(({ distance }) => distance > 0)
    .sort((a, b) => a.distance - b.distance);
  const walls: Wall[] = [];
  let [faces, reach] = [BOX_FACES, Infinity];
  for (const { other, neighbour, distance } of others) {
    if (distance / 2 > reach) break;
    const normal = normalize(multiply(fromSite(other), weights));
    const wall = { normal, offset: dot(normal, lerp(site, other, 0.5)), neighbour };
    faces = clip(points, faces, wall);
    if (faces.at(-1)?.origin !== wall) continue;
    walls.push(wall);
    reach = reachOf(faces);
  }
  return {
    walls: walls.filter((wall) => faces.some(({ origin }) => origin === wall)),
    bounds: boundsOf([verticesOf(points, faces)]),
  };
}
