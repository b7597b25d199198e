import type { ShapeDef } from '../geometry/shape';
import type { Vec3 } from '../math/vectors';

/** In kg/m³, at sea level. */
export const AIR_DENSITY = 1.2;

const SPHERE_COEFFICIENT = 0.47;
/** Against the area of the box about a shape. */
const COEFFICIENTS: Partial<Record<ShapeDef['type'], number>> = { box: 1.05, capsule: 0.6 };
const OTHER_COEFFICIENT = 0.75;

/** The drag coefficient times the area, in m², that a shape turns to a unit vector in its own space. */
export function dragArea(shape: ShapeDef, [a, b, c]: Vec3, [x, y, z]: Vec3): number {
  if (shape.type === 'sphere') return SPHERE_COEFFICIENT * Math.PI * shape.radius ** 2;
  const area = 4 * (Math.abs(x) * b * c + Math.abs(y) * a * c + Math.abs(z) * a * b);
  return (COEFFICIENTS[shape.type] ?? OTHER_COEFFICIENT) * area;
}
