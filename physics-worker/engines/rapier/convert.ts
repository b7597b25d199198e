import type { Rotation, Vector } from '@dimforge/rapier3d-simd-compat';
import type { Quat, Vec3 } from '../../../core/math/vectors';

export const toVector = ([x, y, z]: Vec3): Vector => ({ x, y, z });
export const toRotation = ([x, y, z, w]: Quat): Rotation => ({ x, y, z, w });
export const fromVector = ({ x, y, z }: Vector): Vec3 => [x, y, z];

/** Rapier keeps a collider's groups in the upper 16 bits, and its mask in the lower. */
export const toGroups = (group: number, mask: number): number => (group << 16) | mask;
