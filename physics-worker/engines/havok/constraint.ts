import type { ConstraintAxis, HP_BodyId, HP_ConstraintId } from '@babylonjs/havok';
import { clamp, dot, rotate, UNIT_AXES } from '../../../core/math/vectors';
import {
  type AxisIndex,
  type Freedom,
  isHard,
  type JointDrive,
  type JointLimit,
  MOTOR_DAMPING,
} from '../../../core/physics/general-joint';
import { type Aim, aimAt } from './aim';
import { type Havok, made, toVector } from './api';
import type { ConstraintPlan } from './joint-plan';
import { asForce, implicit } from './springs';
import type { End, Stance } from './stance';
import type { Clock } from './tuning';

const AXIS_NAMES = {
  linear: ['LINEAR_X', 'LINEAR_Y', 'LINEAR_Z'],
  angular: ['ANGULAR_X', 'ANGULAR_Y', 'ANGULAR_Z'],
} as const;
/** A length or a force that no scene reaches. */
const UNBOUNDED = 1e18;
/** An aimed constraint is turned once it is this many radians off. */
const AIM = 0.005;
/** A spring is fitted again once the mass that it moves has changed by this share. */
const REFIT = 0.02;
/** In units or radians a second. */
const AT_SPEED = 1e-4;
/** In radians a step. A motor that aims beyond half a turn goes backwards. */
const MOST_TURN = 3;
/** The share of its speed that a motor keeps at a limit. */
const LEAN = 0.001;

/** One of the Havok constraints that a joint is made of. */
export class Constraint {
  readonly id: HP_ConstraintId;
  /** Whether it needs `update`. */
  readonly isLive: boolean;
  #aim: Aim;
  /** What each spring was last fitted to. Every change keeps its bodies awake. */
  readonly #fitted = new Map<JointLimit | JointDrive, { mobility: number; substep: number }>();
  /** The speed that each motor was last set to. */
  readonly #targets = new Map<JointDrive, number>();
  /** The force that each velocity drive was last allowed. */
  readonly #efforts = new Map<JointDrive, number>();

  constructor(
    private readonly havok: Havok,
    private readonly plan: ConstraintPlan,
    private readonly ends: readonly [parent: End, child: End],
    ground: HP_BodyId,
    collide: boolean,
  ) {
    const id = (this.id = made(havok, havok.HP_Constraint_Create(), 'a joint'));
    havok.HP_Constraint_SetParentBody(id, ends[0].body?.id ?? ground);
    havok.HP_Constraint_SetChildBody(id, ends[1].body?.id ?? ground);
    const [x, y] = [UNIT_AXES[plan.twist], UNIT_AXES[(plan.twist + 1) % 3]];
    this.#aim = { xInParent: x, xInChild: x, y };
    this.#setFrames();
    for (const limit of plan.limits) this.#addLimit(limit);
    for (const drive of plan.drives) this.#addDrive(drive);
    havok.HP_Constraint_SetCollisionsEnabled(id, Number(collide));
    havok.HP_Constraint_SetEnabled(id, 1);
    this.isLive = plan.kind === 'aimed' || !plan.limits.every(isHard) || plan.drives.length > 0;
  }

  /** Call before each step in which one of its bodies is awake. */
  update(stance: Stance, clock: Clock): void {
    const { havok, id, plan } = this;
    if (plan.kind === 'aimed') this.#turn(plan.limits[0], stance, clock);
    for (const limit of plan.limits) {
      if (isHard(limit)) continue;
      const direction = plan.kind === 'aimed' ? this.#aim.xInParent : UNIT_AXES[limit.axes[0]];
      const mobility = stance.mobility(limit.type, direction);
      if (!this.#needsFitting(limit, mobility, clock)) continue;
      const [stiffness, damping] = implicit(limit, mobility, clock);
      for (const axis of this.#axesOf(limit)) {
        havok.HP_Constraint_SetAxisStiffness(id, axis, stiffness);
        havok.HP_Constraint_SetAxisDamping(id, axis, damping);
      }
    }
    for (const drive of plan.drives) {
      if (drive.stiffness > 0) this.#updateSpringDrive(drive, stance, clock);
      else this.#updateMotor(drive, stance, clock);
    }
  }

  dispose(): void {
    this.havok.HP_Constraint_SetEnabled(this.id, 0);
    this.havok.HP_Constraint_Release(this.id);
  }

  #axisFor(freedom: Freedom, axis: AxisIndex): ConstraintAxis {
    return this.havok.ConstraintAxis[AXIS_NAMES[freedom][(axis - this.plan.twist + 3) % 3]];
  }

  #axesOf({ type, axes }: JointLimit): ConstraintAxis[] {
    const { kind, twist } = this.plan;
    if (kind === 'distance') return [this.havok.ConstraintAxis.LINEAR_DISTANCE];
    return (kind === 'aimed' ? [twist] : axes).map((axis) => this.#axisFor(type, axis));
  }

