import { add } from '../../../core/math/vectors';
import {
  type CompareProtocol,
  type CompareToolUse,
  type ComparisonReport,
} from '../../../core/contracts/compare';
import { ENGINES } from '../../../core/contracts/engines/engines';
import type { TakeCommand } from '../../../core/contracts/sandbox/commands';
import { applyEdit } from '../../../core/document/edit';
import { placeEdit } from '../../../core/document/operations/place';
import { toDocument } from '../../../core/document/scene-data';
import { InputError } from '../../../core/document/input-error';
import { counted } from '../../../core/text/words';
import { type Gauge, Probe } from '../../simulation/probe';
import { plot } from '../../simulation/readings';
import type { Picture, Simulation } from '../../simulation/simulation';
import { ColliderCache } from '../sandbox/collider-cache';
import { pickLive } from '../sandbox/timeline/pick';
import type { Emit } from '../sandbox/emit';
import type { Snapshot } from '../sandbox/snapshot';
import { distanceFrom } from './distance';
import { Lane } from './lane';
import { LanesHistory } from './lanes-history';
import { LanesPicture } from './lanes-picture';
import type { TestBed } from './test-bed';

type Command = CompareProtocol['command'];

/** In m above what was pointed at, so that it is clear of bodies that other engines have put there. */
const DROP_HEIGHT = 4;
const TICKS_A_REPORT = 30;

/** One scene on several engines in lockstep: each takes a tick before any takes the next. */
export class Comparison implements Simulation<Command> {
  readonly timestep: number;
  readonly #present: Picture;
  readonly #history: LanesHistory;
  /** How many ticks the lanes have taken. */
  #steps = 0;
  #recorded: readonly Snapshot[] = [];
  /** While all sleeps, the plots' rows wait for the next report. */
  readonly #unsent = { from: 0, rows: [] as ReturnType<Probe['row']>[] };
  readonly #lanes: Lane[] = [];
  readonly #probe: Probe;
  readonly #commands: Command[] = [];
  #distances: number[] = [];

  constructor(
    private readonly bed: TestBed,
    { scene, assets }: Omit<CompareProtocol['setup'], 'engines'>,
    private readonly emit: (event: CompareProtocol['event']) => void = () => undefined,
  ) {
    const colliders = new ColliderCache(assets, emit);
    const passOn: Emit = (event) => event.type === 'refused' && emit(event);
    try {
      const room = Math.floor(bed.slots / bed.contenders.length) - 1;
      if (scene.bodies.length > room)
        throw new InputError(
          `On ${bed.contenders.length} engines at once, the window holds ${counted(room, 'body', 'bodies')} each.`,
        );
      const document = toDocument(scene);
      for (const contender of bed.contenders)
        this.#lanes.push(new Lane(contender, bed, document, { colliders, emit: passOn }));
    } catch (error) {
      this.dispose();
      throw error;
    }
    this.timestep = scene.timestep;
    this.#present = new LanesPicture(this.#lanes.map(({ session }) => session.stage));
    this.#history = new LanesHistory(colliders, this.#lanes.length, bed.historyBytes);
    this.#probe = this.#createProbe();
    emit({
      type: 'started',
      engines: bed.contenders.map(({ id }) => id),
      layout: this.#probe.layout(this.timestep),
    });
    this.#record();
  }

  /** The tick that is shown. */
  get tickCount(): number {
    return this.#history.shown;
  }

  get picture(): Picture {
    return this.#history.picture ?? this.#present;
  }

  /** Of the whole run, whichever tick is shown. */
  report(): ComparisonReport {
    return {
      accuracy: this.#lanes[0].sync.settings.accuracy,
      steps: this.#steps,
      seconds: this.#steps * this.timestep,
      engines: this.#lanes.map((lane, i) => ({ ...lane.findings(), distance: this.#distances[i] })),
    };
  }

  send(command: Command): void {
    this.#commands.push(command);
  }

  applyCommands(): void {
    for (const command of this.#commands.splice(0)) {
      if (command.type === 'seek') this.#history.seek(command.tick);
      else if (command.type === 'step-back') this.#history.seek(this.tickCount - 1);
      else this.#useTool(command);
    }
  }

