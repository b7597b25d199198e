// Between poses and the matrices of three.js.
import { Matrix4, Quaternion, Vector3 } from 'three';
import {
  NO_ROTATION,
  normalizeQuat,
  type Pose,
  type Quat,
  quatAt,
  type Vec3,
  ZERO,
} from './vectors';

/** A transform as glTF holds it: a translation, a rotation and a scale, with no shear. */
export interface Trs {
  translation: Vec3;
  rotation: Quat;
  scale: Vec3;
}

export const UNIT_SCALE: Vec3 = [1, 1, 1];

export function composed({ translation, rotation, scale }: Partial<Trs>): Matrix4 {
  return new Matrix4().compose(
    new Vector3(...(translation ?? ZERO)),
    new Quaternion(...(rotation ?? NO_ROTATION)).normalize(),
    new Vector3(...(scale ?? UNIT_SCALE)),
  );
}

/** A transform without its scale. */
export function poseOf(matrix: Matrix4): Pose {
  const [position, rotation] = [new Vector3(), new Quaternion()];
  matrix.decompose(position, rotation, new Vector3());
  return { position: position.toArray(), rotation: normalizeQuat(quatAt(rotation.toArray(), 0)) };
}

export const matrixOf = ({ position, rotation }: Pose): Matrix4 =>
  new Matrix4().compose(
    new Vector3(...position),
    new Quaternion(...rotation),
    new Vector3(...UNIT_SCALE),
  );

/** A transform in world space, as it is seen from a pose. */
export const seenFrom = (pose: Pose, world: Matrix4): Matrix4 =>
  matrixOf(pose).invert().multiply(world);
