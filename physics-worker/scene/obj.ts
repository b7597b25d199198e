// Reads the geometry of a Wavefront OBJ file. three's loader would turn a bad number or index into
// NaN without a word, and would undo the shared vertices that tell an engine which edges are seams.
import { ShapeUtils, Vector2 } from 'three';
import type { TriangleMesh } from '../engine/defs';
import { add, cross, length, subtract, type Vec3, vec3At, ZERO } from '../engine/math';
import { InputError, within } from './input-error';
import { MAX_DISTANCE } from '../protocol/scene/schema';
import { splitLines } from './text';

export const MAX_TRIANGLES = 4_000_000;

function readCoordinate(word: string | undefined): number {
  if (word === undefined) throw new InputError('a vertex needs three numbers');
  const value = Number(word.replace(',', '.')); // Some exporters follow the system's decimal comma.
  if (Number.isNaN(value)) throw new InputError(`"${word.slice(0, 40)}" is not a number`);
  if (Math.abs(value) > MAX_DISTANCE) {
    throw new InputError(`${word} is further than the limit of ${MAX_DISTANCE} m from the origin`);
  }
  return value;
}

/** Faces count vertices from 1, or backwards from the last one so far. */
function readCorner(word: string, verticesSoFar: number): number {
  const number = Number(word.split('/', 1)[0]);
  if (!Number.isInteger(number) || number === 0 || number < -verticesSoFar) {
    throw new InputError(`"${word.slice(0, 40)}" is not a vertex number`);
  }
  return number > 0 ? number - 1 : verticesSoFar + number;
}

/** Twice the area, along the normal. */
function areaVector(points: readonly Vec3[]): Vec3 {
  const spokes = points.map((point) => subtract(point, points[0]));
  return spokes.slice(1).reduce((sum, spoke, i) => add(sum, cross(spokes[i], spoke)), ZERO);
}

/** Splits a face, which may be concave, into triangles. A face without area gives none. */
function triangulate(corners: readonly number[], positions: readonly number[]): readonly number[] {
  const points = corners.map((corner) => vec3At(positions, 3 * corner));
  const area = areaVector(points);
  if (length(area) < 1e-12) return [];
  if (corners.length === 3) return corners;

  const sizes = area.map(Math.abs);
  const flat = sizes.indexOf(Math.max(...sizes));
  const outline = points.map((point) => new Vector2(point[(flat + 1) % 3], point[(flat + 2) % 3]));
  return ShapeUtils.triangulateShape(outline, []).flatMap((triangle) =>
    triangle.map((i) => corners[i]),
  );
}

/** All objects and groups as one mesh. Materials, normals, lines and curves are passed over. */
export function readObj(text: string): TriangleMesh {
  const positions: number[] = [];
  const faces: { line: number; corners: number[] }[] = [];
  let carried = '';
  splitLines(text).forEach((content, index) => {
    const statement = (carried + content.split('#', 1)[0]).trim();
    // A backslash continues a statement, unless it only ends the name of a Windows folder.
    carried = /^[vf]\s.*\\$/.test(statement) ? `${statement.slice(0, -1)} ` : '';
    if (carried) return;
    const [keyword, ...words] = statement.split(/\s+/);
    within(`line ${index + 1}`, () => {
      if (keyword === 'v') positions.push(...[words[0], words[1], words[2]].map(readCoordinate));
      if (keyword !== 'f') return;
      if (words.length < 3) throw new InputError('a face needs at least three vertices');
      const corners = words.map((word) => readCorner(word, positions.length / 3));
      faces.push({ line: index + 1, corners });
    });
  });

  const vertexCount = positions.length / 3;
  const indices: number[] = [];
  for (const { line, corners } of faces) {
    const missing = corners.find((corner) => corner >= vertexCount);
    if (missing !== undefined) {
      throw new InputError(
        `line ${line}: the face uses vertex ${missing + 1}, but there are ${vertexCount}`,
      );
    }
    for (const index of triangulate(corners, positions)) indices.push(index);
    if (indices.length > 3 * MAX_TRIANGLES) {
      throw new InputError(`it has more than the limit of ${MAX_TRIANGLES} triangles`);
    }
  }
  if (indices.length === 0) throw new InputError('it has no faces with an area');
  return { positions: new Float32Array(positions), indices: new Uint32Array(indices) };
}
