// Takes a model's triangles, as artists make them, apart into connected surfaces.
import { distinctTriples, pick, weld } from './meshes';
import type { TriangleMesh } from './shape';

/** A connected surface, wound one way throughout. */
export interface Shell extends TriangleMesh {
  /** The edges of its holes as pairs of vertices, in the direction in which its triangles run. */
  rim: number[];
}

const nextCorner = (corner: number): number => corner + (corner % 3 === 2 ? -2 : 1);

/** Without seams, and without triangles that have no area or are another's back. */
function cleaned(mesh: TriangleMesh): TriangleMesh {
  const { positions, indices: vertexOf } = weld(mesh.positions);
  const indices = mesh.indices.map((vertex) => vertexOf[vertex]);
  const sorted = new Int32Array(indices);
  for (let at = 0; at < sorted.length; at += 3) sorted.subarray(at, at + 3).sort();
  const kept = distinctTriples(sorted).firsts.filter(
    (i) => sorted[3 * i] !== sorted[3 * i + 1] && sorted[3 * i + 1] !== sorted[3 * i + 2],
  );
  return {
    positions,
    indices: new Uint32Array(3 * kept.length).map(
      (_, at) => indices[3 * kept[Math.floor(at / 3)] + (at % 3)],
    ),
  };
}

/** For each corner, the number of the edge that starts there. */
function edgesOf(indices: Uint32Array): Uint32Array {
  const ends = new Int32Array(3 * indices.length);
  indices.forEach((from, corner) => {
    const to = indices[nextCorner(corner)];
    ends[3 * corner] = Math.min(from, to);
    ends[3 * corner + 1] = Math.max(from, to);
  });
  return distinctTriples(ends).ids;
}

/** For each corner, the other one that starts its edge. -1 unless exactly two triangles meet there. */
function twinsOf(indices: Uint32Array): Int32Array {
  const edges = edgesOf(indices);
  const [uses, sums] = [new Uint32Array(edges.length), new Uint32Array(edges.length)];
  edges.forEach((edge, corner) => {
    uses[edge]++;
    sums[edge] += corner;
  });
  return Int32Array.from(edges, (edge, corner) => (uses[edge] === 2 ? sums[edge] - corner : -1));
}

/** The edges that no triangle runs back along. */
function rimOf(indices: Uint32Array): number[] {
  const edges = edgesOf(indices);
  const direction = (corner: number): number =>
    Math.sign(indices[nextCorner(corner)] - indices[corner]);
  const balance = new Int32Array(edges.length);
  edges.forEach((edge, corner) => (balance[edge] += direction(corner)));
  const rim: number[] = [];
  edges.forEach((edge, corner) => {
    if (balance[edge] * direction(corner) <= 0) return;
    balance[edge] -= direction(corner);
    rim.push(indices[corner], indices[nextCorner(corner)]);
  });
  return rim;
}

function toShell(positions: Float32Array, corners: readonly number[]): Shell {
  const numbers = new Map<number, number>();
  const indices = Uint32Array.from(corners, (vertex) => {
    if (!numbers.has(vertex)) numbers.set(vertex, numbers.size);
    return numbers.get(vertex) ?? 0;
  });
  return { positions: pick(positions, 3, [...numbers.keys()]), indices, rim: rimOf(indices) };
}

/** Each is wound as most of its triangles were. */
export function shellsOf(mesh: TriangleMesh): Shell[] {
  const { positions, indices } = cleaned(mesh);
  const twins = twinsOf(indices);
  /** For each triangle that has been reached: 1 if it runs as its shell's first, and else -1. */
  const winding = new Int8Array(indices.length / 3);
  const shells: Shell[] = [];
  for (let first = 0; first < winding.length; first++) {
    if (winding[first] !== 0) continue;
    winding[first] = 1;
    const triangles = [first];
    for (const triangle of triangles) {
      for (let corner = 3 * triangle; corner < 3 * triangle + 3; corner++) {
        const neighbour = Math.floor(twins[corner] / 3);
        if (neighbour < 0 || winding[neighbour] !== 0) continue;
        winding[neighbour] =
          winding[triangle] * (indices[twins[corner]] === indices[corner] ? -1 : 1);
        triangles.push(neighbour);
      }
    }
    const most = triangles.reduce((sum, triangle) => sum + winding[triangle], 0) < 0 ? -1 : 1;
    const corners = triangles.flatMap((i) =>
      (winding[i] === most ? [0, 1, 2] : [2, 1, 0]).map((k) => indices[3 * i + k]),
    );
    shells.push(toShell(positions, corners));
  }
  return shells;
}
