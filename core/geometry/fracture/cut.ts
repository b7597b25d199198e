// Cuts any mesh into pieces: open, hollow, or made of parts that overlap.
import { cross, dot, lerp, subtract, type Vec3, vec3At } from '../../math/vectors';
import { boundsOf, meet } from '../bounds';
import { sizeOf } from '../closed-mesh';
import { hullVolume } from '../hull';
import { hullCorners } from '../hull-corners';
import { joinNeighbours } from '../join-hulls';
import type { TriangleMesh } from '../shape';
import { bond, type Island } from './bonds';
import { cellOf } from './cells';
import { clip, verticesOf } from './clip';
import { hullsOf } from './hulls';
import { islandsOf } from './islands';
import { type CutSettings, sitesFor } from './patterns';
import { type Origin, solidsOf } from './solids';
import type { Region } from './triangulate';

/** Triangles in one plane. */
export interface Facet {
  origin: Origin;
  /** Three for each triangle. */
  corners: Vec3[];
}

export interface MeshPiece {
  facets: Facet[];
  hulls: Float32Array[];
  volume: number;
  /** The places in the list of those that it is bonded to. */
  neighbours: number[];
}

/** As a share of the mesh's size: parts that are closer than this touch. */
const SLACK = 1e-4;
/** The empty room that a piece's hull may have, as a share of the whole's hull. */
const CONCAVITY = 0.01;
/** For all pieces together, so that they fit in one compound. */
const MOST_HULLS = 4096;

function volumeOf(facets: readonly Facet[], apex: Vec3): number {
  let sum = 0;
  for (const { corners } of facets) {
    for (let at = 0; at < corners.length; at += 3) {
      const [a, b, c] = [0, 1, 2].map((k) => subtract(corners[at + k], apex));
      sum += dot(a, cross(b, c));
    }
  }
  return sum / 6;
}

function toIsland(
  points: number[],
  regions: readonly Region<Origin>[],
  cell: number,
  tolerance: number,
): Island & { facets: Facet[] } {
  const facets = regions.map(({ origin, triangles }) => ({
    origin,
    corners: triangles.map((vertex) => vec3At(points, 3 * vertex)),
  }));
  const { min, max } = boundsOf([verticesOf(points, regions)]);
  const middle = lerp(min, max, 0.5);
  const volume = Math.abs(volumeOf(facets, middle));
  const caps = regions.flatMap((region) => {
    const { neighbour } = region.origin;
    if (neighbour === undefined) return [];
    return { neighbour, bounds: boundsOf([verticesOf(points, [region])]) };
  });
  return { cell, facets, middle, volume, caps, hulls: hullsOf(points, regions, volume, tolerance) };
}

/** The same for the same settings. None if the mesh has no volume. `onProgress` gets the share that is done. */
export function cutMesh(
  mesh: TriangleMesh,
  settings: CutSettings,
  onProgress?: (share: number) => void,
): MeshPiece[] {
  const { points, solids } = solidsOf(mesh);
  const outline = points.length > 0 ? hullCorners(new Float32Array(points)) : undefined;
  if (!outline) return [];
  const bounds = boundsOf([points]);
  const [slack, tolerance] = [SLACK * sizeOf(bounds), CONCAVITY * hullVolume(outline)];
  const meshes = solids.flatMap((solid) => solid.meshes);
  const sites = sitesFor(meshes, bounds, settings);

  const uncut = points.length;
  const islands = sites.points.flatMap((_, index) => {
    onProgress?.(index / sites.points.length);
    points.length = uncut;
    const cell = cellOf(sites, index, bounds);
    const faces = solids
      .filter((solid) => meet(solid.bounds, cell.bounds, slack))
      .flatMap((solid) => cell.walls.reduce((left, wall) => clip(points, left, wall), solid.faces));
    return islandsOf(points, faces, slack).map((regions) =>
      toIsland(points, regions, index, tolerance),
    );
  });

  const mostHulls = 2 ** Math.floor(Math.log2(MOST_HULLS / settings.pieces));
  return bond(islands, settings.pieces, slack).map(({ islands: own, volume, neighbours }) => ({
    facets: own.flatMap(({ facets }) => facets),
    hulls: joinNeighbours(
      own.flatMap(({ hulls }) => hulls),
      mostHulls,
    ),
    volume,
    neighbours,
  }));
}
