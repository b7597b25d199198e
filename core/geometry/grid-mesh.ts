import { memoized } from '../collections/cached';
import type { HeightField, MeshShape, TriangleMesh } from './shape';

export type HeightAt = (x: number, z: number) => number;

/** A square landscape about the origin, `size` m wide, with two triangles a cell. */
export function gridMesh(size: number, cells: number, heightAt: HeightAt): TriangleMesh {
  const row = cells + 1;
  const positions = new Float32Array(3 * row * row);
  const indices = new Uint32Array(6 * cells * cells);
  for (let j = 0; j <= cells; j++) {
    for (let i = 0; i <= cells; i++) {
      const x = (i / cells - 0.5) * size;
      const z = (j / cells - 0.5) * size;
      const corner = j * row + i;
      positions.set([x, heightAt(x, z), z], 3 * corner);
      if (i === cells || j === cells) continue;
      const below = corner + row;
      indices.set([corner, below, corner + 1, corner + 1, below, below + 1], 6 * (j * cells + i));
    }
  }
  return { positions, indices };
}

export const samplesAcross = ({ heights }: HeightField): number => Math.sqrt(heights.length);

/** The same surface as triangles. The same object for as long as the field lives. */
export const heightFieldMesh = memoized((field: HeightField): MeshShape => {
  let next = 0;
  return {
    type: 'mesh',
    ...gridMesh(field.size, samplesAcross(field) - 1, () => field.heights[next++]),
  };
});
