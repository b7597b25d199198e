// Between the presets and the general joint that each stands for.
import { type BasicJointType, DEFAULT_SWING, JOINT_DEFAULTS, MAX_TRAVEL } from './defs';
import {
  AXIS_INDICES,
  type AxisIndex,
  type Freedom,
  type GeneralJoint,
  isHard,
  type JointDrive,
  type JointLimit,
  lockedAxes,
  MOTOR_DAMPING,
  splitLocks,
} from './general-joint';
import type { LocalJoint } from './joint-frames';
import {
  clamp,
  combinePoses,
  NO_ROTATION,
  type Pose,
  type Quat,
  rotationAbout,
  type Vec3,
  ZERO,
} from '../math/vectors';

export interface BasicJoint extends LocalJoint {
  type: BasicJointType;
}

export const isBasic = <Joint extends LocalJoint>(joint: Joint): joint is Joint & BasicJoint =>
  joint.type !== 'cone' && joint.type !== 'general';

const lock = (type: Freedom, ...axes: AxisIndex[]): JointLimit => ({ type, axes, min: 0, max: 0 });
const POINT = lock('linear', 0, 1, 2);

function presetLimits(joint: LocalJoint): readonly JointLimit[] {
  const { limits, length, stiffness, damping } = joint;
  const range = (type: Freedom): JointLimit[] =>
    limits ? [{ type, axes: [2], min: limits[0], max: limits[1] }] : [];
  switch (joint.type) {
    case 'ball':
      return [POINT];
    case 'fixed':
      return [POINT, lock('angular', 0, 1, 2)];
    case 'hinge':
      return [POINT, lock('angular', 0, 1), ...range('angular')];
    case 'slider':
      return [lock('linear', 0, 1), lock('angular', 0, 1, 2), ...range('linear')];
    case 'spring':
      return [{ type: 'linear', axes: [0, 1, 2], min: length, max: length, stiffness, damping }];
    case 'cone': {
      const max = joint.swing ?? DEFAULT_SWING;
      return [POINT, { type: 'angular', axes: [0, 1], max }, ...range('angular')];
    }
    case 'general':
      return joint.axisLimits ?? [];
  }
}

/** The limits and drives that a joint of any type amounts to, between its own two frames. */
export function generalForm(joint: LocalJoint): GeneralJoint {
  const { type, motorSpeed, motorTorque, drives = [], reference = 'b' } = joint;
  const axisLimits = presetLimits(joint);
  if (type === 'general') return { axisLimits, drives, reference };
  const motor: JointDrive = {
    type: type === 'slider' ? 'linear' : 'angular',
    axis: 2,
    mode: 'force',
    positionTarget: 0,
    velocityTarget: motorSpeed,
    stiffness: 0,
    damping: MOTOR_DAMPING,
    maxForce: motorTorque,
  };
  const isDriven = motorTorque > 0 && (type === 'hinge' || type === 'slider');
  return { axisLimits, drives: isDriven ? [motor] : [], reference: 'b' };
}

/** By axis: what turns z to it. */
const Z_TO: readonly Quat[] = [[0.5, 0.5, 0.5, 0.5], [-0.5, -0.5, -0.5, 0.5], NO_ROTATION];
/** In N/m: a spring that stands in for a rod. */
const ROD_STIFFNESS = 1e8;
/** In N or N·m: a motor that stands in for a drive with no bound. */
const STRONG = 1e9;

export interface NearestPreset {
  joint: BasicJoint;
  /** False if it leaves out a limit or a drive, or makes a soft one hard. */
  isExact: boolean;
}

