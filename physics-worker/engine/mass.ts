import type { BodyDef, ShapeDef } from './defs';
import { hullProperties } from './hull';

function volumeOf(shape: ShapeDef): number {
  switch (shape.type) {
    case 'box':
      return shape.size[0] * shape.size[1] * shape.size[2];
    case 'sphere':
      return (4 / 3) * Math.PI * shape.radius ** 3;
    case 'hull':
      return hullProperties(shape.points).volume;
    case 'mesh':
    case 'plane':
      return 0;
  }
}

/** In kg. A body that nothing can push has none. */
export function massOf({
  shape,
  density,
  motion,
}: Pick<BodyDef, 'shape' | 'density' | 'motion'>): number {
  return motion === 'dynamic' ? density * volumeOf(shape) : 0;
}
