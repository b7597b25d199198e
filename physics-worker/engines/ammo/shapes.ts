import type Ammo from 'ammo.js/wasm';
import { compoundProperties } from '../../engine/compound';
import { PLANE_REACH, type ShapeDef, type TriangleMesh } from '../../engine/defs';
import { hullProperties } from '../../engine/hull';
import {
  add,
  combinePoses,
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
  owned?: unknown[];
  /** Bullet wants the centre of mass at the origin and the principal axes along x, y, z. */
  principalFrame?: Pose;
  /** The principal moments of inertia for 1 kg. */
  unitInertia: Vec3;
  /** The radii of spheres about the centre of mass that fit inside, and that hold it all. */
  innerRadius: number;
  outerRadius: number;
  /** Where the inner sphere is instead, in Bullet's frame: a compound may be hollow at its centre. */
  core?: Vec3;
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

function createCompound(runtime: Runtime, hulls: readonly Float32Array[]): Shape {
  const { frame, unitInertia } = compoundProperties(hulls);
  const bullet = new runtime.ammo.btCompoundShape();
  const parts = hulls.map((points) => ({
    ...createHull(runtime, points),
    pose: combinePoses(invertPose(frame), hullProperties(points).frame),
  }));
  for (const part of parts) bullet.addChildShape(runtime.transform(part.pose), part.bullet);
  const thickest = parts.reduce((best, part) =>
    part.innerRadius > best.innerRadius ? part : best,
  );
  return {
    bullet,
    owned: parts.map((part) => part.bullet),
    principalFrame: frame,
    unitInertia,
    core: thickest.pose.position,
    innerRadius: thickest.innerRadius,
    outerRadius: parts.reduce(
      (most, part) => Math.max(most, length(part.pose.position) + part.outerRadius),
      0,
    ),
  };
}

function createCapsule({ ammo }: Runtime, radius: number, height: number): Shape {
  const shaft = height - 2 * radius;
  // The shares of the mass in the shaft, and in the two round ends.
  const inShaft = shaft / (shaft + (4 / 3) * radius);
  const inEnds = 1 - inShaft;
  const along = (inShaft / 2 + 0.4 * inEnds) * radius ** 2;
  const across =
    inShaft * (radius ** 2 / 4 + shaft ** 2 / 12) +
    inEnds * (0.4 * radius ** 2 + shaft ** 2 / 4 + (3 / 8) * shaft * radius);
  return {
    bullet: new ammo.btCapsuleShape(radius, shaft),
    unitInertia: [across, along, across],
    innerRadius: radius,
    outerRadius: height / 2,
  };
}

function createCylinder(runtime: Runtime, radius: number, height: number): Shape {
  const across = radius ** 2 / 4 + height ** 2 / 12;
  return {
    bullet: new runtime.ammo.btCylinderShape(runtime.vector([radius, height / 2, radius])),
    unitInertia: [across, radius ** 2 / 2, across],
    innerRadius: Math.min(radius, height / 2),
    outerRadius: Math.hypot(radius, height / 2),
  };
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
  return { ...NEVER_DYNAMIC, bullet, owned: [mesh] };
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
    case 'capsule':
      return createCapsule(runtime, def.radius, def.height);
    case 'cylinder':
      return createCylinder(runtime, def.radius, def.height);
    case 'compound':
      return createCompound(runtime, def.hulls);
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
  for (const part of shape.owned ?? []) ammo.destroy(part);
}
