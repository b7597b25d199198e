import type { TriangleMesh } from './shape';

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
