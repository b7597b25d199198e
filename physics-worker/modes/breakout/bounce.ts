// Where a ball goes after a hit. The engine finds the hit; these rules choose the new heading.
import { DEGREE } from '../../../core/math/scalars';
import { add, clamp, cross, dot, normalize, scale, type Vec3 } from '../../../core/math/vectors';
import { PADDLE, ZONE_ANGLES } from '../../../core/contracts/breakout/court';

/** A unit vector, `degrees` to the right of straight up. */
export const headingAt = (degrees: number): Vec3 => [
  Math.sin(degrees * DEGREE),
  Math.cos(degrees * DEGREE),
  0,
];

/** Anticlockwise. */
export function turned([x, y]: Vec3, radians: number): Vec3 {
  const [cos, sin] = [Math.cos(radians), Math.sin(radians)];
  return [x * cos - y * sin, x * sin + y * cos, 0];
}

/** Turns a heading towards a direction, by `radians` at most. */
export function bent(heading: Vec3, towards: Vec3, radians: number): Vec3 {
  const angle = Math.atan2(cross(heading, towards)[2], dot(heading, towards));
  return turned(heading, clamp(angle, -radians, radians));
}

/**
 * Mirrors a velocity in a surface that moves at `surfaceSpeed` along its normal. Undefined if the
 * two are already parting.
 */
export function mirrored(velocity: Vec3, normal: Vec3, surfaceSpeed: number): Vec3 | undefined {
  const closing = surfaceSpeed - dot(velocity, normal);
  return closing > 0 ? normalize(add(velocity, scale(normal, 2 * closing))) : undefined;
}

/** The heading from the zone at `offset` m from the middle of a paddle. */
export function zoneHeading(offset: number, paddleWidth: number): Vec3 {
  const zone = Math.floor((offset / paddleWidth + 0.5) * ZONE_ANGLES.length);
  return headingAt(ZONE_ANGLES[clamp(zone, 0, ZONE_ANGLES.length - 1)]);
}

/** Which face of the paddle a ball meets, by where its centre is relative to the paddle's. */
export function paddleFace([x, y]: Vec3, paddleWidth: number): 'top' | 'end' | 'underside' {
  if (y >= PADDLE.height / 2) return 'top';
  if (Math.abs(x) >= paddleWidth / 2) return 'end';
  return y >= 0 ? 'top' : 'underside';
}
