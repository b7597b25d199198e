// A joint in smaller units of length. A torque grows with their square, and a stiffness in N/m not at all.
import { scalePose } from '../../../core/math/vectors';
import type { JointDrive, JointLimit } from '../../../core/physics/general-joint';
import type { SlotJoint } from '../backend';

const times = (value: number | undefined, by: number): number | undefined => value && value * by;

function scaleLimit(limit: JointLimit, by: number): JointLimit {
  const [travel, spring] = limit.type === 'linear' ? [by, 1] : [1, by * by];
  return {
    ...limit,
    min: times(limit.min, travel),
    max: times(limit.max, travel),
    stiffness: times(limit.stiffness, spring),
    damping: times(limit.damping, spring),
  };
}

function scaleDrive(drive: JointDrive, by: number): JointDrive {
  const travel = drive.type === 'linear' ? by : 1;
  const spring = drive.mode === 'force' ? (by / travel) ** 2 : 1;
  return {
    ...drive,
    positionTarget: drive.positionTarget * travel,
    velocityTarget: drive.velocityTarget * travel,
    stiffness: drive.stiffness * spring,
    damping: drive.damping * spring,
    maxForce: times(drive.maxForce, (by * by) / travel),
  };
}

export function scaleJoint<Joint extends SlotJoint>(joint: Joint, by: number): Joint {
  const { limits } = joint;
  const travel = joint.type === 'slider' ? by : 1;
  return {
    ...joint,
    inA: scalePose(joint.inA, by),
    inB: scalePose(joint.inB, by),
    ...(limits && { limits: [limits[0] * travel, limits[1] * travel] }),
    motorSpeed: joint.motorSpeed * travel,
    motorTorque: (joint.motorTorque * by * by) / travel,
    length: joint.length * by,
    axisLimits: joint.axisLimits?.map((limit) => scaleLimit(limit, by)),
    drives: joint.drives?.map((drive) => scaleDrive(drive, by)),
  };
}
