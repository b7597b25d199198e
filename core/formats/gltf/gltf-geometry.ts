import type { Accessor, Primitive } from '@gltf-transform/core';
import type { Transform } from '@gltf-transform/extensions';
import { Matrix3, Matrix4 } from 'three';
import type { ModelPart } from '../../document/assets';
import { InputError } from '../../document/input-error';
import { allFinite, pick, transformPoints } from '../../geometry/meshes';

export type Geometry = Omit<ModelPart, 'piece' | 'name' | 'material'>;

const [TRIANGLES, STRIP, FAN] = [4, 5, 6];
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

function triangleIndices(primitive: Primitive): Uint32Array {
  const given = primitive.getIndices()?.getArray() as ArrayLike<number> | undefined;
  const mode = primitive.getMode();
  const indices = new Uint32Array(3 * trianglesIn(primitive));
  for (let at = 0; at < indices.length; at++) {
    const triangle = Math.floor(at / 3);
    const corner = at % 3;
    let place = at;
    if (mode === FAN) place = corner === 0 ? 0 : triangle + corner;
    // Every other triangle of a strip runs the other way round.
    if (mode === STRIP) place = triangle + (triangle % 2 === 1 && corner > 0 ? 3 - corner : corner);
    indices[at] = given ? given[place] : place;
  }
  return indices;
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

/** Those of the colour texture, with its transform applied. */
function textureCoordinates(primitive: Primitive, vertices: number[]): Float32Array | undefined {
  const info = primitive.getMaterial()?.getBaseColorTextureInfo();
  const transform = info?.getExtension<Transform>('KHR_texture_transform');
  const set = transform?.getTexCoord() ?? info?.getTexCoord() ?? 0;
  const uvs = floats(primitive.getAttribute(`TEXCOORD_${set}`), 2, vertices);
  if (!uvs || !transform) return uvs;
  const [offset, scale] = [transform.getOffset(), transform.getScale()];
  const [cos, sin] = [Math.cos(transform.getRotation()), Math.sin(transform.getRotation())];
  for (let at = 0; at < uvs.length; at += 2) {
    const [u, v] = [uvs[at] * scale[0], uvs[at + 1] * scale[1]];
    uvs[at] = offset[0] + cos * u + sin * v;
    uvs[at + 1] = offset[1] - sin * u + cos * v;
  }
  return uvs;
}

export function readGeometry(primitive: Primitive): Geometry {
  const indices = triangleIndices(primitive);
  const vertices = renumber(indices, primitive.getAttribute('POSITION')?.getCount() ?? 0);
  const positions = floats(primitive.getAttribute('POSITION'), 3, vertices);
  if (!positions) throw new InputError('a vertex is not a number (NaN or infinite)');
  return {
    positions,
    indices,
    normals: floats(primitive.getAttribute('NORMAL'), 3, vertices),
    uvs: textureCoordinates(primitive, vertices),
    colors: floats(primitive.getAttribute('COLOR_0'), 3, vertices),
  };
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
