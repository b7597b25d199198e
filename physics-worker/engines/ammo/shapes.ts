import type Ammo from 'ammo.js/wasm';
import { bulkOf } from '../../../core/geometry/bulk';
import { heightFieldMesh } from '../../../core/geometry/grid-mesh';
import { outerPoints } from '../../../core/geometry/outer-points';
import type { BodyDef } from '../../../core/physics/defs';
import { hasOwnSpread, solidOfBody } from '../../../core/physics/mass';
import { notFitted } from '../../world/fitting';
import type { CompoundShape, ShapeDef, TriangleMesh } from '../../../core/geometry/shape';
import { hullProperties } from '../../../core/geometry/hull';
import {
  add,
  combinePoses,
  IDENTITY_POSE,
  invertPose,
  type Pose,
  rotate,
  scale,
  type Vec3,
  vec3At,
} from '../../../core/math/vectors';
import { type Solid, solidOf } from '../../../core/geometry/solid';
import type { Runtime } from './runtime';

interface BulletShape {
  bullet: Ammo.btCollisionShape;
  /** What `bullet` refers to but does not free. */
  owned?: unknown[];
  /** Bullet wants the centre of mass at the origin and the principal axes along x, y, z. */
  principalFrame?: Pose;
  /** Where the inner sphere is, in Bullet's frame: a compound may be hollow at its centre. */
  core?: Vec3;
  /** The hulls in it, which Bullet pads. */
  hulls?: Ammo.btCollisionShape[];
}

export type Shape = BulletShape & Solid & { def: ShapeDef };

/** Bullet pads a hull outwards by its margin, so the default of 4 cm would make it hover. */
const HULL_MARGIN = 0.004;
/** Bullet's compact tree numbers triangles with 21 bits. */
const MAX_QUANTIZED_TRIANGLES = 2 ** 21;

function createHull(runtime: Runtime, points: Float32Array, frame: Pose): BulletShape {
  const { corners } = hullProperties(points);
  const { position, rotation } = invertPose(frame);
  const bullet = new runtime.ammo.btConvexHullShape();
  for (const corner of corners) {
    bullet.addPoint(runtime.vector(add(position, rotate(corner, rotation))), false);
  }
  bullet.setMargin(HULL_MARGIN);
  bullet.recalcLocalAabb();
  return { bullet, principalFrame: frame, hulls: [bullet] };
}

function createCompound(runtime: Runtime, def: CompoundShape): BulletShape {
  const { frame } = bulkOf(def);
  const bullet = new runtime.ammo.btCompoundShape();
  const parts = def.parts.map((part) => {
    const shape = createShape(runtime, part.shape);
    const placed = shape.principalFrame ? combinePoses(part, shape.principalFrame) : part;
    return { shape, pose: combinePoses(invertPose(frame), placed) };
  });
  for (const { shape, pose } of parts) bullet.addChildShape(runtime.transform(pose), shape.bullet);
  const thickest = parts.reduce((best, part) =>
    part.shape.innerRadius > best.shape.innerRadius ? part : best,
  );
  return {
    bullet,
    owned: parts.flatMap(({ shape }) => [shape.bullet, ...(shape.owned ?? [])]),
    hulls: parts.flatMap(({ shape }) => shape.hulls ?? []),
    principalFrame: frame,
    core: thickest.pose.position,
  };
}

/** Bullet takes a body's centre of mass from its shape, so one that has its own needs a compound. */
export function shapeOfBody(def: BodyDef): ShapeDef {
  const shape = def.shape.type === 'heightField' ? heightFieldMesh(def.shape) : def.shape;
  if (!hasOwnSpread(def) || shape.type === 'empty') return shape;
  const { frame, unitInertia } = solidOfBody(def);
  return {
    type: 'compound',
    parts: shape.type === 'compound' ? shape.parts : [{ shape, ...IDENTITY_POSE }],
    bulk: { volume: bulkOf(shape).volume, frame, unitInertia },
  };
}

function createMesh(runtime: Runtime, { positions, indices }: TriangleMesh): BulletShape {
  const mesh = new runtime.ammo.btTriangleMesh();
  for (let at = 0; at < indices.length; at += 3) {
    const corner = (i: number): Ammo.btVector3 =>
      runtime.vector(vec3At(positions, 3 * indices[at + i]), i);
    mesh.addTriangle(corner(0), corner(1), corner(2), false);
  }
  const quantized = indices.length / 3 < MAX_QUANTIZED_TRIANGLES;
  const bullet = new runtime.ammo.btBvhTriangleMeshShape(mesh, quantized);
  return { bullet, owned: [mesh] };
}

function createBulletShape(runtime: Runtime, def: ShapeDef): BulletShape {
  const { ammo } = runtime;
  switch (def.type) {
    case 'box':
      return { bullet: new ammo.btBoxShape(runtime.vector(scale(def.size, 0.5))) };
    case 'sphere':
      return { bullet: new ammo.btSphereShape(def.radius) };
    case 'capsule':
      return { bullet: new ammo.btCapsuleShape(def.radius, def.height - 2 * def.radius) };
    case 'cylinder': {
      const halfExtents = runtime.vector([def.radius, def.height / 2, def.radius]);
      return { bullet: new ammo.btCylinderShape(halfExtents) };
    }
    case 'compound':
      return createCompound(runtime, def);
    case 'taperedCapsule':
    case 'taperedCylinder':
    case 'hull':
      return createHull(runtime, outerPoints(def), bulkOf(def).frame);
    case 'heightField':
    case 'empty':
      throw notFitted(def);
    case 'mesh':
      return createMesh(runtime, def);
    case 'plane':
      return { bullet: new ammo.btStaticPlaneShape(runtime.vector([0, 1, 0]), 0) };
  }
}

export function createShape(runtime: Runtime, def: ShapeDef): Shape {
  return { def, ...solidOf(def), ...createBulletShape(runtime, def) };
}

/** Keeps a hull's hovering within the tolerance. Its bounds stay those of the full margin. */
export function setMargins({ hulls = [] }: Shape, tolerance = Infinity): void {
  for (const hull of hulls) hull.setMargin(Math.min(HULL_MARGIN, tolerance / 2));
}

export function destroyShape({ ammo }: Runtime, shape: Shape): void {
  ammo.destroy(shape.bullet);
  for (const part of shape.owned ?? []) ammo.destroy(part);
}
