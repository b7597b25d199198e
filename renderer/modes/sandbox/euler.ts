// Euler angles in degrees, in three.js's default order: the rotation is Rx · Ry · Rz.
import { Euler, MathUtils, Quaternion } from 'three';
import type { Quat, Vec3 } from '../../../core/contracts/sandbox/messages';

/** Within about 0.01° of ±90° about y, x and z turn about the same axis, and x takes all of it. */
const LOCKED = 2e-4;

const degreesWithin180 = (radians: number): number =>
  MathUtils.radToDeg(Math.atan2(Math.sin(radians), Math.cos(radians)));

/** From half sums and half differences. The usual arcsine loses half of its digits near ±90°. */
export function toEuler([x, y, z, w]: Quat): Vec3 {
  const sumSize = Math.hypot(w + y, x + z);
  const differenceSize = Math.hypot(w - y, x - z);
  const halfSum = Math.atan2(x + z, w + y);
  const halfDifference = Math.atan2(x - z, w - y);
  const aboutY = MathUtils.radToDeg(2 * Math.atan2(sumSize, differenceSize)) - 90;
  if (differenceSize < LOCKED) return [degreesWithin180(2 * halfSum), aboutY, 0];
  if (sumSize < LOCKED) return [degreesWithin180(2 * halfDifference), aboutY, 0];
  return [
    degreesWithin180(halfSum + halfDifference),
    aboutY,
    degreesWithin180(halfSum - halfDifference),
  ];
}

export function fromEuler([x, y, z]: Vec3): Quat {
  return new Quaternion()
    .setFromEuler(new Euler(MathUtils.degToRad(x), MathUtils.degToRad(y), MathUtils.degToRad(z)))
    .toArray();
}
