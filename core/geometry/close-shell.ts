// The two ways to make a solid of a surface with holes.
import { add, scale, vec3At, ZERO } from '../math/vectors';
import { joinPoints, vertexNormals } from './meshes';
import type { TriangleMesh } from './shape';
import type { Shell } from './shells';

/** For each hole, the places in `rim` of its edges. */
function holesOf(rim: readonly number[]): number[][] {
  const leaving = new Map<number, number[]>();
  for (let at = 0; at < rim.length; at += 2)
    leaving.set(rim[at], [...(leaving.get(rim[at]) ?? []), at]);
  const holes: number[][] = [];
  for (const start of leaving.keys()) {
    const hole: number[] = [];
    for (let at = leaving.get(start)?.pop(); at !== undefined; at = leaving.get(rim[at + 1])?.pop())
      hole.push(at);
    if (hole.length > 0) holes.push(hole);
  }
  return holes;
}

function joinIndices(own: Uint32Array, added: readonly number[]): Uint32Array {
  const indices = new Uint32Array(own.length + added.length);
  indices.set(own);
  indices.set(added, own.length);
  return indices;
}

/** Spans each hole with a fan about its middle. The new triangles come last. */
export function capped({ positions, indices, rim }: Shell): TriangleMesh {
  const holes = holesOf(rim);
  const middles = holes.flatMap((hole) =>
    hole.reduce(
      (sum, at) => add(sum, scale(vec3At(positions, 3 * rim[at]), 1 / hole.length)),
      ZERO,
    ),
  );
  const fans = holes.flatMap((hole, i) =>
    hole.flatMap((at) => [rim[at + 1], rim[at], positions.length / 3 + i]),
  );
  return {
    positions: joinPoints([positions, new Float32Array(middles)]),
    indices: joinIndices(indices, fans),
  };
}

/** A wall of this thickness behind the surface. */
export function thickened({ positions, indices, rim }: Shell, thickness: number): TriangleMesh {
  const count = positions.length / 3;
  const normals = vertexNormals({ positions, indices });
  const behind = positions.map((value, at) => value - thickness * normals[at]);

  const added = Array.from(indices.toReversed(), (vertex) => vertex + count);
  for (let at = 0; at < rim.length; at += 2) {
    const [from, to] = [rim[at], rim[at + 1]];
    added.push(to, from, from + count, to, from + count, to + count);
  }
  return { positions: joinPoints([positions, behind]), indices: joinIndices(indices, added) };
}
