import { hullProperties } from './hull';
import { pointLists } from './outer-points';
import type { ShapeDef, TriangleMesh } from './shape';

/** For showing a model's collider: a mesh for each of its parts. */
export function surfacesOf(shape: ShapeDef): TriangleMesh[] {
  if (shape.type === 'mesh') return [shape];
  return pointLists(shape).map((points) => {
    const positions = new Float32Array(hullProperties(points).triangles.flat(2));
    return { positions, indices: new Uint32Array(positions.length / 3).map((_, i) => i) };
  });
}
