import type { Model, ModelPart } from '../../document/assets';
import { viewOf } from '../files/bytes';
import { InputError } from '../../document/input-error';
import { checkTriangleCount } from '../../document/limits';
import { allFinite, weld } from '../../geometry/meshes';
import { decodeText } from '../files/text';
import { NumberList } from '../files/number-list';
import { Scanner } from '../files/scanner';

const HEADER_BYTES = 84;
const TRIANGLE_BYTES = 50;
const NORMAL_BYTES = 12;

const declaredTriangles = (bytes: Uint8Array): number =>
  bytes.length < HEADER_BYTES ? Infinity : viewOf(bytes).getUint32(HEADER_BYTES - 4, true);

/** Many binary files start with "solid" too, but their count of triangles has a zero byte. */
function isText(bytes: Uint8Array): boolean {
  if (bytes.length === HEADER_BYTES + TRIANGLE_BYTES * declaredTriangles(bytes)) return false;
  const opening = decodeText(bytes.subarray(0, 2 * HEADER_BYTES));
  return /^\W*solid/i.test(opening) && !opening.includes('\0');
}

function readBinary(bytes: Uint8Array): ModelPart[] {
  const count = declaredTriangles(bytes);
  if (bytes.length < HEADER_BYTES + TRIANGLE_BYTES * count) {
    throw new InputError('it is cut off, or is not an STL file');
  }
  checkTriangleCount(count);
  const view = viewOf(bytes);
  const points = new Float32Array(9 * count);
  for (let triangle = 0; triangle < count; triangle++) {
    const start = HEADER_BYTES + TRIANGLE_BYTES * triangle + NORMAL_BYTES;
    for (let k = 0; k < 9; k++) points[9 * triangle + k] = view.getFloat32(start + 4 * k, true);
  }
  if (!allFinite(points)) throw new InputError('a vertex is not a number (NaN or infinite)');
  return count > 0 ? [{ object: 0, name: '', ...weld(points) }] : [];
}

/** Each solid is an object. */
function readText(bytes: Uint8Array): ModelPart[] {
  const scanner = new Scanner(bytes);
  const parts: ModelPart[] = [];
  const points = new NumberList(Float32Array);
  let [name, corners, triangles] = ['', 0, 0];
  while (scanner.nextLine()) {
    // Some exporters write "end facet" and "end solid".
    const isEnd = scanner.take('end');
    if (scanner.take('vertex')) {
      for (let k = 0; k < 3; k++) points.push(scanner.needNumber('a vertex needs three numbers'));
      corners++;
    } else if (scanner.take(isEnd ? 'facet' : 'endfacet')) {
      if (corners !== 3) scanner.fail(`a facet needs three vertices, not ${corners}`);
      corners = 0;
      checkTriangleCount(++triangles);
    } else if (!isEnd && scanner.take('solid')) {
      name = scanner.restOfLine();
    } else if (scanner.take(isEnd ? 'solid' : 'endsolid') && points.length > 0) {
      if (corners > 0) scanner.fail('"endfacet" is missing');
      parts.push({ object: parts.length, name, ...weld(points.values) });
      points.length = 0;
    }
  }
  if (points.length > 0) throw new InputError('it is cut off: "endsolid" is missing');
  return parts;
}

/** The file's normals are passed over: they are those of the faces, when they are right at all. */
export function readStl(bytes: Uint8Array): Model {
  const parts = isText(bytes) ? readText(bytes) : readBinary(bytes);
  if (parts.length === 0) throw new InputError('it has no triangles');
  return { type: 'model', parts, materials: [], images: [], warnings: [] };
}
