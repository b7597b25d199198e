import { sumOf } from '../../../../core/math/statistics';
import {
  add,
  dot,
  type Quat,
  rotate,
  scale,
  subtract,
  type Vec3,
  vec3At,
} from '../../../../core/math/vectors';
import type { Bounds } from '../../../../core/document/bounds';

/** In m: left between a new body and what it is set down on. It is less for a thin body. */
const gapFor = (size: Vec3): number => Math.min(0.005, 0.05 * Math.min(...size));

/** Where an unturned body with these bounds is when it has been set down on a surface. */
export function positionOn({ min, max }: Bounds, point: Vec3, normal: Vec3): Vec3 {
  const size = subtract(max, min);
  const reach = dot(vec3At(normal.map(Math.abs), 0), scale(size, 0.5));
  return subtract(add(point, scale(normal, reach + gapFor(size))), scale(add(min, max), 0.5));
}

/** Where a copy of a body is when it stands on the body. */
export function positionAbove({ min, max }: Bounds, position: Vec3, rotation: Quat): Vec3 {
  const size = subtract(max, min);
  const upOf = (axis: number): number => rotate(vec3At([0, 0, 1, 0, 0], 2 - axis), rotation)[1];
  const height = sumOf(size, (side, axis) => side * Math.abs(upOf(axis)));
  return add(position, [0, height + gapFor(size), 0]);
}
