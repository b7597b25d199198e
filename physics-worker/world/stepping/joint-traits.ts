// What stepping needs to know of a joint, whatever its type.
import {
  isHard,
  type JointDrive,
  lockedAxes,
  splitLocks,
} from '../../../core/physics/general-joint';
import { generalForm } from '../../../core/physics/joint-presets';
import type { Vec3 } from '../../../core/math/vectors';
import type { SlotJoint } from '../backend';

export interface JointTraits {
  /** Whether it has a hard limit, and so passes on loads whole. */
  isRigid: boolean;
  /** 1 for each axis along which its two anchors stay together, and otherwise 0. */
  held: Vec3;
  isMeasuredInA: boolean;
  /** Whether it can turn as far as a hard limit. */
  hasAngularRange: boolean;
  /** The shortest that it can travel between hard limits, in m. Infinity if there are none. */
  linearRange: number;
  /** Of its soft limits and its drives. */
  springs: Pick<JointDrive, 'type' | 'mode' | 'stiffness'>[];
  /** The fastest that a drive aims to go, in m/s and in rad/s. */
  driven: { linear: number; angular: number };
}

function measure(joint: SlotJoint): JointTraits {
  const { axisLimits, drives, reference } = generalForm(joint);
  const limits = splitLocks(axisLimits);
  const ranges = limits.filter((limit) => isHard(limit) && limit.min !== limit.max);
  const locked = lockedAxes(limits, 'linear');
  const speedOf = (freedom: JointDrive['type']): number =>
    drives
      .filter(({ type, damping, maxForce }) => type === freedom && damping > 0 && maxForce !== 0)
      .reduce((most, drive) => Math.max(most, Math.abs(drive.velocityTarget)), 0);
  return {
    isRigid: limits.some(isHard),
    held: [Number(locked.includes(0)), Number(locked.includes(1)), Number(locked.includes(2))],
    isMeasuredInA: reference === 'a',
    hasAngularRange: ranges.some(({ type }) => type === 'angular'),
    linearRange: Math.min(
      ...ranges
        .filter(({ type }) => type === 'linear')
        .map(({ axes, min, max = Infinity }) => max - (min ?? (axes.length > 1 ? 0 : -Infinity))),
    ),
    springs: [
      ...axisLimits.map(({ type, stiffness = 0 }) => ({ type, mode: 'force' as const, stiffness })),
      ...drives,
    ].filter(({ stiffness }) => stiffness > 0),
    driven: { linear: speedOf('linear'), angular: speedOf('angular') },
  };
}

const known = new WeakMap<SlotJoint, JointTraits>();

export function jointTraitsOf(joint: SlotJoint): JointTraits {
  const traits = known.get(joint) ?? measure(joint);
  known.set(joint, traits);
  return traits;
}
