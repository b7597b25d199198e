import type { Pose, Vec3 } from '../math/vectors';
import type { PrincipalAxes } from './principal-axes';

export interface TriangleMesh {
  /** x, y, z for each vertex. */
  positions: Float32Array;
  /** Three vertices for each triangle, in either winding. */
  indices: Uint32Array;
}

/** A square landscape about the origin, with the triangles of `gridMesh`. */
export interface HeightField {
  /** Its side, in m. */
  size: number;
  /** Rows along x, from -z to +z. There are as many rows as columns, and at least two. */
  heights: Float32Array;
}

/** Along y. One of its radii may be 0. */
export interface TaperedShape {
  type: 'taperedCapsule' | 'taperedCylinder';
  radiusTop: number;
  radiusBottom: number;
  /** Between the centres of its two ends, with the origin halfway. */
  shaft: number;
}

export type ConvexShape =
  | { type: 'box'; /** Full extents. */ size: Vec3 }
  | { type: 'sphere'; radius: number }
  /** Along y. Its height includes its round ends. */
  | { type: 'capsule'; radius: number; height: number }
  /** Along y. */
  | { type: 'cylinder'; radius: number; height: number }
  | TaperedShape
  /** The convex hull of points given as x, y, z. Its centre of mass need not be its origin. */
  | { type: 'hull'; points: Float32Array };

/** On a dynamic body it stands for its convex hull, with a notice: decompose it first. */
export interface MeshShape extends TriangleMesh {
  type: 'mesh';
  /** Solid only from the side on which its triangles run anticlockwise. */
  oneSided?: boolean;
}

/** At its own y = 0. Without options it is solid below that, out to PLANE_REACH, and static only. */
export interface PlaneShape {
  type: 'plane';
  /** Along x and z. It is then a sheet, as it is when double-sided, up to MAX_SHEET wide. */
  size?: readonly [x: number, z: number];
  doubleSided?: boolean;
}

export interface Part extends Pose {
  shape: ConvexShape | MeshShape | PlaneShape;
}

/** How much of a solid there is, and where. */
export interface Bulk extends PrincipalAxes {
  /** m³ */
  volume: number;
}

/** Several shapes as one rigid body. */
export interface CompoundShape {
  type: 'compound';
  parts: readonly Part[];
  /** Of the solid that the parts stand for. Without it, they are summed, overlaps included. */
  bulk?: Bulk;
}

export type ShapeDef =
  | ConvexShape
  | CompoundShape
  | MeshShape
  | PlaneShape
  /** Static or kinematic only. */
  | ({ type: 'heightField' } & HeightField)
  /** Collides with nothing: for a body that only carries joints or sensors. It weighs as a litre. */
  | { type: 'empty' };

export const isConvex = (shape: ShapeDef): shape is ConvexShape =>
  !['compound', 'mesh', 'plane', 'heightField', 'empty'].includes(shape.type);

export const isTapered = (shape: ShapeDef): shape is TaperedShape => 'shaft' in shape;

/** A compound's parts, or else the shape itself. */
export const leavesOf = (shape: ShapeDef): ShapeDef[] =>
  shape.type === 'compound' ? shape.parts.map((part) => part.shape) : [shape];
