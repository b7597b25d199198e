import {
  combineRotations,
  cross,
  invertRotation,
  length,
  NO_ROTATION,
  type Quat,
  quatAt,
  rotationAbout,
  rotationFromZ,
  scale,
  type Vec3,
  vec3At,
  writeMatrixRotation,
  ZERO,
} from './vectors';

/** The shorter way round, as an axis in world space times an angle. */
export function turnBetween(from: Quat, to: Quat): Vec3 {
  const turn = combineRotations(to, invertRotation(from));
  const axis = scale(vec3At(turn, 0), turn[3] < 0 ? -1 : 1);
  const sine = length(axis);
  return sine > 0 ? scale(axis, (2 * Math.atan2(sine, Math.abs(turn[3]))) / sine) : ZERO;
}

/** `turn` is an axis in world space times an angle. */
export function turned(rotation: Quat, turn: Vec3): Quat {
  const angle = length(turn);
  return combineRotations(angle > 0 ? rotationAbout(turn, angle) : NO_ROTATION, rotation);
}

/** Spherical linear interpolation, the shorter way round. */
export const slerp = (from: Quat, to: Quat, share: number): Quat =>
  turned(from, scale(turnBetween(from, to), share));

/** What turns the x and y axes to these two, which are of unit length and at a right angle. */
export function rotationOfAxes(x: Vec3, y: Vec3): Quat {
  const z = cross(x, y);
  const rotation: number[] = [];
  writeMatrixRotation(
    [0, 1, 2].flatMap((row) => [x[row], y[row], z[row]]),
    0,
    3,
    rotation,
    0,
  );
  return quatAt(rotation, 0);
}

/** One that turns the y axis, along which capsules stand, to `direction`. */
export function rotationFromY([x, y, z]: Vec3): Quat {
  const [i, j, k, w] = rotationFromZ([z, x, y]);
  return [j, k, i, w];
}
