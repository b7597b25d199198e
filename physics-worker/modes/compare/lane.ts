import { POSE_FLOATS, STATE_FLOATS } from '../../../core/physics/records';
import type { Findings } from '../../../core/contracts/compare';
import type { SceneData } from '../../../core/document/schema';
import type { WorkbenchCommand } from '../../../core/contracts/sandbox/commands';
import { PlanLog } from '../../simulation/plan-log';
import { median, quantile } from '../../../core/math/quantile';
import { timed } from '../../simulation/timed';
import type { Bench } from '../sandbox/bench';
import { momentFrom } from '../sandbox/document';
import type { Moment, Piece } from '../sandbox/moment';
import {
  capacityFor,
  startWorkbench,
  type Surroundings,
  type WorkbenchSession,
} from '../sandbox/workbench';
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
  readonly session: WorkbenchSession;
  readonly energy: EnergyLedger;
  /** In ms: the engine's own time in each tick, over all its substeps. */
  readonly stepTimes: number[] = [];
  moment: Moment;
  /** Why it has stopped. */
  error: string | undefined;
  readonly #jitter: JitterMeter;
  readonly #lostBelow: number;
  readonly #ownPieces: readonly Piece[];
  readonly #lost = new WeakSet<Piece>();
  readonly #plans: PlanLog;
  #stepMs = 0;
  #lostCount = 0;
  #deepest = 0;
  #asleepSince: number | null = null;

  constructor(
    readonly contender: Contender,
    private readonly bed: TestBed,
    scene: SceneData,
    surroundings: Surroundings,
  ) {
    const { timestep, sleep, bodies, terrain } = scene;
    const start = momentFrom(scene);
    this.session = startWorkbench(
      timed(contender.engine, bed.now, (ms) => (this.#stepMs += ms)),
      {
        timestep,
        sleep,
        capacity: Math.min(capacityFor(scene), Math.floor(bed.slots / bed.contenders.length)),
      },
      { moment: start, stacks: { undo: [], redo: [] }, tick: 0 },
      surroundings,
    );
    const floor = terrain
      ? this.bench.ground.lowest
      : bodies.reduce((lowest, { position }) => Math.min(lowest, position[1]), 0);
    this.#lostBelow = floor - LOST_DEPTH[terrain ? 'withTerrain' : 'without'];
    this.#ownPieces = start.pieces as Piece[];
    this.energy = new EnergyLedger(surroundings.catalog, floor);
    this.#jitter = new JitterMeter(timestep);
    this.#plans = new PlanLog(this.session.world.plan);
    this.moment = this.bench.moment();
    this.energy.book(this.moment, 'user');
    this.#jitter.observe(this.moment);
  }

  get bench(): Bench {
    return this.session.rules.bench;
  }

  apply(command: WorkbenchCommand): void {
    this.#unlessStopped(() => {
      this.session.rules.apply(command);
      this.session.rules.stacks = { undo: [], redo: [] }; // Nothing is undone here.
      this.energy.book((this.moment = this.bench.moment()), 'user');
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
      this.error = (error as Error).message;
    }
  }

  #measure(): void {
    const { bench, session } = this;
    const { world } = bench;
    const moment = (this.moment = bench.moment());
    this.energy.book(moment, 'step');
    this.#jitter.observe(moment);
    moment.pieces.forEach((piece, slot) => {
      if (
        piece?.def.motion === 'dynamic' &&
        moment.states[slot * STATE_FLOATS + 1] < this.#lostBelow
      )
        this.#lose(piece);
    });
    // Nobody removes one of the scene's own bodies here, unless it has run away.
    for (const piece of this.#ownPieces) if (!bench.has(piece.key)) this.#lose(piece);

    const isAwake = world.writePoses(new Float32Array(world.slotCount * POSE_FLOATS)) > 0;
    this.#asleepSince = isAwake
      ? null
      : (this.#asleepSince ?? session.tickCount * session.timestep);
    if (isAwake && session.tickCount % Math.ceil(world.bodyCount / BODIES_MEASURED_A_TICK) === 0)
      this.#deepest = Math.max(
        this.#deepest,
        deepestOverlap(
          this.bed.gauge,
          bench,
          moment,
          (piece) => piece !== undefined && this.#lost.has(piece),
        ),
      );
  }

  #lose(piece: Piece): void {
    if (!this.#lost.has(piece)) this.#lostCount++;
    this.#lost.add(piece);
  }
}
