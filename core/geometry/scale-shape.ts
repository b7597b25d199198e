import type { Bulk, ShapeDef } from './shape';
import { scale, scalePose } from '../math/vectors';

const scaleBulk = ({ volume, frame, unitInertia }: Bulk, by: number): Bulk => ({
  volume: volume * by ** 3,
  frame: scalePose(frame, by),
  unitInertia: scale(unitInertia, by ** 2),
});

/** An empty shape has no size to change. */
export function scaleShape<Shape extends ShapeDef>(shape: Shape, by: number): Shape {
  const scaleAll = (points: Float32Array): Float32Array => points.map((value) => value * by);
  switch (shape.type) {
    case 'box':
      return { ...shape, size: scale(shape.size, by) };
    case 'sphere':
      return { ...shape, radius: shape.radius * by };
    case 'capsule':
    case 'cylinder':
      return { ...shape, radius: shape.radius * by, height: shape.height * by };
    case 'taperedCapsule':
    case 'taperedCylinder':
      return {
        ...shape,
        radiusTop: shape.radiusTop * by,
        radiusBottom: shape.radiusBottom * by,
        shaft: shape.shaft * by,
      };
    case 'hull':
      return { ...shape, points: scaleAll(shape.points) };
    case 'compound':
      return {
        ...shape,
        parts: shape.parts.map((part) => ({
          ...scalePose(part, by),
          shape: scaleShape(part.shape, by),
        })),
        bulk: shape.bulk && scaleBulk(shape.bulk, by),
      };
    case 'mesh':
      return { ...shape, positions: scaleAll(shape.positions) };
    case 'heightField':
      return { ...shape, size: shape.size * by, heights: scaleAll(shape.heights) };
    case 'plane':
      return shape.size ? { ...shape, size: [shape.size[0] * by, shape.size[1] * by] } : shape;
    case 'empty':
      return shape;
  }
}
