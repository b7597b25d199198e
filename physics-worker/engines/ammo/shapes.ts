import type Ammo from 'ammo.js/wasm';
import { PLANE_REACH, type ShapeDef, type TriangleMesh } from '../../engine/defs';
import { hullProperties } from '../../engine/hull';
import {
  add,
  invertPose,
  length,
  type Pose,
  rotate,
  scale,
  type Vec3,
  vec3At,
  ZERO,
} from '../../engine/math';
import type { Runtime } from './runtime';

export interface Shape {
  bullet: Ammo.btCollisionShape;
  /** What `bullet` refers to but does not free. */
  owned?: unknown;
  /** Bullet wants the centre of mass at the origin and the principal axes along x, y, z. */
  principalFrame?: Pose;
  /** The principal moments of inertia for 1 kg. */
  unitInertia: Vec3;
  /** The radii of spheres about the centre of mass that fit inside, and that hold it all. */
  innerRadius: number;
  outerRadius: number;
}

/** Bullet pads a hull outwards by its margin, so the default of 4 cm would make it hover. */
const HULL_MARGIN = 0.004;
/** Bullet's compact tree numbers triangles with 21 bits. */
const MAX_QUANTIZED_TRIANGLES = 2 ** 21;
export const SLAB_DEPTH = 100;

const NEVER_DYNAMIC = { unitInertia: ZERO, innerRadius: 0, outerRadius: Infinity };

function createHull(runtime: Runtime, points: Float32Array): Shape {
  const { corners, frame, unitInertia, innerRadius } = hullProperties(points);
  const { position, rotation } = invertPose(frame);
  const bullet = new runtime.ammo.btConvexHullShape();
  let outerRadius = 0;
  for (const corner of corners) {
    const local = add(position, rotate(corner, rotation));
    bullet.addPoint(runtime.vector(local), false);
    outerRadius = Math.max(outerRadius, length(local));
  }
  bullet.setMargin(HULL_MARGIN);
  bullet.recalcLocalAabb();
  return { bullet, principalFrame: frame, unitInertia, innerRadius, outerRadius };
}

function createMesh(runtime: Runtime, { positions, indices }: TriangleMesh): Shape {
  const mesh = new runtime.ammo.btTriangleMesh();
  for (let at = 0; at < indices.length; at += 3) {
    const corner = (i: number): Ammo.btVector3 =>
      runtime.vector(vec3At(positions, 3 * indices[at + i]), i);
    mesh.addTriangle(corner(0), corner(1), corner(2), false);
  }
  const quantized = indices.length / 3 < MAX_QUANTIZED_TRIANGLES;
  const bullet = new runtime.ammo.btBvhTriangleMeshShape(mesh, quantized);
  return { ...NEVER_DYNAMIC, bullet, owned: mesh };
}

export function createShape(runtime: Runtime, def: ShapeDef): Shape {
  const { ammo } = runtime;
  switch (def.type) {
    case 'box': {
      const [xx, yy, zz] = def.size.map((side) => side * side);
      return {
        bullet: new ammo.btBoxShape(runtime.vector(scale(def.size, 0.5))),
        unitInertia: scale([yy + zz, xx + zz, xx + yy], 1 / 12),
        innerRadius: Math.min(...def.size) / 2,
        outerRadius: length(def.size) / 2,
      };
    }
    case 'sphere':
      return {
        bullet: new ammo.btSphereShape(def.radius),
        unitInertia: scale([1, 1, 1], 0.4 * def.radius ** 2),
        innerRadius: def.radius,
        outerRadius: def.radius,
      };
    case 'hull':
      return createHull(runtime, def.points);
    case 'mesh':
      return createMesh(runtime, def);
    case 'plane':
      return {
        ...NEVER_DYNAMIC,
        bullet: new ammo.btStaticPlaneShape(runtime.vector([0, 1, 0]), 0),
      };
  }
}

/** The thick box that stands in for a plane under boxes; see filters.ts. */
export const SLAB: ShapeDef = { type: 'box', size: [2 * PLANE_REACH, SLAB_DEPTH, 2 * PLANE_REACH] };

export function destroyShape({ ammo }: Runtime, shape: Shape): void {
  ammo.destroy(shape.bullet);
  if (shape.owned) ammo.destroy(shape.owned);
}
