import { batch, signal } from '@preact/signals';
import type { Accuracy } from '../../../../core/physics/accuracy';
import type {
  CompareProtocol,
  CompareToolUse,
  ComparisonReport,
} from '../../../../core/contracts/compare';
import {
  BEST_ENGINES,
  ENGINE_IDS,
  type EngineId,
  ENGINES,
} from '../../../../core/contracts/engines/engines';
import { exportText } from '../../../app/export-file';
import type { ModelEvent } from '../../../../core/contracts/sandbox/messages';
import type { Services } from '../../../app/services';
import { Trace } from '../../../instruments/trace';
import { TimedSession } from '../../../editor/timeline/timed-session';

type Scene = Omit<CompareProtocol['setup'], 'engines'>;
export type CompareTool = 'look' | CompareToolUse['type'];

/** Four panes fill the window evenly, so a comparison starts with the best four. */
const FIRST_ENGINES = ENGINE_IDS.filter((id) => BEST_ENGINES.indexOf(id) < 4);

/** The page's side of a comparison. It runs a copy of the open scene, which itself waits untouched. */
export class CompareController extends TimedSession<'compare'> {
  readonly isOn = signal(false);
  /** As they were asked for, until the worker has said which of them run. */
  readonly engines = signal<readonly EngineId[]>(FIRST_ENGINES);
  readonly layout = signal<'split' | 'ghosts'>('split');
  readonly tool = signal<CompareTool>('look');
  /** In place of the scene's own. */
  readonly accuracy = signal<Accuracy>('realtime');
  readonly report = signal<Extract<CompareProtocol['event'], { type: 'time' }>['time']>();
  readonly trace = signal<Trace>();
  readonly findings = signal<ComparisonReport>();
  /** The imported models of this run. */
  readonly models = signal<readonly ModelEvent[]>([]);

  constructor(
    private readonly services: Services,
    private readonly openScene: () => Scene,
  ) {
    super(services.physics, 'compare');
    this.physics.listen('compare', {
      onEvent: (event) => this.#receive(event),
      // It did not start, or the worker is about to be replaced.
      onFailure: () => (this.isOn.value = false),
    });
  }

  readonly toggle = (): void => void (this.isOn.value = !this.isOn.value);

  readonly reset = (): void => void this.#start();

  override run(visit: AbortSignal): void {
    this.paused.value = false;
    super.run(visit);
    this.reset();
    visit.addEventListener('abort', () => {
      this.physics.stop('compare');
      this.#clear();
    });
  }

  choose(engines: readonly EngineId[]): void {
    this.engines.value = engines;
    this.reset();
  }

  setAccuracy(accuracy: Accuracy): void {
    this.accuracy.value = accuracy;
    this.reset();
  }

  /** For exported files. */
  get name(): string {
    return `comparison-${this.accuracy.value}`;
  }

  /** As `tumble compare --json` prints it. */
  async exportReport(): Promise<void> {
    this.paused.value = true;
    await this.physics.caughtUp();
    const text = `${JSON.stringify(this.findings.value, undefined, 2)}\n`;
    await exportText(this.services.shell, { extension: 'json', name: this.name }, text);
  }

  async #start(): Promise<void> {
    if (!this.isOn.value) return;
    const { scene, assets } = this.openScene();
    this.#clear();
    this.timestep = scene.timestep;
    this.latest.forget();
    this.physics.start('compare', {
      scene: { ...scene, accuracy: this.accuracy.value, substeps: undefined },
      assets,
      engines: this.engines.value,
    });
    await this.services.shell.during('Building the scene', this.physics.caughtUp());
  }

  #clear(): void {
    batch(() => {
      this.models.value = [];
      this.trace.value = this.report.value = this.findings.value = undefined;
    });
  }

  #receive(event: CompareProtocol['event']): void {
    const { shell } = this.services;
    switch (event.type) {
      case 'started':
        for (const id of this.engines.value) {
          const reason = this.physics.engine.value?.unavailable[id];
          if (reason) shell.notify(`${ENGINES[id].name} is left out. ${reason}`);
        }
        this.engines.value = event.engines;
        return void (this.trace.value = new Trace(event.layout));
      case 'trace':
        return this.trace.value?.add(event.trace);
      case 'time':
        return void (this.report.value = event.time);
      case 'findings':
        return void (this.findings.value = event.report);
      case 'model':
      case 'pieces':
        return void (this.models.value = [...this.models.value, event]);
      case 'refused':
        return shell.notify(event.reason);
    }
  }
}
