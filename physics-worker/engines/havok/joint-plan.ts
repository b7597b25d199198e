// Shares a joint's limits and drives out among Havok's constraints, which take one of each on an axis.
import {
  type AxisIndex,
  type GeneralJoint,
  isHard,
  type JointDrive,
  type JointLimit,
  splitLocks,
  twistAxisOf,
} from '../../../core/physics/general-joint';

export interface ConstraintPlan {
  /** The joint's axis that is the constraint's x. Havok twists about that, and swings about y and z. */
  twist: AxisIndex;
  limits: JointLimit[];
  drives: JointDrive[];
  /**
   * `distance` is Havok's own rod or rope. An `aimed` one has a limit on several axes as a limit
   * on x, which is turned before each step to where the joint is strained.
   */
  kind: 'axes' | 'distance' | 'aimed';
}

function kindOf(limit: JointLimit): ConstraintPlan['kind'] {
  const { type, axes } = limit;
  if (axes.length === 1) return 'axes';
  return type === 'linear' && axes.length === 3 && isHard(limit) ? 'distance' : 'aimed';
}

export function planConstraints({ axisLimits, drives }: GeneralJoint): ConstraintPlan[] {
  const limits = splitLocks(axisLimits);
  const twist = twistAxisOf(limits) ?? limits.find(({ type }) => type === 'angular')?.axes[0] ?? 0;
  const plans: ConstraintPlan[] = [{ twist, limits: [], drives: [], kind: 'axes' }];
  const addPlan = (kind: ConstraintPlan['kind']): ConstraintPlan => {
    plans.push({ twist, limits: [], drives: [], kind });
    return plans[plans.length - 1];
  };

  for (const limit of limits) {
    const kind = kindOf(limit);
    const clashes = ({ type, axes }: JointLimit): boolean =>
      type === limit.type && axes.some((axis) => limit.axes.includes(axis));
    const hasRoom = (plan: ConstraintPlan): boolean =>
      kind === 'axes' && plan.kind === kind && !plan.limits.some(clashes);
    (plans.find(hasRoom) ?? addPlan(kind)).limits.push(limit);
  }
  for (const drive of drives.filter(({ stiffness, damping }) => stiffness + damping > 0)) {
    const hasRoom = (plan: ConstraintPlan): boolean =>
      plan.kind === 'axes' &&
      !plan.drives.some(({ type, axis }) => type === drive.type && axis === drive.axis);
    (plans.find(hasRoom) ?? addPlan('axes')).drives.push(drive);
  }
  // A joint that holds nothing still says whether its bodies collide.
  return plans.filter((plan) => plans.length === 1 || plan.limits.length + plan.drives.length > 0);
}
