import { Vector3 } from 'three';
import type { Staging } from '../../../../core/contracts/lab';

/** In CSS pixels. */
export interface Rectangle {
  left: number;
  top: number;
  width: number;
  height: number;
}

export interface Plane {
  /** The axis that runs up or down the screen, and which way is up. x always runs to the right. */
  axis: 'y' | 'z';
  up: Vector3;
  /** From the lesson to the camera. */
  towardsEye: Vector3;
}

const UPRIGHT: Plane = { axis: 'y', up: new Vector3(0, 1, 0), towardsEye: new Vector3(0, 0, 1) };

export const PLANES: Record<Staging['plane'], Plane> = {
  upright: UPRIGHT,
  level: { axis: 'z', up: new Vector3(0, 0, -1), towardsEye: new Vector3(0, 1, 0) },
  free: { ...UPRIGHT, towardsEye: new Vector3(0.45, 0.35, 1).normalize() },
};
