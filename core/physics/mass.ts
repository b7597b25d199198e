import { compoundProperties } from '../geometry/compound';
import type { BodyDef } from './defs';
import type { ShapeDef } from '../geometry/shape';
import { hullProperties } from '../geometry/hull';
import { type Vec3, ZERO } from '../math/vectors';

function volumeOf(shape: ShapeDef): number {
  switch (shape.type) {
    case 'box':
      return shape.size[0] * shape.size[1] * shape.size[2];
    case 'sphere':
      return (4 / 3) * Math.PI * shape.radius ** 3;
    case 'capsule':
      return Math.PI * shape.radius ** 2 * (shape.height - (2 / 3) * shape.radius);
    case 'cylinder':
      return Math.PI * shape.radius ** 2 * shape.height;
    case 'compound':
      return compoundProperties(shape.hulls).volume;
    case 'hull':
      return hullProperties(shape.points).volume;
    case 'mesh':
    case 'plane':
      return 0;
  }
}

/** Relative to the shape's origin, which stands in for it in a mesh or a plane. */
export function localCentreOfMass(shape: ShapeDef): Vec3 {
  if (shape.type === 'hull') return hullProperties(shape.points).frame.position;
  return shape.type === 'compound' ? compoundProperties(shape.hulls).frame.position : ZERO;
}

/** In kg. A body that nothing can push has none. */
export function massOf({
  shape,
  density,
  motion,
}: Pick<BodyDef, 'shape' | 'density' | 'motion'>): number {
  return motion === 'dynamic' ? density * volumeOf(shape) : 0;
}
