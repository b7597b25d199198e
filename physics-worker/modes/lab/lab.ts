import type { Engine } from '../../world/backend';
import { clamp } from '../../../core/math/vectors';
import { World } from '../../world/world';
import { TRACE_TICKS, type TraceRows } from '../../../core/contracts/instruments';
import {
  type Answer,
  type Briefs,
  defaultsOf,
  type LabProtocol,
  type LabReport,
} from '../../../core/contracts/lab';
import { Probe } from '../../simulation/probe';
import { Session } from '../../simulation/session';
import type { Simulation } from '../../simulation/simulation';
import { Stage } from '../../simulation/stage';
import { Apparatus, type Snapshot } from './apparatus';
import { settingsData } from './data';
import type { Experiment } from './lesson';
import { LESSON_IDS, LESSONS } from './lessons';

type Command = LabProtocol['command'];

const MAX_BODIES_IN_A_LESSON = 32;

/** Only plain data can cross to the page. */
const BRIEFS = JSON.parse(JSON.stringify(LESSONS)) as Briefs;

/**
 * One lesson with its past. Playing from an earlier tick leads back to the present; a key or a
 * change that is given there replaces what came after.
 */
export class Lab implements Simulation<Command> {
  readonly experiment: Experiment;
  readonly #apparatus: Apparatus;
  readonly #session: Session<never>;
  readonly #probe: Probe;
  readonly #answer: { value: Answer | undefined };
  readonly #past: Snapshot[] = [];
  #commands: Command[] = [];
  #first = 0;
  #shown = 0;
  #unsent: TraceRows | undefined;

  constructor(
    engine: Engine,
    { lesson: id = LESSON_IDS[0], settings: chosen }: LabProtocol['setup'],
    private readonly emit?: (event: LabProtocol['event']) => void,
  ) {
    const lesson = LESSONS[id];
    const settings = { ...defaultsOf(lesson), ...chosen };
    const timestep = typeof settings.timestep === 'number' ? settings.timestep : 1 / 60;
    const stage = new Stage(
      new World(engine, { timestep, capacity: MAX_BODIES_IN_A_LESSON, stock: true }),
    );
    const apparatus = (this.#apparatus = new Apparatus(stage, settings));
    const experiment = (this.experiment = lesson.build(apparatus));
    const answer = (this.#answer = apparatus.remember<Answer | undefined>(undefined));
    this.#session = new Session(stage, {
      apply: () => undefined,
      beforeStep: () => experiment.step(),
      afterStep(contacts) {
        experiment.afterStep?.(contacts);
        apparatus.commit();
        answer.value ??= experiment.answer();
      },
    });
    const { staging, question, plots, data } = experiment;
    this.#probe = new Probe(apparatus.trails, plots, [
      ...data,
      ...settingsData(lesson.controls, () => apparatus.settings),
    ]);
    const run = { lesson: id, staging, question, layout: this.#probe.layout(timestep) };
    this.#record();
    emit?.({ type: 'started', run, briefs: BRIEFS, ...this.#takeNews() });
  }

  get timestep(): number {
    return this.#session.timestep;
  }

  /** The tick that is shown. */
  get tickCount(): number {
    return this.#shown;
  }

  get picture(): Stage {
    return this.#session.stage;
  }

  get report(): LabReport {
    const time = { first: this.#first, last: this.#last, shown: this.#shown };
    return {
      ...this.experiment.readout(),
      ...time,
      settings: this.#apparatus.settings,
      answer: this.#answer.value,
    };
  }

  get #last(): number {
    return this.#first + this.#past.length - 1;
  }

  send(command: Command): void {
    this.#commands.push(command);
  }

  applyCommands(): void {
    for (const command of this.#commands.splice(0)) this.#apply(command);
  }

  tick(): void {
    this.applyCommands();
    if (this.#shown < this.#last) {
      this.#seek(this.#shown + 1);
    } else {
      this.#session.tick();
      this.#shown++;
      this.#record();
    }
    this.settle();
  }

  settle(): void {
    this.emit?.({ type: 'report', ...this.#takeNews() });
  }

  moveTo(engine: Engine): void {
    this.#session.moveTo(engine);
  }

  dispose(): void {
    this.#session.dispose();
  }

  #takeNews(): { report: LabReport; trace?: TraceRows } {
    const trace = this.#unsent;
    this.#unsent = undefined;
    return { report: this.report, trace };
  }

  #apply(command: Command): void {
    const apparatus = this.#apparatus;
    switch (command.type) {
      case 'seek':
        return this.#seek(command.tick);
      case 'step-back':
        return this.#seek(this.#shown - 1);
      case 'hold':
        if (apparatus.keys.hold(command.keys)) this.#record();
        return;
      case 'set':
        apparatus.change(command.settings);
        return this.#record();
    }
  }

  #seek(tick: number): void {
    const wanted = clamp(Math.round(tick), this.#first, this.#last);
    if (wanted === this.#shown) return;
    this.#shown = wanted;
    this.#apparatus.keys.endTick(); // A press was meant for the tick that has been left.
    this.#past[wanted - this.#first]();
  }

  /** Makes the tick that is shown the last one. */
  #record(): void {
    const tick = this.#shown;
    this.#past.splice(tick - this.#first, Infinity, this.#apparatus.snapshot());
    if (this.#past.length > TRACE_TICKS) {
      this.#past.shift();
      this.#first++;
    }
    if (!this.emit) return; // Nobody would take the readings.
    const { from = tick, rows = [] } = this.#unsent ?? {};
    this.#unsent = {
      from: Math.min(from, tick),
      rows: [...rows.slice(0, Math.max(0, tick - from)), this.#probe.row()],
    };
  }
}
