import type { Vec3 } from '../math/vectors';

export interface TriangleMesh {
  /** x, y, z for each vertex. */
  positions: Float32Array;
  /** Three vertices for each triangle, in either winding. */
  indices: Uint32Array;
}

export type ShapeDef =
  | { type: 'box'; /** Full extents. */ size: Vec3 }
  | { type: 'sphere'; radius: number }
  /** Along y. Its height includes its round ends. */
  | { type: 'capsule'; radius: number; height: number }
  /** Along y. */
  | { type: 'cylinder'; radius: number; height: number }
  /** The convex hull of points given as x, y, z. Its centre of mass need not be its origin. */
  | { type: 'hull'; points: Float32Array }
  /** Several such hulls as one rigid body, whose mass is the sum of theirs. */
  | { type: 'compound'; hulls: Float32Array[] }
  /** Static or kinematic only. */
  | ({ type: 'mesh' } & TriangleMesh)
  /** Solid below its own y = 0, out to PLANE_REACH. Static only. */
  | { type: 'plane' };
