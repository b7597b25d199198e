// The closed surfaces that are cut in place of a mesh, and which of its triangles their faces show.
import { groupBy } from '../../collections/group-by';
import { cross, subtract, type Vec3, vec3At } from '../../math/vectors';
import { type Bounds, boundsOf, holds } from '../bounds';
import { type ClosedShell, closeMesh, sizeOf } from '../closed-mesh';
import { signedVolume } from '../meshes';
import type { TriangleMesh } from '../shape';
import { edgesAround, type Face } from './clip';

/** A triangle of the mesh, as a face shows it. */
interface Source {
  triangle: number;
  /** The mesh's vertex at each of the face's corners. */
  vertices: number[];
  /** Whether the two run opposite ways. */
  isReversed: boolean;
  /** Whether the face is the back of a sheet that was given a thickness. */
  isBack: boolean;
}

export interface Origin {
  /** Outwards, of any length. */
  normal: Vec3;
  /** Of a triangle of the solid. A cap has none. */
  corners?: readonly Vec3[];
  /** None where a hole was closed, and two where the mesh has a back of its own. */
  sources?: readonly Source[];
  /** The cell beyond a cap. */
  neighbour?: number;
}

/** A closed surface with its cavities. Solids may overlap each other. */
export interface Solid {
  meshes: TriangleMesh[];
  faces: Face<Origin>[];
  bounds: Bounds;
}

/** Vertices are moved by up to a millionth of the mesh's size. */
const GRID_BITS = 20;

const nameOf = (point: Vec3): string => point.join();
const keyOf = (corners: readonly Vec3[]): string => corners.map(nameOf).sort().join(' ');
const verticesAt = ({ indices }: TriangleMesh, triangle: number): number[] => [
  ...indices.subarray(3 * triangle, 3 * triangle + 3),
];
const cornersOf = ({ positions }: TriangleMesh, vertices: readonly number[]): Vec3[] =>
  vertices.map((vertex) => vec3At(positions, 3 * vertex));

/** Gives the search for the mesh's triangles that have these corners. */
function sourcesIn(mesh: TriangleMesh): (corners: readonly Vec3[], isBack: boolean) => Source[] {
  const triangles = groupBy(new Array<number>(mesh.indices.length / 3).keys(), (triangle) =>
    keyOf(cornersOf(mesh, verticesAt(mesh, triangle))),
  );
  return (corners, isBack) =>
    (triangles.get(keyOf(corners)) ?? []).map((triangle) => {
      const own = verticesAt(mesh, triangle);
      const places = cornersOf(mesh, own);
      const order = corners.map((corner) =>
        places.findIndex((place) => place.every((value, k) => value === corner[k])),
      );
      const isReversed = order[1] !== (order[0] + 1) % 3;
      return { triangle, vertices: order.map((k) => own[k]), isReversed, isBack };
    });
}

/** A vessel that was modelled as one sheet breaks as its wall, and not as if it were full. */
function surfaceOf(shell: ClosedShell): TriangleMesh & { isSheet?: boolean } {
  if (!shell.wall) return shell;
  const { positions, indices } = shell.wall;
  const isInsideOut = signedVolume(shell.wall) < 0;
  return { positions, indices: isInsideOut ? indices.toReversed() : indices, isSheet: true };
}

/** The two sides of a seam often differ by a rounding error, which would leave a ring or a vase open. */
function snapped({ positions, indices }: TriangleMesh): TriangleMesh {
  const grid = 2 ** (Math.round(Math.log2(sizeOf(boundsOf([positions])) || 1)) - GRID_BITS);
  return { positions: positions.map((value) => grid * Math.round(value / grid)), indices };
}

/** The faces' vertices are numbers in `points`. */
export function solidsOf(given: TriangleMesh): { points: number[]; solids: Solid[] } {
  const mesh = snapped(given);
  const sourcesAt = sourcesIn(mesh);
  const points: number[] = [];

  function facesOf(surface: ReturnType<typeof surfaceOf>): Face<Origin>[] {
    const first = points.length / 3;
    for (const value of surface.positions) points.push(value);
    // The second half of a sheet's vertices lie behind the first.
    const half = surface.isSheet ? surface.positions.length / 6 : Infinity;
    return Array.from({ length: surface.indices.length / 3 }, (_, triangle) => {
      const vertices = verticesAt(surface, triangle);
      const corners = cornersOf(surface, vertices);
      const isBack = vertices.every((vertex) => vertex >= half);
      const front = vertices.map((vertex) => (isBack ? vertex - half : vertex));
      const sources = sourcesAt(cornersOf(surface, front), isBack);
      const normal = cross(subtract(corners[1], corners[0]), subtract(corners[2], corners[0]));
      const edges = edgesAround(vertices.map((vertex) => first + vertex));
      return { edges, origin: { normal, corners, sources } };
    });
  }

  const shells = closeMesh(mesh);
  const hosts = shells.filter(({ volume }) => volume > 0);
  const cavities = groupBy(
    shells.filter(({ volume }) => volume < 0),
    (cavity) => hosts.findLast((host) => holds(host.bounds, cavity.bounds)),
  );
  const solids = hosts.map((host) => {
    const meshes = [host, ...(cavities.get(host) ?? [])].map(surfaceOf);
    return { meshes, faces: meshes.flatMap(facesOf), bounds: boundsOf([meshes[0].positions]) };
  });
  return { points, solids };
}
