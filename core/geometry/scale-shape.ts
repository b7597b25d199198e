import type { ShapeDef } from './shape';
import { scale } from '../math/vectors';

export function scaleShape(shape: ShapeDef, by: number): ShapeDef {
  const scaleAll = (points: Float32Array): Float32Array => points.map((value) => value * by);
  switch (shape.type) {
    case 'box':
      return { ...shape, size: scale(shape.size, by) };
    case 'sphere':
      return { ...shape, radius: shape.radius * by };
    case 'capsule':
    case 'cylinder':
      return { ...shape, radius: shape.radius * by, height: shape.height * by };
    case 'hull':
      return { ...shape, points: scaleAll(shape.points) };
    case 'compound':
      return { ...shape, hulls: shape.hulls.map(scaleAll) };
    case 'mesh':
      return { ...shape, positions: scaleAll(shape.positions) };
    case 'plane':
      return shape;
  }
}
