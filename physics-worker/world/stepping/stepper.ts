import { type ImpactEvent, sortImpacts } from '../impact-events';
import type { WorldDef } from '../../../core/physics/defs';
import { type BodyId, slotOf } from '../../../core/physics/ids';
import { add, cross, subtract, type Vec3, ZERO } from '../../../core/math/vectors';
import type { StepPlan } from '../../../core/physics/step-plan';
import type { Inventory } from './inventory';
import { estimateJointImpulses, type JointImpulse, type Tick } from './joint-estimates';
import { MANY_FOR_WARNINGS, Planner, type Proposal } from './planner';
import type { Replica } from './replica';
import { RollingFriction } from './rolling-friction';
import { SleepGuard } from './sleep-guard';
import type { Survey } from './survey';

/** In s. */
const WARNING_INTERVAL = 0.5;

/** What a stepper sees of its world. */
export interface Stepped {
  def: Readonly<WorldDef>;
  inventory: Inventory;
  replica: () => Replica;
  /** The same object for as long as no body changes. */
  survey: () => Survey;
  idAt: (slot: number) => BodyId;
  /** Call between the last look at the world before a step and the step. */
  noteChange: () => void;
}

interface Push {
  slot: number;
  force: Vec3;
  point: Vec3 | undefined;
}

/** Takes a tick in as many substeps as its plan has, and carries forces and contacts across them. */
export class Stepper {
  readonly #planner = new Planner();
  readonly #sleepGuard = new SleepGuard();
  readonly #rollingFriction = new RollingFriction();
  /** Of measured joints, over the last tick. */
  readonly jointImpulses = new Map<number, JointImpulse>();
  #proposed: { survey: Survey; proposal: Proposal; basis: unknown[] } | undefined;
  #secondsSinceProposal = 0;
  #pushes: Push[] = [];
  #torques = new Map<number, Vec3>();
  /** The impact records of the last tick's substeps but the last, which the backend still has. */
  #earlierImpacts: Float32Array[] = [];

  constructor(private readonly world: Stepped) {}

