import type { Pose, Quat } from '../math/vectors';

export function check(condition: boolean, complaint: string): asserts condition {
  if (!condition) throw new RangeError(complaint);
}

export function checkFinite(
  name: string,
  numbers: { every(test: (n: number) => boolean): boolean },
): void {
  if (!numbers.every(Number.isFinite)) throw new RangeError(`${name} must be finite.`);
}

export const isPositive = (value: number): boolean => value > 0 && value < Infinity;

export const isAmount = (value: number): boolean => value >= 0 && value < Infinity;

export function checkRotation(rotation: Quat): void {
  check(Math.abs(Math.hypot(...rotation) - 1) < 4e-4, 'A rotation must be a unit quaternion.');
}

export function checkPose(name: string, { position, rotation }: Pose): void {
  checkFinite(name, position);
  checkRotation(rotation);
}
