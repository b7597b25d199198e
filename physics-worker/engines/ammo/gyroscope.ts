// This Bullet integrates the gyroscopic torque by explicit Euler, which adds energy at every step: a
// tumbling brick would double its spin within seconds. So that much is taken out beforehand.
import type { Vec3 } from '../../../core/math/vectors';
import { ROW_WORDS } from './layout';

/** BT_ENABLE_GYROPSCOPIC_FORCE, for btRigidBody's flags. */
export const GYROSCOPIC = 2;

/** A ball or a cube has no gyroscopic torque. */
export const wobbles = (inertia: Vec3): boolean =>
  Math.max(...inertia) > 1.0001 * Math.min(...inertia);

/**
 * What to multiply a spin by, so that the step leaves it with its energy. The body's basis and spin
 * start at these words of the heap, and `inertia` is about the axes of that basis.
 */
export function spinFactor(
  heap: Float32Array,
  basis: number,
  spin: number,
  inertia: Vec3,
  timestep: number,
): number {
  const about = (axis: number): number =>
    heap[basis + axis] * heap[spin] +
    heap[basis + ROW_WORDS + axis] * heap[spin + 1] +
    heap[basis + 2 * ROW_WORDS + axis] * heap[spin + 2];
  const [x, y, z] = [about(0), about(1), about(2)];
  const [ix, iy, iz] = inertia;
  const energy = ix * x * x + iy * y * y + iz * z * z;
  if (energy === 0) return 1;
  // By Euler's equations. With a factor f, the step ends with f² · energy + f⁴ · gain.
  const gain =
    (((iy - iz) * y * z) ** 2 / ix +
      ((iz - ix) * z * x) ** 2 / iy +
      ((ix - iy) * x * y) ** 2 / iz) *
    timestep ** 2;
  return Math.sqrt(2 / (1 + Math.sqrt(1 + (4 * gain) / energy)));
}
