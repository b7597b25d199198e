import { ShapeUtils, Vector2 } from 'three';
import { writeNormal } from '../../geometry/meshes';

const TRIANGLE = [0, 1, 2];
const QUAD = [0, 1, 2, 0, 2, 3];
const normal = new Float64Array(3);
const other = new Float64Array(3);

const agreement = (a: Float64Array, b: Float64Array): number =>
  a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

/**
 * Splits a face, which may be concave, into triangles that are wound as it is. They are given as
 * places in `vertices`. A face without area gives none.
 */
export function triangulate(
  vertices: readonly number[],
  positions: Float32Array,
): readonly number[] {
  writeNormal(positions, vertices[0], vertices[1], vertices[2], normal);
  for (let i = 3; i < vertices.length; i++) {
    writeNormal(positions, vertices[0], vertices[i - 1], vertices[i], other);
    if (vertices.length === 4 && agreement(normal, other) > 0) return QUAD;
    for (let k = 0; k < 3; k++) normal[k] += other[k];
  }
  if (agreement(normal, normal) === 0) return [];
  if (vertices.length === 3) return TRIANGLE;

  const sizes = [...normal].map(Math.abs);
  const flat = sizes.indexOf(Math.max(...sizes));
  const outline = vertices.map(
    (vertex) =>
      new Vector2(
        positions[3 * vertex + ((flat + 1) % 3)],
        positions[3 * vertex + ((flat + 2) % 3)],
      ),
  );
  return ShapeUtils.triangulateShape(outline, []).flatMap(([a, b, c]) => {
    writeNormal(positions, vertices[a], vertices[b], vertices[c], other);
    return agreement(normal, other) < 0 ? [a, c, b] : [a, b, c];
  });
}
