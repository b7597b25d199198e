import {
  type ImpulseJoint,
  JointData,
  MotorModel,
  type RigidBody,
  type Rotation,
  UnitImpulseJoint,
  type World,
} from '@dimforge/rapier3d-simd-compat';
import type { BasicJoint } from '../../../core/physics/joint-presets';
import { combineRotations, type Pose, rotationAbout } from '../../../core/math/vectors';
import { toRotation, toVector } from './convert';

/** A joint's axis is x to Rapier, and z to Tumble. */
const X_TO_Z = rotationAbout([0, 1, 0], -Math.PI / 2);
/** In N·m·s or N·s/m: so high that only its strength holds a motor back. */
const MOTOR_GAIN = 1e30;
/** In N·s/m. To Rapier, a spring with neither stiffness nor damping is rigid. */
const MIN_DAMPING = 1e-9;

function dataOf({ type, inA, inB, length, stiffness, damping }: BasicJoint): JointData {
  const [first, second] = [toVector(inB.position), toVector(inA.position)];
  const axis = toVector([1, 0, 0]);
  switch (type) {
    case 'ball':
      return JointData.spherical(first, second);
    case 'hinge':
      return JointData.revolute(first, second, axis);
    case 'slider':
      return JointData.prismatic(first, second, axis);
    case 'fixed':
      return JointData.fixed(first, toRotation(inB.rotation), second, toRotation(inA.rotation));
    case 'spring':
      return JointData.spring(length, stiffness, Math.max(damping, MIN_DAMPING), first, second);
  }
}

function setUpAxis(joint: UnitImpulseJoint, local: BasicJoint): void {
  const frameOf = ({ rotation }: Pose): Rotation => toRotation(combineRotations(rotation, X_TO_Z));
  joint.setFrameX1(frameOf(local.inB));
  joint.setFrameX2(frameOf(local.inA));
  if (local.limits) joint.setLimits(...local.limits);
  if (local.motorTorque > 0) {
    joint.configureMotorModel(MotorModel.ForceBased);
    joint.configureMotorVelocity(local.motorSpeed, MOTOR_GAIN);
    joint.setMotorMaxForce(local.motorTorque);
  }
}

/** Rapier measures its second body against its first, so `b` goes first. */
export function createJoint(
  world: World,
  a: RigidBody,
  b: RigidBody,
  local: BasicJoint,
): ImpulseJoint {
  const joint = world.createImpulseJoint(dataOf(local), b, a, true);
  joint.setContactsEnabled(local.collide);
  if (joint instanceof UnitImpulseJoint) setUpAxis(joint, local);
  return joint;
}
