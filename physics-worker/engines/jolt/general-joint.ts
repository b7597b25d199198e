// The fields of a general joint's records. addon/general-joint.h has the other side.
import {
  isHard,
  type JointDrive,
  type JointLimit,
  lockedAxes,
  splitLocks,
  twistAxisOf,
} from '../../../core/physics/general-joint';
import type { LocalJoint } from '../../../core/physics/joint-frames';
import { generalForm } from '../../../core/physics/joint-presets';

/** The addon takes no larger number. */
const UNBOUNDED = 1e14;
const NO_AXIS = 3;

function limitFields(limit: JointLimit): number[] {
  const { type, axes, min = -UNBOUNDED, max = UNBOUNDED, stiffness = 0, damping = 0 } = limit;
  return [
    Number(type === 'angular'),
    axes.reduce((bits: number, axis) => bits | (1 << axis), 0),
    // A distance cannot fall below 0, and has no direction there.
    axes.length > 1 && min <= 0 ? -UNBOUNDED : min,
    max,
    Number(!isHard(limit)),
    stiffness,
    damping,
  ];
}

const driveFields = (drive: JointDrive): number[] => [
  Number(drive.type === 'angular'),
  drive.axis,
  Number(drive.mode === 'acceleration'),
  drive.positionTarget,
  drive.velocityTarget,
  drive.stiffness,
  drive.damping,
  drive.maxForce ?? UNBOUNDED,
];

const toRecords = (fields: number[]): Float32Array =>
  Float32Array.from(fields, (field) => Math.max(-UNBOUNDED, Math.min(field, UNBOUNDED)));

export function generalRecords(joint: LocalJoint): [Float32Array, Float32Array, Float32Array] {
  const { axisLimits, drives, reference } = generalForm(joint);
  const limits = splitLocks(axisLimits);
  const sharesPoint = lockedAxes(limits, 'linear').length === 3;
  const rows = limits.filter(({ type }) => !sharesPoint || type === 'angular');
  return [
    Float32Array.of(Number(reference === 'a'), Number(sharesPoint), twistAxisOf(limits) ?? NO_AXIS),
    toRecords(rows.flatMap(limitFields)),
    toRecords(drives.flatMap(driveFields)),
  ];
}
