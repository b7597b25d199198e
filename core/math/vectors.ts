export type Vec3 = readonly [x: number, y: number, z: number];
export type Quat = readonly [x: number, y: number, z: number, w: number];

export interface Pose {
  position: Vec3;
  rotation: Quat;
}

export const ZERO: Vec3 = [0, 0, 0];
export const NO_ROTATION: Quat = [0, 0, 0, 1];
export const IDENTITY_POSE: Pose = { position: ZERO, rotation: NO_ROTATION };

export const X: Vec3 = [1, 0, 0];
export const Y: Vec3 = [0, 1, 0];
export const Z: Vec3 = [0, 0, 1];
export const UNIT_AXES = [X, Y, Z] as const;

export const byAxis = (part: (axis: number) => number): Vec3 => [part(0), part(1), part(2)];
export const add = (a: Vec3, b: Vec3): Vec3 => [a[0] + b[0], a[1] + b[1], a[2] + b[2]];
export const subtract = (a: Vec3, b: Vec3): Vec3 => [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
export const scale = (v: Vec3, by: number): Vec3 => [v[0] * by, v[1] * by, v[2] * by];
export const multiply = (a: Vec3, b: Vec3): Vec3 => [a[0] * b[0], a[1] * b[1], a[2] * b[2]];
export const dot = (a: Vec3, b: Vec3): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const length = (v: Vec3): number => Math.sqrt(dot(v, v));
export const normalize = (v: Vec3): Vec3 => scale(v, 1 / length(v));

export const lerp = (from: Vec3, to: Vec3, share: number): Vec3 =>
  add(from, scale(subtract(to, from), share));

export const cross = (a: Vec3, b: Vec3): Vec3 => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];

export function clamp(value: number, min: number, max: number): number {
  return Math.min(max, Math.max(min, value));
}

export function vec3At(numbers: ArrayLike<number>, at: number): Vec3 {
  return [numbers[at], numbers[at + 1], numbers[at + 2]];
}

export function quatAt(numbers: ArrayLike<number>, at: number): Quat {
  return [numbers[at], numbers[at + 1], numbers[at + 2], numbers[at + 3]];
}

export function normalizeQuat([x, y, z, w]: Quat): Quat {
  const size = Math.hypot(x, y, z, w);
  return [x / size, y / size, z / size, w / size];
}

export function rotationAbout(axis: Vec3, radians: number): Quat {
  return [...scale(normalize(axis), Math.sin(radians / 2)), Math.cos(radians / 2)];
}

/** The shortest rotation that turns the z axis to `direction`. */
export function rotationFromZ(direction: Vec3): Quat {
  const [x, y, z] = normalize(direction);
  return z < -0.999999 ? [1, 0, 0, 0] : normalizeQuat([-y, x, 0, 1 + z]);
}

/** `first` is applied first. */
export function combineRotations(then: Quat, first: Quat): Quat {
  const a = vec3At(then, 0);
  const b = vec3At(first, 0);
  const axis = add(add(scale(a, first[3]), scale(b, then[3])), cross(a, b));
  return [...axis, then[3] * first[3] - dot(a, b)];
}

export function rotate(v: Vec3, rotation: Quat): Vec3 {
  const axis = vec3At(rotation, 0);
  const twice = scale(cross(axis, v), 2);
  return add(v, add(scale(twice, rotation[3]), cross(axis, twice)));
}

/** Where `child`, given relative to `parent`, is in the parent's own space. */
export function combinePoses(parent: Pose, child: Pose): Pose {
  return {
    position: add(parent.position, rotate(child.position, parent.rotation)),
    rotation: combineRotations(parent.rotation, child.rotation),
  };
}

export const scalePose = ({ position, rotation }: Pose, by: number): Pose => ({
  position: scale(position, by),
  rotation,
});

export const invertRotation = ([x, y, z, w]: Quat): Quat => [-x, -y, -z, w];

export function invertPose({ position, rotation: turn }: Pose): Pose {
  const rotation = invertRotation(turn);
  return { position: rotate(scale(position, -1), rotation), rotation };
}

/** Does `combinePoses` in place: `parent` is position x y z and rotation x y z w, and becomes the result. */
export function combinePosesInto(parent: Float64Array, { position: p, rotation: q }: Pose): void {
  const x = parent[3];
  const y = parent[4];
  const z = parent[5];
  const w = parent[6];
  const twiceX = 2 * (y * p[2] - z * p[1]);
  const twiceY = 2 * (z * p[0] - x * p[2]);
  const twiceZ = 2 * (x * p[1] - y * p[0]);
  parent[0] += p[0] + w * twiceX + y * twiceZ - z * twiceY;
  parent[1] += p[1] + w * twiceY + z * twiceX - x * twiceZ;
  parent[2] += p[2] + w * twiceZ + x * twiceY - y * twiceX;
  parent[3] = x * q[3] + w * q[0] + y * q[2] - z * q[1];
  parent[4] = y * q[3] + w * q[1] + z * q[0] - x * q[2];
  parent[5] = z * q[3] + w * q[2] + x * q[1] - y * q[0];
  parent[6] = w * q[3] - x * q[0] - y * q[1] - z * q[2];
}

/**
 * Writes the quaternion of a rotation matrix into `out`, without allocating. The matrix starts at
 * `m[at]`, with its rows `stride` apart.
 */
export function writeMatrixRotation(
  m: ArrayLike<number>,
  at: number,
  stride: number,
  out: Float64Array | number[],
  outAt: number,
): void {
  const xx = m[at];
  const yy = m[at + stride + 1];
  const zz = m[at + 2 * stride + 2];
  if (xx + yy + zz > 0) {
    const fourW = 2 * Math.sqrt(1 + xx + yy + zz);
    out[outAt] = (m[at + 2 * stride + 1] - m[at + stride + 2]) / fourW;
    out[outAt + 1] = (m[at + 2] - m[at + 2 * stride]) / fourW;
    out[outAt + 2] = (m[at + stride] - m[at + 1]) / fourW;
    out[outAt + 3] = fourW / 4;
    return;
  }
  // Near a half turn w is too small to divide by, so start from the largest axis.
  const i = xx >= yy && xx >= zz ? 0 : yy >= zz ? 1 : 2;
  const j = (i + 1) % 3;
  const k = (i + 2) % 3;
  const rowI = at + i * stride;
  const rowJ = at + j * stride;
  const rowK = at + k * stride;
  const fourI = 2 * Math.sqrt(1 + m[rowI + i] - m[rowJ + j] - m[rowK + k]);
  out[outAt + i] = fourI / 4;
  out[outAt + j] = (m[rowJ + i] + m[rowI + j]) / fourI;
  out[outAt + k] = (m[rowK + i] + m[rowI + k]) / fourI;
  out[outAt + 3] = (m[rowK + j] - m[rowJ + k]) / fourI;
}
