import { add, byAxis, dot, scale, subtract, type Vec3 } from '../../math/vectors';
import type { Body, SceneDocument } from '../document';
import type { Edit } from '../edit';
import { shapeBounds } from '../solids';
import { gapFor } from './clipboard';
import { centreOf, sizeOf } from './extent';
import { snap, tidyVector } from './transform';

export interface SurfacePoint {
  point: Vec3;
  normal: Vec3;
}

/** Sets a new body down on a surface. With a `grid`, in m, it goes to the nearest line along it. */
export function placeEdit(
  { assets }: SceneDocument,
  body: Partial<Body> & Pick<Body, 'shape'>,
  { point, normal }: SurfacePoint,
  grid?: number,
): Edit {
  const bounds = shapeBounds(body.shape, assets);
  const size = sizeOf(bounds);
  const reach =
    dot(
      byAxis((axis) => Math.abs(normal[axis])),
      size,
    ) / 2;
  const isAlong = (axis: number): boolean => Math.abs(normal[axis]) < 1e-4;
  const spot = byAxis((axis) => (grid && isAlong(axis) ? snap(point[axis], grid) : point[axis]));
  const position = subtract(add(spot, scale(normal, reach + gapFor(size))), centreOf(bounds));
  return { add: [{ ...body, kind: 'body', position: tidyVector(position) }] };
}
