// Work on vertices and triangles by the million, so nothing here makes an object for each.
import { sumOf } from '../math/statistics';
import type { TriangleMesh } from './shape';

/** Numbers the distinct triples as they first appear. `firsts` says where each one does. */
export function distinctTriples(triples: Int32Array): { ids: Uint32Array; firsts: Uint32Array } {
  const count = triples.length / 3;
  const mask = 2 ** Math.ceil(Math.log2(1.3 * count + 2)) - 1;
  const table = new Int32Array(mask + 1).fill(-1);
  const ids = new Uint32Array(count);
  const firsts = new Uint32Array(count);
  let distinct = 0;
  for (let i = 0; i < count; i++) {
    const a = triples[3 * i];
    const b = triples[3 * i + 1];
    const c = triples[3 * i + 2];
    let slot = mix(mix(mix(a) + b) + c) & mask;
    for (; table[slot] >= 0; slot = (slot + 1) & mask) {
      const at = 3 * table[slot];
      if (triples[at] === a && triples[at + 1] === b && triples[at + 2] === c) break;
    }
    if (table[slot] < 0) {
      table[slot] = i;
      firsts[distinct] = i;
      ids[i] = distinct++;
    } else ids[i] = ids[table[slot]];
  }
  return { ids, firsts: firsts.subarray(0, distinct) };
}

function mix(bits: number): number {
  const spread = Math.imul(bits ^ (bits >>> 16), 0x9e3779b1);
  return spread ^ (spread >>> 15);
}

/** The chosen entries of a list whose entries are `width` numbers each. */
export function pick(
  values: ArrayLike<number>,
  width: number,
  chosen: ArrayLike<number>,
): Float32Array {
  const picked = new Float32Array(width * chosen.length);
  for (let i = 0; i < chosen.length; i++) {
    for (let k = 0; k < width; k++) picked[width * i + k] = values[width * chosen[i] + k];
  }
  return picked;
}

/** Makes equal points one vertex. `indices` has the vertex of each point. */
export function weld(points: Float32Array): TriangleMesh {
  const unsigned = new Float32Array(points.length);
  for (let at = 0; at < points.length; at++) unsigned[at] = points[at] + 0; // -0 has other bits.
  const { ids, firsts } = distinctTriples(new Int32Array(unsigned.buffer));
  return { positions: pick(unsigned, 3, firsts), indices: ids };
}

/** Writes the cross product of two sides of a triangle of vertices: twice its area, as a normal. */
export function writeNormal(
  p: ArrayLike<number>,
  a: number,
  b: number,
  c: number,
  out: Float64Array,
): void {
  const ux = p[3 * b] - p[3 * a];
  const uy = p[3 * b + 1] - p[3 * a + 1];
  const uz = p[3 * b + 2] - p[3 * a + 2];
  const vx = p[3 * c] - p[3 * a];
  const vy = p[3 * c + 1] - p[3 * a + 1];
  const vz = p[3 * c + 2] - p[3 * a + 2];
  out[0] = uy * vz - uz * vy;
  out[1] = uz * vx - ux * vz;
  out[2] = ux * vy - uy * vx;
}

/** Through a column-major 4 × 4 matrix. */
export function transformPoints(points: Float32Array, m: readonly number[]): Float32Array {
  const moved = new Float32Array(points.length);
  for (let at = 0; at < points.length; at += 3) {
    for (let k = 0; k < 3; k++) {
      moved[at + k] =
        m[k] * points[at] + m[4 + k] * points[at + 1] + m[8 + k] * points[at + 2] + m[12 + k];
    }
  }
  return moved;
}

export function joinPoints(lists: readonly Float32Array[]): Float32Array {
  if (lists.length === 1) return lists[0];
  const joined = new Float32Array(sumOf(lists, (list) => list.length));
  let at = 0;
  for (const list of lists) {
    joined.set(list, at);
    at += list.length;
  }
  return joined;
}

export function allFinite(numbers: Float32Array): boolean {
  for (let at = 0; at < numbers.length; at++) if (!Number.isFinite(numbers[at])) return false;
  return true;
}

export function joinMeshes(meshes: readonly TriangleMesh[]): TriangleMesh {
  const indices = new Uint32Array(sumOf(meshes, (mesh) => mesh.indices.length));
  let [at, first] = [0, 0];
  for (const mesh of meshes) {
    for (const vertex of mesh.indices) indices[at++] = first + vertex;
    first += mesh.positions.length / 3;
  }
  return { positions: joinPoints(meshes.map((mesh) => mesh.positions)), indices };
}

/** Of a closed mesh. Negative if it is inside out. */
export function signedVolume({ positions: p, indices }: TriangleMesh): number {
  const normal = new Float64Array(3);
  let sum = 0;
  for (let at = 0; at < indices.length; at += 3) {
    writeNormal(p, indices[at], indices[at + 1], indices[at + 2], normal);
    for (let k = 0; k < 3; k++) sum += normal[k] * (p[3 * indices[at] + k] - p[k]);
  }
  return sum / 6;
}

/** Of length 1, weighted by the triangles' areas. Zero where those cancel out. */
export function vertexNormals({ positions, indices }: TriangleMesh): Float32Array {
  const normals = new Float32Array(positions.length);
  const normal = new Float64Array(3);
  for (let at = 0; at < indices.length; at += 3) {
    writeNormal(positions, indices[at], indices[at + 1], indices[at + 2], normal);
    for (let corner = at; corner < at + 3; corner++)
      for (let k = 0; k < 3; k++) normals[3 * indices[corner] + k] += normal[k];
  }
  for (let at = 0; at < normals.length; at += 3) {
    const size = Math.sqrt(normals[at] ** 2 + normals[at + 1] ** 2 + normals[at + 2] ** 2) || 1;
    for (let k = 0; k < 3; k++) normals[at + k] /= size;
  }
  return normals;
}
