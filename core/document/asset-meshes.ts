// Models and height maps as triangles to collide with. Equal arguments give the same object.
import { joinPoints, transformPoints, weld, writeNormal } from '../geometry/meshes';
import type { ShapeDef, TriangleMesh } from '../geometry/shape';
import type { Vec3 } from '../math/vectors';
import { assetCache } from './asset-cache';
import type { Heightmap, Model, Placement } from './assets';
import { type Bounds, modelBounds, placementMatrix, triangleCount } from './bounds';
import { InputError } from './input-error';
import { MAX_DISTANCE } from './schema';

/** Twice the area in m², under which a triangle has no normal to speak of. */
const MIN_DOUBLE_AREA = 1e-12;
/** Up to this many, a mesh is quick to build, and unlike a height field it is solid from below. */
const MAX_MESH_SAMPLES = 257 ** 2;

const terrains = assetCache<TriangleMesh>('terrains', 3); // Each can take a hundred megabytes.

export function checkReach({ min, max }: Bounds): void {
  const reach = Math.max(...[...min, ...max].map(Math.abs));
  if (reach <= MAX_DISTANCE) return;
  throw new InputError(
    `it reaches ${reach.toPrecision(3)} m from its origin, further than the limit of ${MAX_DISTANCE} m; use a smaller scale`,
  );
}

/** All parts as one mesh. Shared vertices tell an engine which edges are only seams. */
export function modelTerrain(model: Model, placement: Placement): TriangleMesh {
  return terrains(model, [placement.scale, placement.up], () => {
    checkReach(modelBounds(model, placement));
    const points = joinPoints(model.parts.map((part) => part.positions));
    const { positions, indices: vertexOf } = weld(
      transformPoints(points, placementMatrix(placement)),
    );
    const indices = new Uint32Array(3 * triangleCount(model));
    const normal = new Float64Array(3);
    let [count, first] = [0, 0];
    for (const part of model.parts) {
      for (let at = 0; at < part.indices.length; at += 3) {
        for (let k = 0; k < 3; k++) indices[count + k] = vertexOf[first + part.indices[at + k]];
        writeNormal(positions, indices[count], indices[count + 1], indices[count + 2], normal);
        if (normal[0] ** 2 + normal[1] ** 2 + normal[2] ** 2 > MIN_DOUBLE_AREA ** 2) count += 3;
      }
      first += part.positions.length / 3;
    }
    if (count === 0) throw new InputError('at this scale it has no faces with an area');
    return { positions, indices: count < indices.length ? indices.slice(0, count) : indices };
  });
}

/** Centred on the origin, with black at y = 0, white at the size's height, and the top row at -z. */
export function heightmapTerrain(map: Heightmap, size: Vec3): TriangleMesh {
  return terrains(map, size, () => {
    const { columns, rows, heights } = map;
    const positions = new Float32Array(3 * columns * rows);
    const indices = new Uint32Array(6 * (columns - 1) * (rows - 1));
    let at = 0;
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++) {
        const corner = row * columns + column;
        positions[3 * corner] = (column / (columns - 1) - 0.5) * size[0];
        positions[3 * corner + 1] = heights[corner] * size[1];
        positions[3 * corner + 2] = (row / (rows - 1) - 0.5) * size[2];
        if (column === columns - 1 || row === rows - 1) continue;
        const below = corner + columns;
        indices[at] = corner;
        indices[at + 1] = indices[at + 4] = below;
        indices[at + 2] = indices[at + 3] = corner + 1;
        indices[at + 5] = below + 1;
        at += 6;
      }
    }
    return { positions, indices };
  });
}

/** A large square map is a height field, which engines take many times faster than its triangles. */
export function heightmapShape(map: Heightmap, size: Vec3): ShapeDef {
  const { columns, rows, heights } = map;
  if (columns !== rows || size[0] !== size[2] || heights.length <= MAX_MESH_SAMPLES)
    return { type: 'mesh', ...heightmapTerrain(map, size) };
  return { type: 'heightField', size: size[0], heights: heights.map((height) => height * size[1]) };
}
