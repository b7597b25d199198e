import { check, checkFinite, checkPose, checkRotation, isAmount, isPositive } from './check';
import type { JointDef, LocalJoint } from './defs';
import { AXIS_INDICES, type JointDrive, type JointLimit, MAX_JOINT_TERMS } from './general-joint';
import { length } from '../math/vectors';

function checkLimit({ axes, min, max, stiffness = 0, damping = 0 }: JointLimit): void {
  check(
    axes.length > 0 && AXIS_INDICES.filter((axis) => axes.includes(axis)).length === axes.length,
    'A limit needs one to three different axes, of 0, 1 and 2.',
  );
  checkFinite("A limit's range", [min ?? 0, max ?? 0]);
  check(
    (min ?? -Infinity) <= (max ?? Infinity),
    "A limit's minimum must not be above its maximum.",
  );
  check(axes.length === 1 || (max ?? 0) >= 0, 'A limit on several axes cannot end below 0.');
  check([stiffness, damping].every(isAmount), "A limit's stiffness and damping must be 0 or more.");
}

function checkDrive(drive: JointDrive): void {
  check(AXIS_INDICES.includes(drive.axis), "A drive's axis must be 0, 1 or 2.");
  checkFinite("A drive's targets", [drive.positionTarget, drive.velocityTarget]);
  check(
    [drive.stiffness, drive.damping, drive.maxForce ?? 0].every(isAmount),
    "A drive's stiffness, damping and greatest force must be 0 or more.",
  );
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
  const { swing = 0, axisLimits = [], drives = [] } = joint;
  check(swing >= 0 && swing <= Math.PI, "A cone's swing must be 0 to π.");
  check(
    axisLimits.length + drives.length <= MAX_JOINT_TERMS,
    `A joint has at most ${MAX_JOINT_TERMS} limits and drives.`,
  );
  axisLimits.forEach(checkLimit);
  drives.forEach(checkDrive);
}

export function checkJoint(def: JointDef): void {
  checkFinite("A joint's anchor", [...def.anchor, ...(def.anchorB ?? [])]);
  check(isPositive(length(def.axis)), "A joint's axis must have a length.");
  for (const rotation of [def.rotation, def.rotationB]) if (rotation) checkRotation(rotation);
  checkJointSettings(def);
}

export function checkLocalJoint(joint: LocalJoint): void {
  for (const frame of [joint.inA, joint.inB]) checkPose("A joint's anchor", frame);
  checkJointSettings(joint);
}
