// Reads a Wavefront OBJ file. three's loader would turn a bad number or index into NaN without a
// word, and would make three vertices for every triangle.
import type { Model, ModelPart } from '../../document/assets';
import type { SourceFile } from '../files/file-store';
import { InputError } from '../../document/input-error';
import { allFinite, distinctTriples, pick } from '../../geometry/meshes';
import { limitImages } from '../files/images';
import { addMaterials } from './mtl';
import { NumberList } from '../files/number-list';
import { type FaceGroup, ObjStatements } from './obj-statements';
import { triangulate } from './polygon';

/** A vertex, a uv and a normal for each corner of each triangle. */
function triangleCorners(faces: Int32Array, positions: Float32Array): Int32Array {
  const corners = new NumberList(Int32Array);
  const vertices: number[] = [];
  const vertexCount = positions.length / 3;
  for (let at = 0; at < faces.length; at += 2 + 3 * vertices.length) {
    if (vertices.length !== faces[at + 1]) vertices.length = faces[at + 1];
    for (let i = 0; i < vertices.length; i++) {
      vertices[i] = faces[at + 2 + 3 * i];
      if (vertices[i] < vertexCount) continue;
      throw new InputError(
        `line ${faces[at]}: the face uses vertex ${vertices[i] + 1}, but there are ${vertexCount}`,
      );
    }
    for (const corner of triangulate(vertices, positions)) {
      for (let k = 0; k < 3; k++) corners.push(faces[at + 2 + 3 * corner + k]);
    }
  }
  return corners.values;
}

function toPart({ object, name, faces }: FaceGroup, file: ObjStatements): ModelPart {
  const corners = triangleCorners(faces.values, file.positions.values);
  const { ids, firsts } = distinctTriples(corners);
  const [vertices, uvs, normals] = [0, 1, 2].map((k) =>
    new Int32Array(firsts).map((corner) => corners[3 * corner + k]),
  );
  /** Left out unless every corner has one. */
  const attribute = (
    { values }: NumberList<Float32Array>,
    width: number,
    chosen: Int32Array,
  ): Float32Array | undefined =>
    chosen.every((index) => index >= 0 && width * index < values.length)
      ? pick(values, width, chosen)
      : undefined;
  const givenNormals = attribute(file.normals, 3, normals);
  return {
    object,
    name,
    positions: pick(file.positions.values, 3, vertices),
    indices: ids,
    normals: givenNormals && allFinite(givenNormals) ? givenNormals : undefined,
    uvs: attribute(file.uvs, 2, uvs),
    colors: attribute(file.colors, 3, vertices),
  };
}

/** A group counts as an object of its own. Lines, points and curves are passed over. */
export function readObj(source: SourceFile): Model {
  const file = new ObjStatements(source.bytes);
  const groups = [...file.groups.values()]
    .map((group) => ({ part: toPart(group, file), material: group.material }))
    .filter(({ part }) => part.indices.length > 0);
  if (groups.length === 0) throw new InputError('it has no faces with an area');

  const model: Model = { type: 'model', parts: [], materials: [], images: [], warnings: [] };
  const used = new Set(groups.map(({ material }) => material));
  const materials = addMaterials(model, source, file.libraries, used);
  model.parts = groups.map(({ part, material }) => ({
    ...part,
    material: materials.get(material),
  }));
  return limitImages(model);
}
