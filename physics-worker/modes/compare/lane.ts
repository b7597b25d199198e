import { POSE_FLOATS, STATE_FLOATS } from '../../../core/physics/records';
import type { Findings } from '../../../core/contracts/compare';
import { bodiesOf, type SceneDocument } from '../../../core/document/document';
import type { TakeCommand } from '../../../core/contracts/sandbox/commands';
import { messageOf } from '../../../core/text/message-of';
import { PlanLog } from '../../simulation/plan-log';
import { median, quantile } from '../../../core/math/statistics';
import { timed } from '../../simulation/timed';
import type { WorldSync } from '../sandbox/world-sync';
import { type LiveBody, NOTHING_TO_UNDO, type Snapshot, startOf } from '../sandbox/snapshot';
import { capacityFor, startTake, type Dependencies, type TakeSession } from '../sandbox/take';
import { EnergyLedger } from './energy-ledger';
import { JitterMeter } from './jitter-meter';
import { deepestOverlap } from './overlap';
import type { Contender, TestBed } from './test-bed';

/** A body is lost this many m under the terrain's lowest point, or without terrain under the lowest start. */
const LOST_DEPTH = { withTerrain: 1, without: 20 };
/** Overlaps are measured in every tick up to this many bodies, and less often the more there are. */
const BODIES_MEASURED_A_TICK = 100;

/** One engine's run of the scene, and what has been found of it. */
export class Lane {
  readonly session: TakeSession;
  readonly energy: EnergyLedger;
  /** In ms: the engine's own time in each tick, over all its substeps. */
  readonly stepTimes: number[] = [];
  snapshot: Snapshot;
  /** Why it has stopped. */
  error: string | undefined;
  readonly #jitter: JitterMeter;
  readonly #lostBelow: number;
  readonly #ownBodies: readonly LiveBody[];
  readonly #lost = new WeakSet<LiveBody>();
  readonly #plans: PlanLog;
  #stepMs = 0;
  #measuredVersion = -1;
  #lostCount = 0;
  #deepest = 0;
  #asleepSince: number | null = null;

  constructor(
    readonly contender: Contender,
    private readonly bed: TestBed,
    document: SceneDocument,
    dependencies: Dependencies,
  ) {
    const { timestep, terrain } = document.settings;
    const start = startOf(document);
    const capacity = Math.min(capacityFor(document), Math.floor(bed.slots / bed.contenders.length));
    this.session = startTake(
      timed(contender.engine, bed.now, (ms) => (this.#stepMs += ms)),
      { snapshot: start, capacity },
      dependencies,
    );
    const floor = terrain
      ? this.sync.ground.lowest
      : bodiesOf(document).reduce((lowest, { position }) => Math.min(lowest, position[1]), 0);
    this.#lostBelow = floor - LOST_DEPTH[terrain ? 'withTerrain' : 'without'];
    this.#ownBodies = start.bodies as LiveBody[];
    this.energy = new EnergyLedger(dependencies.colliders, floor);
    this.#jitter = new JitterMeter(timestep);
    this.#plans = new PlanLog(this.session.world.plan);
    this.snapshot = this.sync.snapshot();
    this.energy.book(this.snapshot, 'user');
    this.#jitter.observe(this.snapshot);
  }

  get sync(): WorldSync {
    return this.session.rules.sync;
  }

  apply(command: TakeCommand): void {
    this.#unlessStopped(() => {
      this.session.rules.apply(command);
      this.session.rules.stacks = NOTHING_TO_UNDO; // Nothing is undone here.
      this.energy.book((this.snapshot = this.sync.snapshot()), 'user');
    });
  }

  tick(): void {
    this.#unlessStopped(() => {
      this.#stepMs = 0;
      this.session.tick();
      this.stepTimes.push(this.#stepMs);
      this.#plans.note(this.session.world.plan);
      this.#measure();
    });
  }

  findings(): Omit<Findings, 'distance'> {
    const { substeps, reasons, warnings } = this.#plans.summary();
    return {
      engine: this.contender.id,
      threads: this.contender.engine.threads,
      substeps,
      reasons,
      warnings,
      msPerStep: median(this.stepTimes),
      msPerStep99: quantile(this.stepTimes, 0.99),
      lost: this.#lostCount,
      deepestPenetration: this.#deepest,
      jitter: this.#jitter.jitter,
      energyDrift: this.energy.drift,
      timeToSleep: this.#asleepSince,
      error: this.error,
    };
  }

  /** One engine's failure is a finding, and no reason to stop the others. */
  #unlessStopped(work: () => void): void {
    if (this.error !== undefined) return;
    try {
      work();
    } catch (error) {
      this.error = messageOf(error);
    }
  }

  #measure(): void {
    const { sync, session } = this;
    const { world } = sync;
    if (this.#asleepSince !== null && world.version === this.#measuredVersion)
      return this.#jitter.observe(this.snapshot, true);
    this.#measuredVersion = world.version;
    const snapshot = (this.snapshot = sync.snapshot());
    this.energy.book(snapshot, 'step');
    this.#jitter.observe(snapshot);
    snapshot.bodies.forEach((body, slot) => {
      if (
        body?.def.motion === 'dynamic' &&
        snapshot.states[slot * STATE_FLOATS + 1] < this.#lostBelow
      )
        this.#lose(body);
    });
    // Nobody removes one of the scene's own bodies here, unless it has run away.
    for (const body of this.#ownBodies)
      if (!sync.has(body.id) && sync.piecesOf(body.id).length === 0) this.#lose(body);

    const isAwake = world.writePoses(new Float32Array(world.slotCount * POSE_FLOATS)) > 0;
    this.#asleepSince = isAwake
      ? null
      : (this.#asleepSince ?? session.tickCount * session.timestep);
    if (isAwake && session.tickCount % Math.ceil(world.bodyCount / BODIES_MEASURED_A_TICK) === 0)
      this.#deepest = Math.max(
        this.#deepest,
        deepestOverlap(
          this.bed.gauge,
          sync,
          snapshot,
          (body) => body !== undefined && this.#lost.has(body),
        ),
      );
  }

  #lose(body: LiveBody): void {
    if (!this.#lost.has(body)) this.#lostCount++;
    this.#lost.add(body);
  }
}
