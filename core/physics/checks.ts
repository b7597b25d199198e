// Refuses what engines would treat differently, or crash on, before any of them sees it.
import {
  type AccuracySettings,
  ALL_GROUPS,
  AXES,
  type BodyDef,
  type BodyState,
  MAX_FRICTION,
  MAX_SUBSTEPS,
} from './defs';
import { check, checkFinite, checkPose, checkRotation, isAmount, isPositive } from './check';
import { collidersOf, type SensorDef } from './colliders';
import { collisionShape } from './collision-shape';
import { CapacityError } from './errors';
import { massOf } from './mass';
import { checkShape } from './shape-checks';
import { isConvex, leavesOf, type ShapeDef } from '../geometry/shape';

/** In kg. Engines square it, in 32-bit floats. */
export const MAX_MASS = 1e15;

const isGroupSet = (bits: number): boolean => (bits & ALL_GROUPS) === bits;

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
  check(isPositive(def.density), 'Density must be above 0.');
  for (const { friction, staticFriction = friction, restitution } of [def, ...collidersOf(def)]) {
    check(
      [friction, staticFriction].every((value) => value >= 0 && value <= MAX_FRICTION),
      `Friction must be 0 to ${MAX_FRICTION}.`,
    );
    check(restitution >= 0 && restitution <= 1, 'Restitution must be 0 to 1.');
  }
  if (massOf(def) > MAX_MASS)
    throw new CapacityError('A body may weigh at most 10¹⁵ kg. Make it smaller or less dense.');
}

function checkMass({ mass = 0, inertia, inertiaOrientation, centreOfMass }: BodyDef): void {
  check([mass, ...(inertia ?? [])].every(isAmount), 'Mass and inertia must be 0 or more.');
  if (centreOfMass) checkFinite('A centre of mass', centreOfMass);
  if (inertiaOrientation) checkRotation(inertiaOrientation);
}

function checkSolid(shape: ShapeDef, complaint: string): void {
  const solid = collisionShape(shape, 'dynamic');
  check(leavesOf(solid).every(isConvex), complaint);
  try {
    checkShape(solid);
  } catch (cause) {
    // The shape itself is sound, so this is the hull of a flat mesh.
    throw new RangeError(complaint, { cause });
  }
}

function checkSensor(sensor: SensorDef): void {
  checkPose("A sensor's position", sensor);
  checkShape(sensor.shape);
  checkSolid(sensor.shape, 'A sensor needs a shape with a volume.');
}

export function checkBody(def: BodyDef): void {
  const { shape, motion } = def;
  checkShape(shape);
  check(
    collisionShape(shape, motion).type !== 'plane' || motion === 'static',
    'A plane must be static.',
  );
  if (motion === 'dynamic' && shape.type !== 'empty')
    checkSolid(shape, 'A plane, a flat mesh or a height field cannot be dynamic.');
  check(
    !def.parts || def.parts.length === leavesOf(shape).length,
    'A body needs as many parts as its shape has.',
  );
  def.sensors?.forEach(checkSensor);
  checkState(def);
  checkMass(def);
  checkMaterial(def);
  checkFinite('Damping and gravity scale', [
    def.linearDamping,
    def.angularDamping,
    def.gravityScale,
  ]);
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
