// Puts a shape in the form that engines are given.
import { cached } from '../collections/cached';
import type { Motion } from './defs';
import { gridMesh } from '../geometry/grid-mesh';
import type { MeshShape, Part, PlaneShape, ShapeDef } from '../geometry/shape';

/** The widest that a plane can be as a sheet, in m. */
export const MAX_SHEET = 2000;
/** In m. Engines find contacts on larger triangles only roughly. */
const SHEET_CELL = 50;

function sheetOf({ size = [Infinity, Infinity], doubleSided }: PlaneShape): MeshShape {
  const [x, z] = size.map((side) => Math.min(side, MAX_SHEET));
  const { positions, indices } = gridMesh(1, Math.ceil(Math.max(x, z) / SHEET_CELL), () => 0);
  const stretched = positions.map((value, at) => value * (at % 3 === 0 ? x : z));
  return { type: 'mesh', positions: stretched, indices, oneSided: !doubleSided };
}

function partShape(shape: Part['shape'], isDynamic: boolean): Part['shape'] {
  if (shape.type === 'plane') return sheetOf(shape);
  return shape.type === 'mesh' && isDynamic ? { type: 'hull', points: shape.positions } : shape;
}

function convert(shape: ShapeDef, isDynamic: boolean): ShapeDef {
  if (shape.type === 'mesh' || (shape.type === 'plane' && (shape.size || shape.doubleSided)))
    return partShape(shape, isDynamic);
  if (shape.type !== 'compound') return shape;
  const parts = shape.parts.map((part) => ({ ...part, shape: partShape(part.shape, isDynamic) }));
  const isSame = parts.every((part, index) => part.shape === shape.parts[index].shape);
  return isSame ? shape : { ...shape, parts };
}

const converted = [new WeakMap<ShapeDef, ShapeDef>(), new WeakMap<ShapeDef, ShapeDef>()];

/**
 * A plane that has a size, two sides or a place in a compound becomes a mesh, and a dynamic body's
 * mesh its hull. The same object for as long as `shape` lives, and most often `shape` itself.
 */
export function collisionShape(shape: ShapeDef, motion: Motion): ShapeDef {
  const isDynamic = motion === 'dynamic';
  return cached(converted[Number(isDynamic)], shape, () => convert(shape, isDynamic));
}
