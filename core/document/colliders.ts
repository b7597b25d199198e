// What the engines collide with, made from models and height maps. Equal arguments give the same
// object, so that an engine builds each shape once.
import { compoundOfHulls } from '../geometry/compound';
import type { ShapeDef, TriangleMesh } from '../geometry/shape';
import { hullProperties } from '../geometry/hull';
import { subtract, type Vec3 } from '../math/vectors';
import type { Heightmap, Model, Placement } from './assets';
import { type Bounds, modelBounds, placementMatrix, triangleCount } from './bounds';
import { MAX_DISTANCE } from './schema';
import { hullCorners } from '../geometry/hull-corners';
import { joinNeighbours } from '../geometry/join-hulls';
import { InputError } from './input-error';
import { joinPoints, transformPoints, weld, writeNormal } from '../geometry/meshes';

export type Collider = 'box' | 'hull' | 'parts';

/** In m, as for any other shape. */
const MIN_SIZE = 0.001;
/** Twice the area in m², under which a triangle has no normal to speak of. */
const MIN_DOUBLE_AREA = 1e-12;

/** Remembers the last `size` results for each asset, for as long as the asset lives. */
function cache<T>(size = Infinity): (asset: object, key: readonly unknown[], make: () => T) => T {
  const results = new WeakMap<object, Map<string, T>>();
  return (asset, key, make) => {
    const known = results.get(asset) ?? new Map<string, T>();
    results.set(asset, known);
    const result = known.get(key.join()) ?? make();
    known.set(key.join(), result);
    if (known.size > size) known.delete([...known.keys()][0]);
    return result;
  };
}

const terrains = cache<TriangleMesh>(3); // Each can take a hundred megabytes.
const shapes = cache<ShapeDef>();
const unplacedHulls = cache<Float32Array[]>();

function checkReach({ min, max }: Bounds): void {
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
        indices.set([corner, below, corner + 1, corner + 1, below, below + 1], at);
        at += 6;
      }
    }
    return { positions, indices };
  });
}

function boxCorners(model: Model): Float32Array {
  const { min, max } = modelBounds(model, { scale: 1, up: 'y' });
  const corner = (bits: number): number[] =>
    min.map((low, axis) => (bits & (1 << axis) ? max[axis] : low));
  return new Float32Array([0, 1, 2, 3, 4, 5, 6, 7].flatMap(corner));
}

/** In the model's own space, without the flat ones. */
function hullsOf(model: Model, collider: Collider): Float32Array[] {
  if (collider === 'box') return hullCorners(boxCorners(model)) ? [boxCorners(model)] : [];
  const pieces = new Map<number, Float32Array[]>();
  for (const { piece, positions } of model.parts) {
    const key = collider === 'parts' ? piece : 0;
    const lists = pieces.get(key) ?? [];
    lists.push(positions);
    pieces.set(key, lists);
  }
  const hulls = [...pieces.values()].map((lists) => hullCorners(joinPoints(lists)));
  return joinNeighbours(hulls.filter((hull) => hull !== undefined));
}

function hasVolume(points: Float32Array): boolean {
  try {
    return hullProperties(points).volume > 0;
  } catch {
    return false;
  }
}

/** A solid for a body, about the model's own origin. */
export function modelShape(model: Model, placement: Placement, collider: Collider): ShapeDef {
  return shapes(model, [placement.scale, placement.up, collider], () => {
    const bounds = modelBounds(model, placement);
    checkReach(bounds);
    if (Math.max(...subtract(bounds.max, bounds.min)) < MIN_SIZE) {
      throw new InputError('it is less than 1 mm across; use a larger scale');
    }
    const hulls = unplacedHulls(model, [collider], () => hullsOf(model, collider))
      .map((points) => transformPoints(points, placementMatrix(placement)))
      .filter(hasVolume);
    if (hulls.length === 0) {
      throw new InputError(
        collider === 'parts'
          ? 'each of its parts is flat, and has no volume; try the "hull" collider, or use it as terrain'
          : 'it is flat, and has no volume; give it some thickness, or use it as terrain',
      );
    }
    if (collider === 'parts') return compoundOfHulls(hulls);
    return { type: 'hull', points: hulls[0] };
  });
}
