// One joint that can be any: limits and drives along and about the axes of a frame on each body.

/** 0, 1 and 2 are x, y and z. */
export type AxisIndex = 0 | 1 | 2;
export const AXIS_INDICES: readonly AxisIndex[] = [0, 1, 2];

export const FREEDOMS = ['linear', 'angular'] as const;
export type Freedom = (typeof FREEDOMS)[number];

/**
 * | Axes | Linear, in m                          | Angular, in radians                   |
 * | ---- | ------------------------------------- | ------------------------------------- |
 * | 1    | The signed offset along it            | The signed twist about it             |
 * | 2    | The distance from the remaining axis  | The swing of the remaining axis: a cone |
 * | 3    | The distance between the two frames   | The whole angle between the two frames |
 */
export interface JointLimit {
  type: Freedom;
  axes: readonly AxisIndex[];
  /** Without one, there is no bound on that side. */
  min?: number;
  max?: number;
  /** Beyond its range, in N/m or N·m/rad. Without it, the limit is hard. */
  stiffness?: number;
  /** Of a soft limit, in N·s/m or N·m·s/rad. */
  damping?: number;
}

export const DRIVE_MODES = ['force', 'acceleration'] as const;

/** Pushes with stiffness · (positionTarget − position) + damping · (velocityTarget − velocity). */
export interface JointDrive {
  type: Freedom;
  axis: AxisIndex;
  /** As an acceleration, that push is scaled by the mass or inertia that it moves. */
  mode: (typeof DRIVE_MODES)[number];
  positionTarget: number;
  velocityTarget: number;
  stiffness: number;
  damping: number;
  /** In N or N·m. Without it, there is no bound. */
  maxForce?: number;
}

export interface GeneralJoint {
  axisLimits: readonly JointLimit[];
  drives: readonly JointDrive[];
  /**
   * The end in whose frame the other is measured. Presets measure in `b`, the second body or the
   * world. glTF measures in the joint's own node.
   */
  reference: 'a' | 'b';
}

export const MAX_JOINT_TERMS = 32;

/** A drive with this much damping and no stiffness is a motor: only `maxForce` holds it back. */
export const MOTOR_DAMPING = 1e9;

export const isHard = ({ stiffness }: JointLimit): boolean => stiffness === undefined;

/** The same limits, with each lock on several axes as one on each, and without those that do nothing. */
export function splitLocks(limits: readonly JointLimit[]): JointLimit[] {
  return limits.flatMap((limit) => {
    const { axes, min, max, stiffness, damping = 0 } = limit;
    if ((min ?? max) === undefined || (stiffness === 0 && damping === 0)) return [];
    if (axes.length === 1 || max !== 0) return [limit];
    return axes.map((axis) => ({ ...limit, axes: [axis], min: 0 }));
  });
}

/** The axes that a hard limit holds at 0, among limits that have been split. */
export function lockedAxes(limits: readonly JointLimit[], freedom: Freedom): AxisIndex[] {
  const locks = limits.filter(
    (limit) => limit.type === freedom && isHard(limit) && limit.min === 0 && limit.max === 0,
  );
  return AXIS_INDICES.filter((axis) => locks.some(({ axes }) => axes[0] === axis));
}

/** The axis that a joint turns about most freely, if it has one: the other two then swing. */
export function twistAxisOf(limits: readonly JointLimit[]): AxisIndex | undefined {
  const angular = limits.filter(({ type }) => type === 'angular');
  const pairs = [
    angular.find(({ axes }) => axes.length === 2)?.axes ?? [],
    lockedAxes(limits, 'angular'),
    AXIS_INDICES.filter((axis) => angular.some(({ axes }) => axes.includes(axis))),
  ];
  const pair = pairs.find((axes) => axes.length === 2);
  return AXIS_INDICES.find((axis) => pair && !pair.includes(axis));
}
