import {
  BufferAttribute,
  BufferGeometry,
  Color,
  DoubleSide,
  MathUtils,
  MeshLambertMaterial,
} from 'three';
import type { TriangleMesh } from '../../../../core/contracts/sandbox/messages';
import { terrainColor } from '../../../../core/document/terrain-colors';
import { vertexNormals } from '../../../../core/geometry/meshes';
import type { Model } from '../../../viewport/bodies';

/** Up to this many triangles, each has a colour of its own. More would be too small to tell apart. */
const FACETED_TRIANGLES = 100_000;

export function geometryOfMesh({ positions, indices }: TriangleMesh): BufferGeometry {
  return new BufferGeometry()
    .setAttribute('position', new BufferAttribute(positions, 3))
    .setIndex(new BufferAttribute(indices, 1));
}

/** The very triangles that bodies land on, coloured by slope and by `bandHeight` of their height. */
export function landModel(mesh: TriangleMesh, bandHeight: (y: number) => number): Model {
  const isFaceted = mesh.indices.length / 3 <= FACETED_TRIANGLES;
  const geometry = isFaceted ? geometryOfMesh(mesh).toNonIndexed() : geometryOfMesh(mesh);
  if (isFaceted) geometry.computeVertexNormals();
  else geometry.setAttribute('normal', new BufferAttribute(vertexNormals(mesh), 3)); // Many times faster.

  const { position, normal } = geometry.attributes;
  const corners = isFaceted ? 3 : 1;
  const colors = new Float32Array(3 * position.count);
  const color = new Color();
  for (let first = 0; first < position.count; first += corners) {
    let height = 0;
    for (let i = first; i < first + corners; i++) height += position.getY(i) / corners;
    terrainColor(bandHeight(height), Math.acos(Math.min(1, Math.abs(normal.getY(first)))), color);
    if (isFaceted) color.multiplyScalar(0.97 + 0.06 * MathUtils.seededRandom(first));
    for (let i = first; i < first + corners; i++) color.toArray(colors, 3 * i);
  }
  geometry.setAttribute('color', new BufferAttribute(colors, 3));
  return { geometry, material: new MeshLambertMaterial({ vertexColors: true, side: DoubleSide }) };
}