/** A hinge or a slider, with what it can have of the limits and drives that remain. */
function alongAxis(
  base: LocalJoint,
  type: Freedom,
  axis: AxisIndex,
  { axisLimits, drives, reference }: GeneralJoint,
): NearestPreset {
  const sign = reference === 'b' ? 1 : -1;
  const reach = type === 'angular' ? Math.PI : MAX_TRAVEL;
  const limit = axisLimits.find((one) => one.type === type && String(one.axes) === String(axis));
  const drive = drives.find((one) => one.type === type && one.axis === axis && one.stiffness === 0);
  const [min, max] = [limit?.min ?? -reach, limit?.max ?? reach]
    .map((bound) => sign * clamp(bound, -reach, reach))
    .sort((a, b) => a - b);
  // A preset's range includes 0, so its second frame may have to move there.
  const zero = clamp(0, min, max);
  const turn: Pose = { position: ZERO, rotation: Z_TO[axis] };
  const shift: Pose =
    type === 'angular'
      ? { position: ZERO, rotation: rotationAbout([0, 0, 1], zero) }
      : { position: [0, 0, zero], rotation: NO_ROTATION };
  const isMotor = drive?.mode === 'force' && drive.damping >= MOTOR_DAMPING;
  return {
    joint: {
      ...base,
      type: type === 'angular' ? 'hinge' : 'slider',
      inA: combinePoses(base.inA, turn),
      inB: combinePoses(combinePoses(base.inB, turn), shift),
      ...(max - min < 2 * reach && { limits: [min - zero, max - zero] }),
      ...(drive && {
        motorSpeed: sign * drive.velocityTarget,
        motorTorque: drive.maxForce ?? STRONG,
      }),
    },
    isExact:
      axisLimits.every((one) => one === limit && isHard(one)) &&
      [limit?.min ?? 0, limit?.max ?? 0].every((bound) => Math.abs(bound) <= reach) &&
      drives.every((one) => one === drive && isMotor),
  };
}

/** Moves the reference frame to where a linear axis is held, so that it is held at 0. */
function withoutOffsets(joint: LocalJoint, form: GeneralJoint): [LocalJoint, JointLimit[]] {
  const offset: [...Vec3] = [0, 0, 0];
  const limits = splitLocks(form.axisLimits).map((limit) => {
    const { type, axes, min } = limit;
    const isHeld = type === 'linear' && axes.length === 1 && isHard(limit) && min === limit.max;
    if (!isHeld) return limit;
    offset[axes[0]] = min ?? 0;
    return lock(type, axes[0]);
  });
  const end = form.reference === 'a' ? 'inA' : 'inB';
  const moved = combinePoses(joint[end], { position: offset, rotation: NO_ROTATION });
  return [{ ...joint, [end]: moved }, limits];
}

/** The basic preset that locks the same axes as a joint, if there is one. */
export function nearestPreset(joint: LocalJoint): NearestPreset | undefined {
  if (isBasic(joint)) return { joint, isExact: true };
  const form = generalForm(joint);
  const [{ inA, inB, collide, measured }, limits] = withoutOffsets(joint, form);
  const { stiffness, damping } = JOINT_DEFAULTS;
  const base: BasicJoint = {
    ...{ type: 'ball', inA, inB, collide, measured },
    ...{ motorSpeed: 0, motorTorque: 0, stiffness, damping, length: 0 },
  };
  const locked = { linear: lockedAxes(limits, 'linear'), angular: lockedAxes(limits, 'angular') };
  const isFree = (type: Freedom, axis: AxisIndex): boolean => !locked[type].includes(axis);
  const rest: GeneralJoint = {
    axisLimits: limits.filter(({ type, axes }) => axes.some((axis) => isFree(type, axis))),
    drives: form.drives.filter(
      (drive) => isFree(drive.type, drive.axis) && drive.stiffness + drive.damping > 0,
    ),
    reference: form.reference,
  };
  const [slides, turns] = (['linear', 'angular'] as const).map((type) =>
    AXIS_INDICES.filter((axis) => isFree(type, axis)),
  );
  const terms = rest.axisLimits.length + rest.drives.length;

  if (slides.length === 1 && turns.length === 0) return alongAxis(base, 'linear', slides[0], rest);
  // A sprung wheel becomes one on a rigid axle.
  const isSprung = (axis: AxisIndex): boolean =>
    axis !== turns[0] &&
    rest.drives.some((one) => one.type === 'linear' && one.axis === axis && one.stiffness > 0);
  if (turns.length === 1 && slides.every(isSprung))
    return alongAxis(base, 'angular', turns[0], rest);
  if (slides.length === 0) {
    const type = turns.length === 0 ? 'fixed' : 'ball';
    return { joint: { ...base, type }, isExact: terms === 0 && turns.length !== 2 };
  }
  const rod = rest.axisLimits.find(
    ({ type, axes, min, max }) => type === 'linear' && axes.length === 3 && min === max,
  );
  return (
    rod && {
      joint: {
        ...base,
        type: 'spring',
        length: rod.max ?? 0,
        stiffness: rod.stiffness ?? ROD_STIFFNESS,
        damping: rod.damping ?? 0,
      },
      isExact: terms === 1 && limits.length === 1 && !isHard(rod),
    }
  );
}
