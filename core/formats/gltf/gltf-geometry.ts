import type { Accessor, Primitive } from '@gltf-transform/core';
import { Matrix3, Matrix4 } from 'three';
import type { ModelPart } from '../../document/assets';
import { InputError } from '../../document/input-error';
import { allFinite, pick, transformPoints } from '../../geometry/meshes';
import { applySkin, type Influences } from './gltf-skin';

export type Geometry = Omit<ModelPart, 'object' | 'name' | 'material'>;

const [TRIANGLES, STRIP, FAN] = [4, 5, 6];
/** As many as three.js has. */
const MAX_UV_SETS = 4;
/** What stands for 1 in a normalised accessor, by component type. */
const FULL_SCALE: Partial<Record<number, number>> = {
  5120: 127,
  5121: 255,
  5122: 32_767,
  5123: 65_535,
};

/** None for points and lines. */
export function trianglesIn(primitive: Primitive): number {
  const positions = primitive.getAttribute('POSITION');
  const corners = positions ? (primitive.getIndices() ?? positions).getCount() : 0;
  const mode = primitive.getMode();
  if (mode === TRIANGLES) return Math.floor(corners / 3);
  return mode === STRIP || mode === FAN ? Math.max(0, corners - 2) : 0;
}

/** Of a strip or a fan. The largest index that its type can hold starts a new one. */
function unroll(corners: ArrayLike<number>, isFan: boolean, restart: number): Uint32Array {
  const indices = new Uint32Array(3 * (corners.length - 2));
  let [first, length] = [0, 0];
  for (let at = 0; at < corners.length; at++) {
    if (corners[at] === restart) first = at + 1;
    if (at < first + 2) continue;
    // Every other triangle of a strip runs the other way round.
    const isReversed = !isFan && (at - first) % 2 === 1;
    indices[length++] = corners[isFan ? first : at - 2];
    indices[length++] = corners[isReversed ? at : at - 1];
    indices[length++] = corners[isReversed ? at - 1 : at];
  }
  return indices.slice(0, length);
}

function triangleIndices(primitive: Primitive, vertexCount: number): Uint32Array {
  const given = primitive.getIndices();
  const corners = given
    ? new Uint32Array(given.getArray() as ArrayLike<number>)
    : new Uint32Array(vertexCount).map((_, i) => i);
  const mode = primitive.getMode();
  if (mode === TRIANGLES) return corners.subarray(0, 3 * trianglesIn(primitive));
  const largest = 256 ** (given?.getComponentSize() ?? 4) - 1;
  return unroll(corners, mode === FAN, largest < vertexCount ? -1 : largest);
}

/** Numbers only the vertices that are used, in place, and gives their old numbers. */
function renumber(indices: Uint32Array, vertexCount: number): number[] {
  const used: number[] = [];
  const countedFromOne = new Uint32Array(vertexCount);
  for (let at = 0; at < indices.length; at++) {
    const vertex = indices[at];
    if (vertex >= vertexCount) {
      throw new InputError(`a triangle uses vertex ${vertex}, but there are ${vertexCount}`);
    }
    indices[at] = (countedFromOne[vertex] ||= used.push(vertex)) - 1;
  }
  return used;
}

/** Undefined unless each of the vertices has `width` finite numbers. */
function floats(
  accessor: Accessor | null,
  width: number,
  vertices: number[],
): Float32Array | undefined {
  if (!accessor || accessor.getElementSize() < width) return undefined;
  const size = accessor.getElementSize();
  let values = pick(accessor.getArray() as ArrayLike<number>, size, vertices);
  if (size > width) values = values.filter((_, at) => at % size < width);
  const full = accessor.getNormalized() ? FULL_SCALE[accessor.getComponentType()] : undefined;
  if (full) values = values.map((value) => Math.max(-1, value / full));
  return allFinite(values) ? values : undefined;
}

/** The numbered attributes or pairs of them, as far as `read` finds them. */
function setsOf<T>(read: (set: number) => T | undefined, most = Infinity): T[] {
  const sets: T[] = [];
  for (let next; sets.length < most && (next = read(sets.length));) sets.push(next);
  return sets;
}

/** As the morph targets' `weights` shape it, and with what a skin would need. */
export function readUnskinned(
  primitive: Primitive,
  weights: readonly number[],
): { geometry: Geometry; readInfluences: () => Influences[] } {
  const vertexCount = primitive.getAttribute('POSITION')?.getCount() ?? 0;
  const indices = triangleIndices(primitive, vertexCount);
  const vertices = renumber(indices, vertexCount);
  function attribute(name: string, width: number): Float32Array | undefined {
    const values = floats(primitive.getAttribute(name), width, vertices);
    primitive.listTargets().forEach((target, i) => {
      const shifts = weights[i] ? floats(target.getAttribute(name), width, vertices) : undefined;
      if (values) shifts?.forEach((shift, at) => (values[at] += weights[i] * shift));
    });
    return values;
  }

  const positions = attribute('POSITION', 3);
  if (!positions) throw new InputError('a vertex is not a number (NaN or infinite)');
  const normals = attribute('NORMAL', 3);
  const readInfluences = (): Influences[] =>
    setsOf((set) => {
      const [joints, weights] = [attribute(`JOINTS_${set}`, 4), attribute(`WEIGHTS_${set}`, 4)];
      return joints && weights && { joints, weights };
    });
  const uvSets = setsOf((set) => attribute(`TEXCOORD_${set}`, 2), MAX_UV_SETS);
  const alphas = attribute('COLOR_0', 4)?.filter((_, at) => at % 4 === 3);
  const geometry = {
    positions,
    indices,
    normals,
    uvs: uvSets.at(0),
    extraUvs: uvSets.slice(1),
    colors: attribute('COLOR_0', 3),
    alphas: alphas?.some((alpha) => alpha < 1) ? alphas : undefined,
  };
  return { geometry, readInfluences };
}

/** In the pose that the morph targets' `weights` and a skin's `joints` give it. */
export function readGeometry(
  primitive: Primitive,
  weights: readonly number[],
  joints?: readonly Matrix4[],
): Geometry {
  const { geometry, readInfluences } = readUnskinned(primitive, weights);
  if (joints && applySkin(geometry, joints, readInfluences())) geometry.indices.reverse();
  return geometry;
}

function turnNormals(normals: Float32Array, matrix: Matrix4): Float32Array {
  const turn = new Matrix4().setFromMatrix3(new Matrix3().getNormalMatrix(matrix));
  const turned = transformPoints(normals, turn.elements);
  for (let at = 0; at < turned.length; at += 3) {
    const length = Math.sqrt(turned[at] ** 2 + turned[at + 1] ** 2 + turned[at + 2] ** 2) || 1;
    for (let k = 0; k < 3; k++) turned[at + k] /= length;
  }
  return turned;
}

export function placeGeometry(geometry: Geometry, matrix: Matrix4): Geometry {
  const positions = transformPoints(geometry.positions, matrix.elements);
  if (!allFinite(positions))
    throw new InputError("a node's transform is not a number (NaN or infinite)");
  const { indices, normals } = geometry;
  const determinant = matrix.determinant();
  return {
    ...geometry,
    positions,
    // A mirror would turn the surface inside out.
    indices: determinant < 0 ? indices.toReversed() : indices,
    normals: normals && determinant !== 0 ? turnNormals(normals, matrix) : undefined,
  };
}