  #setFrames(): void {
    const { xInParent, xInChild, y } = this.#aim;
    const [inParent, inChild] = [xInParent, xInChild].map((x, end) => {
      const { position, rotation } = this.ends[end].frame;
      return [
        toVector(position),
        toVector(rotate(x, rotation)),
        toVector(rotate(y, rotation)),
      ] as const;
    });
    this.havok.HP_Constraint_SetAnchorInParent(this.id, ...inParent);
    this.havok.HP_Constraint_SetAnchorInChild(this.id, ...inChild);
  }

  #needsFitting(spring: JointLimit | JointDrive, mobility: number, { substep }: Clock): boolean {
    const last = this.#fitted.get(spring);
    if (last?.substep === substep && Math.abs(mobility - last.mobility) <= REFIT * mobility)
      return false;
    this.#fitted.set(spring, { mobility, substep });
    return true;
  }

  #addLimit(limit: JointLimit): void {
    const { havok, id } = this;
    const reach = limit.type === 'angular' ? Math.PI : UNBOUNDED;
    const { max = reach } = limit;
    let { min = -reach } = limit;
    if (this.plan.kind === 'distance') min = Math.max(min, 0);
    else if (this.plan.kind === 'aimed') min = min > 0 ? min : -max;
    const { LOCKED, LIMITED } = havok.ConstraintAxisLimitMode;
    // One locked angle alone would be a Cardan joint, which twists as it swings.
    const isLoneAngle = this.plan.limits.every(
      (other) => other === limit || other.type === 'linear',
    );
    const isLock =
      isHard(limit) && min === 0 && max === 0 && (limit.type === 'linear' || !isLoneAngle);
    for (const axis of this.#axesOf(limit)) {
      havok.HP_Constraint_SetAxisMode(id, axis, isLock ? LOCKED : LIMITED);
      havok.HP_Constraint_SetAxisMinLimit(id, axis, min);
      havok.HP_Constraint_SetAxisMaxLimit(id, axis, max);
    }
  }

  /** Havok's spring motors overshoot a velocity target 2.5 times, so it goes into their position target. */
  #addDrive(drive: JointDrive): void {
    const { havok, id } = this;
    const { positionTarget, velocityTarget, stiffness, damping, maxForce = UNBOUNDED } = drive;
    const { VELOCITY, SPRING_FORCE } = havok.ConstraintMotorType;
    const axis = this.#axisFor(drive.type, drive.axis);
    havok.HP_Constraint_SetAxisMotorType(id, axis, stiffness > 0 ? SPRING_FORCE : VELOCITY);
    havok.HP_Constraint_SetAxisMotorMaxForce(id, axis, maxForce);
    if (stiffness === 0) return;
    const target = positionTarget + (damping * velocityTarget) / stiffness;
    havok.HP_Constraint_SetAxisMotorPositionTarget(id, axis, target);
  }

  #updateSpringDrive(drive: JointDrive, stance: Stance, clock: Clock): void {
    const axis = this.#axisFor(drive.type, drive.axis);
    const mobility = stance.mobility(drive.type, UNIT_AXES[drive.axis]);
    if (!this.#needsFitting(drive, mobility, clock)) return;
    const [stiffness, damping] = implicit(asForce(drive, mobility), mobility, clock);
    this.havok.HP_Constraint_SetAxisMotorStiffness(this.id, axis, stiffness);
    this.havok.HP_Constraint_SetAxisMotorDamping(this.id, axis, damping);
  }

  #updateMotor(drive: JointDrive, stance: Stance, clock: Clock): void {
    const { type, velocityTarget, maxForce = UNBOUNDED } = drive;
    const axis = this.#axisFor(type, drive.axis);
    const target = this.#reachableSpeed(drive, stance, clock);
    if (target !== this.#targets.get(drive)) {
      this.#targets.set(drive, target);
      this.havok.HP_Constraint_SetAxisMotorVelocityTarget(this.id, axis, target);
    }
    if (drive.damping >= MOTOR_DAMPING) return;
    // A damper is a motor whose force follows its lag. That fades slowly, or a stiff one would chatter.
    const lag = Math.abs(velocityTarget - stance.velocity(type)[drive.axis]);
    const last = this.#efforts.get(drive);
    if (lag < AT_SPEED && last !== undefined) return;
    const { damping } = asForce(drive, stance.mobility(type, UNIT_AXES[drive.axis]));
    const effort = Math.max(damping * lag, (last ?? 0) / 2);
    this.#efforts.set(drive, effort);
    this.havok.HP_Constraint_SetAxisMotorMaxForce(this.id, axis, Math.min(effort, maxForce));
  }

  /** A strong motor would force its way through a limit, so it aims no farther in a step. */
  #reachableSpeed(
    { type, axis, velocityTarget }: JointDrive,
    stance: Stance,
    { timestep }: Clock,
  ): number {
    const most = type === 'angular' ? MOST_TURN / timestep : Infinity;
    const speed = clamp(velocityTarget, -most, most);
    const limit = this.plan.limits.find(
      (one) => one.type === type && one.axes[0] === axis && isHard(one),
    );
    if (!limit) return speed;
    const { position, rotation } = stance.poseIn(0);
    const at = type === 'linear' ? position[axis] : 2 * Math.atan(rotation[axis] / rotation[3]);
    const { min = -Infinity, max = Infinity } = limit;
    // It still leans on the limit, or its load would push it off.
    const lean = LEAN * Math.abs(speed);
    return clamp(
      speed,
      Math.min(-lean, (min - at) / timestep),
      Math.max(lean, (max - at) / timestep),
    );
  }

  /** At where the child will be halfway through the step, so that a swing gains no energy. */
  #turn(limit: JointLimit, stance: Stance, { timestep }: Clock): void {
    const aim = aimAt(limit, stance.poseIn(timestep / 2));
    if (!aim) return;
    const { xInParent, xInChild } = this.#aim;
    if (Math.min(dot(aim.xInParent, xInParent), dot(aim.xInChild, xInChild)) > Math.cos(AIM))
      return;
    this.#aim = aim;
    this.#setFrames();
  }
}
