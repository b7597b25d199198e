// Vertex data in the form that glTF insists on.
import { PlaneGeometry } from 'three';
import { clamp } from '../../../math/vectors';
import { type Surface, surfaceOf } from '../../../document/shape-surface';

export const planeSurface = (reach: number): Surface =>
  surfaceOf(new PlaneGeometry(2 * reach, 2 * reach).rotateX(-Math.PI / 2));

/** A normal without a direction, as degenerate triangles have, points up. */
export function unitNormals(normals: Float32Array): Float32Array<ArrayBuffer> {
  const units = new Float32Array(normals.length);
  for (let at = 0; at < normals.length; at += 3) {
    const size = Math.hypot(normals[at], normals[at + 1], normals[at + 2]);
    if (size > 0 && size < Infinity) {
      for (let i = at; i < at + 3; i++) units[i] = normals[i] / size;
    } else units[at + 1] = 1;
  }
  return units;
}

export const withinUnit = (value: number): number => clamp(value, 0, 1);