  tickUnreported(): void {
    this.applyCommands();
    if (this.tickCount < this.#steps) this.#history.seek(this.tickCount + 1);
    else this.#advance();
  }

  tick(): void {
    this.tickUnreported();
    this.#sendTrace();
    if (this.tickCount % TICKS_A_REPORT === 0) this.settle();
    else this.#tellTime();
  }

  settle(): void {
    this.#sendTrace();
    this.emit({ type: 'findings', report: this.report() });
    this.#tellTime();
  }

  /** Each lane keeps its engine. */
  moveTo(): void {}

  dispose(): void {
    for (const { session } of this.#lanes) session.dispose();
    this.bed.gauge.dispose();
  }

  #advance(): void {
    // The engines take turns at going first, as the first finds the processor's caches cold.
    const lanes = this.#lanes;
    lanes.forEach((_, i) => lanes[(i + this.#steps) % lanes.length].tick());
    this.#steps++;
    this.#record();
  }

  /** Always in the present: worlds that were rebuilt from the past would no longer be a fair trial. */
  #useTool(use: CompareToolUse): void {
    this.#history.seek(this.#steps);
    const deed = this.#deedOf(use);
    if (!deed) return;
    for (const lane of this.#lanes) lane.apply(deed);
    this.#record();
  }

  #tellTime(): void {
    const { first, last, shown } = this.#history;
    this.emit({ type: 'time', time: { first, last, shown } });
  }

  #deedOf({ type, lane, origin, direction, scale = 1 }: CompareToolUse): TakeCommand | undefined {
    if (type === 'shoot') return { type, origin, direction, scale };
    const { point } = pickLive(this.#lanes[lane].sync, origin, direction) ?? {};
    if (!point || type === 'explode') return point && { type: 'explode', point, scale };
    const shape = { type: 'box', size: [scale, scale, scale] } as const;
    const { document } = this.#lanes[lane].sync;
    const above = { point: add(point, [0, DROP_HEIGHT * scale, 0]), normal: [0, 1, 0] } as const;
    const edit = placeEdit(document, { shape, color: '#3d8bfd' }, above);
    return { type: 'change', change: applyEdit(document, edit).change };
  }

  #record(): void {
    const snapshots = this.#lanes.map(({ snapshot }) => snapshot);
    const isStill = snapshots.every((snapshot, lane) => snapshot === this.#recorded[lane]);
    this.#recorded = snapshots;
    if (!isStill) {
      const measure = distanceFrom(snapshots[0]);
      this.#distances = snapshots.map((snapshot) => measure(snapshot));
    }
    this.#history.record(this.#steps, snapshots, isStill);
    // A tick that is recorded again replaces its row.
    if (this.#unsent.from + this.#unsent.rows.length !== this.#steps) this.#sendTrace();
    if (this.#unsent.rows.length === 0) this.#unsent.from = this.#steps;
    this.#unsent.rows.push(this.#probe.row());
    if (!isStill) this.#sendTrace();
  }

  #sendTrace(): void {
    const { from, rows } = this.#unsent;
    if (rows.length > 0) this.emit({ type: 'trace', trace: { from, rows: rows.splice(0) } });
  }

  #createProbe(): Probe {
    const curves = (read: (lane: Lane, index: number) => number | undefined): Gauge[] =>
      this.#lanes.map((lane, index) => ({
        label: ENGINES[lane.contender.id].name,
        color: ENGINES[lane.contender.id].color,
        read: () => (lane.error === undefined ? read(lane, index) : undefined),
      }));
    const [first, ...others] = curves((_, index) => this.#distances[index]);
    return new Probe(
      [],
      [
        {
          ...plot('Step time', 'ms', ...curves(({ stepTimes }) => stepTimes.at(-1))),
          logarithmic: true,
        },
        plot('Energy', 'J', ...curves(({ energy }) => energy.total)),
        plot(`Distance from ${first.label}`, 'm', ...others),
      ],
    );
  }
}
