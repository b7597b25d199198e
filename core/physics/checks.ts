// Refuses what engines would treat differently, or crash on, before any of them sees it.
import {
  type AccuracySettings,
  ALL_GROUPS,
  AXES,
  type BodyDef,
  type BodyState,
  type JointDef,
  MAX_FRICTION,
  MAX_SUBSTEPS,
} from './defs';
import type { ShapeDef } from '../geometry/shape';
import { CapacityError } from './errors';
import { hullProperties } from '../geometry/hull';
import type { LocalJoint } from './joint-frames';
import { massOf } from './mass';
import { length, type Quat } from '../math/vectors';

/** In kg. Engines square it, in 32-bit floats. */
export const MAX_MASS = 1e15;

export function check(condition: boolean, complaint: string): asserts condition {
  if (!condition) throw new RangeError(complaint);
}

export function checkFinite(
  name: string,
  numbers: { every(test: (n: number) => boolean): boolean },
): void {
  if (!numbers.every(Number.isFinite)) throw new RangeError(`${name} must be finite.`);
}

const isPositive = (value: number): boolean => value > 0 && value < Infinity;
const isGroupSet = (bits: number): boolean => (bits & ALL_GROUPS) === bits;

function checkHull(points: Float32Array): void {
  check(points.length % 3 === 0, "A hull's points need three numbers each.");
  checkFinite("A hull's points", points);
  hullProperties(points);
}

function checkRotation(rotation: Quat): void {
  check(Math.abs(Math.hypot(...rotation) - 1) < 4e-4, 'A rotation must be a unit quaternion.');
}

function checkShape(shape: ShapeDef): void {
  if (shape.type === 'box') check(shape.size.every(isPositive), "A box's size must be above 0.");
  if ('radius' in shape) check(isPositive(shape.radius), 'A radius must be above 0.');
  if ('height' in shape) check(isPositive(shape.height), 'A height must be above 0.');
  if (shape.type === 'capsule') {
    check(
      shape.height > 2 * shape.radius,
      "A capsule's height must be more than twice its radius.",
    );
  }
  if (shape.type === 'hull') checkHull(shape.points);
  if (shape.type === 'compound') {
    check(shape.hulls.length > 0, 'A compound needs a hull.');
    shape.hulls.forEach(checkHull);
  }
  if (shape.type === 'mesh') {
    const { positions, indices } = shape;
    checkFinite("A mesh's positions", positions);
    check(indices.length > 0 && indices.length % 3 === 0, 'A mesh needs whole triangles.');
    check(
      indices.every((index) => 3 * index + 2 < positions.length),
      'A mesh names a vertex that it does not have.',
    );
  }
}

export function checkAccuracy({ substeps = 1 }: AccuracySettings): void {
  check(
    Number.isInteger(substeps) && substeps >= 1 && substeps <= MAX_SUBSTEPS,
    `Substeps must be a whole number from 1 to ${MAX_SUBSTEPS}.`,
  );
}

export function checkState({ position, rotation, velocity, angularVelocity }: BodyState): void {
  checkFinite('A position', position);
  checkFinite('A velocity', velocity);
  checkFinite('An angular velocity', angularVelocity);
  checkRotation(rotation);
}

export function checkMaterial(def: BodyDef): void {
  const { density, friction, restitution } = def;
  check(isPositive(density), 'Density must be above 0.');
  check(friction >= 0 && friction <= MAX_FRICTION, `Friction must be 0 to ${MAX_FRICTION}.`);
  check(restitution >= 0 && restitution <= 1, 'Restitution must be 0 to 1.');
  if (massOf(def) > MAX_MASS)
    throw new CapacityError('A body may weigh at most 10¹⁵ kg. Make it smaller or less dense.');
}

export function checkBody(def: BodyDef): void {
  const { shape, motion } = def;
  checkShape(shape);
  checkState(def);
  checkMaterial(def);
  checkFinite('Damping and gravity scale', [
    def.linearDamping,
    def.angularDamping,
    def.gravityScale,
  ]);
  check(shape.type !== 'mesh' || motion !== 'dynamic', 'A triangle mesh cannot be dynamic.');
  check(shape.type !== 'plane' || motion === 'static', 'A plane must be static.');
  check(def.linearDamping >= 0 && def.angularDamping >= 0, 'Damping must not be negative.');
  check(!AXES.every((axis) => def.locks.includes(axis)), 'A body needs at least one free axis.');
  check(
    isGroupSet(def.group) && isGroupSet(def.mask),
    `Group and mask must be 0 to ${ALL_GROUPS}.`,
  );
  check(
    [def.rollingFriction, def.spinningFriction].every((share) => share >= 0 && share <= 1),
    'Rolling and spinning friction must be 0 to 1.',
  );
  check(def.impactThreshold >= 0, 'An impact threshold must not be negative.');
}

function checkJointSettings(joint: JointDef | LocalJoint): void {
  const { limits = [0, 0], motorSpeed, motorTorque, stiffness, damping } = joint;
  const spring = [stiffness, damping, joint.length ?? 0];
  checkFinite("A joint's limits, motor and spring", [
    ...limits,
    motorSpeed,
    motorTorque,
    ...spring,
  ]);
  check(limits[0] <= 0 && limits[1] >= 0, "A joint's limits must include 0.");
  check(motorTorque >= 0, "A motor's torque must not be negative.");
  check(Math.min(...spring) >= 0, "A spring's stiffness, damping and length must not be negative.");
}

export function checkJoint(def: JointDef): void {
  checkFinite("A joint's anchor", [...def.anchor, ...(def.anchorB ?? [])]);
  check(isPositive(length(def.axis)), "A joint's axis must have a length.");
  checkJointSettings(def);
}

export function checkLocalJoint(joint: LocalJoint): void {
  for (const { position, rotation } of [joint.inA, joint.inB]) {
    checkFinite("A joint's anchor", position);
    checkRotation(rotation);
  }
  checkJointSettings(joint);
}