  get plan(): StepPlan {
    return (this.#recentProposal() ?? this.#propose()).plan;
  }

  /** The backend has this force for the first substep. It is repeated in the others. */
  notePush(push: Push): void {
    this.#pushes.push(push);
  }

  forget(slot: number): void {
    this.#pushes = this.#pushes.filter((push) => push.slot !== slot);
    this.#torques.delete(slot);
  }

  step(): void {
    const { def, inventory } = this.world;
    const replica = this.world.replica();
    const { backend } = replica;
    // One step a tick needs no survey, unless someone asks for its warnings.
    const proposal = def.accuracy === 'realtime' ? undefined : this.#propose();
    const { substeps = def.substeps ?? 1, iterationFactor = 1, tolerance } = proposal?.plan ?? {};
    this.#planner.commit(proposal);
    this.#secondsSinceProposal += def.timestep;
    replica.brace(proposal && inventory);
    if (def.sleep && !def.stock)
      this.#sleepGuard.review(this.world.survey, backend, def.timestep, proposal?.levels);
    const pushes = this.#takePushes();
    const estimates = !backend.readJointLoad && inventory.measuredJoints.size > 0;
    const before = estimates ? this.world.survey().states.slice() : undefined;

    if (!backend.isAtRest?.()) this.world.noteChange();
    replica.putNewSleepersBack();
    const timestep = def.timestep / substeps;
    backend.configure({ timestep, iterationFactor, tolerance, lookahead: proposal?.lookahead });
    this.#earlierImpacts = [];
    this.jointImpulses.clear();
    for (let substep = 0; substep < substeps; substep++) {
      if (substep > 0) {
        if (backend.isAtRest?.()) {
          this.#addJointImpulses((substeps - substep) * timestep);
          break;
        }
        const records = backend.readImpacts();
        if (records.length > 0) this.#earlierImpacts.push(records.slice());
        for (const [slot, { force, torque }] of pushes) {
          backend.applyForce(slot, force);
          backend.applyTorque(slot, torque);
        }
      }
      for (const [slot, torque] of this.#torques) backend.applyTorque(slot, torque);
      backend.beforeStep?.();
      backend.step();
      backend.afterStep?.();
      this.#addJointImpulses(timestep);
    }

    if (before) this.#estimateJointImpulses({ before, pushes });

    this.#torques = inventory.resistsRolling
      ? this.#rollingFriction.torques(this.world.survey(), this.#allImpacts(), pushes)
      : new Map<number, Vec3>();
  }

  impacts(): ImpactEvent[] {
    const { inventory } = this.world;
    const impacts = this.#allImpacts();
    if (!inventory.resistsRolling) return impacts;
    const thresholdOf = (id: BodyId): number => inventory.defAt(slotOf(id))?.impactThreshold ?? 0;
    return impacts.filter(
      ({ a, b, strength }) => strength >= Math.min(thresholdOf(a), thresholdOf(b)),
    );
  }

  /** As the joints are now loaded, for so many seconds. */
  #addJointImpulses(seconds: number): void {
    for (const id of this.world.inventory.measuredJoints) {
      const load = this.world.replica().backend.readJointLoad?.(id);
      if (!load) return;
      const { linear = 0, angular = 0 } = this.jointImpulses.get(id) ?? {};
      this.jointImpulses.set(id, {
        linear: linear + load.force * seconds,
        angular: angular + load.torque * seconds,
      });
    }
  }

  /** A rig that sleeps has no contacts to tell of, and gets none. */
  #estimateJointImpulses(known: Pick<Tick, 'before' | 'pushes'>): void {
    const { def, inventory } = this.world;
    const survey = this.world.survey();
    const tick = { ...known, world: def, after: survey.states, impacts: this.#allImpacts() };
    const ids = new Map([...inventory.measuredJoints].map((id) => [inventory.joints.get(id), id]));
    for (const rig of inventory.rigs) {
      if (!rig.joints.some((joint) => ids.has(joint)) || !survey.isAwake(rig.bodies[0].slot))
        continue;
      estimateJointImpulses(rig, tick).forEach((impulse, i) => {
        const id = ids.get(rig.joints[i]);
        if (id !== undefined) this.jointImpulses.set(id, impulse);
      });
    }
  }

  #allImpacts(): ImpactEvent[] {
    let records = this.world.replica().backend.readImpacts();
    if (this.#earlierImpacts.length > 0) {
      const parts = [...this.#earlierImpacts, records];
      records = new Float32Array(parts.reduce((sum, part) => sum + part.length, 0));
      let at = 0;
      for (const part of parts) {
        records.set(part, at);
        at += part.length;
      }
    }
    return sortImpacts(records, this.world.idAt);
  }

  /** Summed at each centre of mass, since a point in the world falls behind a moving body. */
  #takePushes(): Map<number, { force: Vec3; torque: Vec3 }> {
    const sums = new Map<number, { force: Vec3; torque: Vec3 }>();
    for (const { slot, force, point } of this.#pushes.splice(0)) {
      const body = point && this.world.inventory.dynamicAt(slot);
      const arm = body ? subtract(point, this.world.survey().centreOfMass(body)) : ZERO;
      const sum = sums.get(slot) ?? { force: ZERO, torque: ZERO };
      sums.set(slot, { force: add(sum.force, force), torque: add(sum.torque, cross(arm, force)) });
    }
    return sums;
  }

  /** At one step a tick a plan holds only warnings, and among many bodies they are worth less than they cost. */
  #recentProposal(): Proposal | undefined {
    const { def, inventory } = this.world;
    const last = this.#proposed;
    const isRecent =
      def.accuracy === 'realtime' &&
      inventory.dynamicCount > MANY_FOR_WARNINGS &&
      this.#secondsSinceProposal < WARNING_INTERVAL;
    return isRecent && last?.basis.every((part, i) => part === this.#basis()[i])
      ? last.proposal
      : undefined;
  }

  /** What a plan depends on, besides the motion. */
  #basis(): unknown[] {
    const { def, inventory, replica } = this.world;
    return [def.accuracy, def.substeps, def.gravity, inventory.census, inventory.rigs, replica()];
  }

  #propose(): Proposal {
    const survey = this.world.survey();
    if (survey === this.#proposed?.survey) return this.#proposed.proposal;
    const proposal = this.#planner.propose(survey, this.world.replica().engine);
    const last = this.#proposed?.proposal.plan;
    if (last && JSON.stringify(last) === JSON.stringify(proposal.plan)) proposal.plan = last;
    this.#proposed = { survey, proposal, basis: this.#basis() };
    this.#secondsSinceProposal = 0;
    return proposal;
  }
}
