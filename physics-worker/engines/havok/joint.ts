import { add, length, UNIT_AXES, ZERO } from '../../../core/math/vectors';
import type { GeneralJoint } from '../../../core/physics/general-joint';
import type { LocalJoint } from '../../../core/physics/joint-frames';
import { generalForm } from '../../../core/physics/joint-presets';
import type { JointLoad } from '../../world/backend';
import type { Body, Surroundings } from './body';
import { Constraint } from './constraint';
import { planConstraints } from './joint-plan';
import { YIELDING } from './springs';
import { type End, Stance } from './stance';
import { type Clock, MOST_JOINT_SHARES } from './tuning';

/** A joint of any type, in its general form: Havok has no other. */
export class Joint {
  /** In the last step that it was awake for, if it is measured. */
  load: JointLoad = { force: 0, torque: 0 };
  readonly #ends: readonly [parent: End, child: End];
  readonly #form: GeneralJoint;
  /** Of the parent and the child, in the direction in which it is greatest. */
  readonly #shares: number[];
  #constraints: Constraint[];
  #yields = false;

  constructor(
    private readonly around: Surroundings,
    readonly def: LocalJoint,
    readonly a: Body,
    readonly b: Body | undefined,
  ) {
    const form = (this.#form = generalForm(def));
    const [onA, onB] = [
      { body: a, frame: def.inA },
      { body: b, frame: def.inB },
    ];
    this.#ends = form.reference === 'a' ? [onA, onB] : [onB, onA];
    this.#constraints = this.#build(form);
    const stance = new Stance(...this.#ends);
    const shares = UNIT_AXES.map((axis) => stance.shares(axis));
    this.#shares = [0, 1].map((end) => Math.max(...shares.map((both) => both[end])));
    this.#tellBodies(1);
  }

  get #isAwake(): boolean {
    return this.a.sleep.isAwake || (this.b?.sleep.isAwake ?? false);
  }

  beforeStep(clock: Clock): void {
    if (!this.#isAwake) return;
    if (
      !this.#yields &&
      Math.max(this.a.joints.shares, this.b?.joints.shares ?? 0) > MOST_JOINT_SHARES
    )
      this.#yield();
    for (const constraint of this.#constraints) {
      if (constraint.isLive) constraint.update(new Stance(...this.#ends), clock);
    }
  }

  afterStep({ timestep }: Clock): void {
    if (!this.def.measured || !this.#isAwake) return;
    let [linear, angular] = [ZERO, ZERO];
    for (const { id } of this.#constraints) {
      const [, push, twist] = this.around.havok.HP_Constraint_GetAppliedImpulses(id);
      [linear, angular] = [add(linear, push), add(angular, twist)];
    }
    this.load = { force: length(linear) / timestep, torque: length(angular) / timestep };
  }

  dispose(): void {
    for (const constraint of this.#constraints) constraint.dispose();
    this.#tellBodies(-1);
  }

  #build(form: GeneralJoint): Constraint[] {
    const { havok, ground } = this.around;
    return planConstraints(form).map(
      (plan) => new Constraint(havok, plan, this.#ends, ground, this.def.collide),
    );
  }

  #yield(): void {
    this.#yields = true;
    const axisLimits = this.#form.axisLimits.map((limit) => ({
      ...limit,
      stiffness: limit.stiffness ?? YIELDING,
    }));
    for (const constraint of this.#constraints) constraint.dispose();
    this.#constraints = this.#build({ ...this.#form, axisLimits });
  }

  #tellBodies(change: 1 | -1): void {
    this.#ends.forEach(({ body }, end) => {
      if (!body?.isDynamic) return;
      body.joints.count += change;
      body.joints.shares += change * this.#shares[end];
      body.sleep.wake();
    });
  }
}
