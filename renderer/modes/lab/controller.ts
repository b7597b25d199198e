import { batch, computed, signal } from '@preact/signals';
import type {
  Briefs,
  LabProtocol,
  LabReport,
  LessonKey,
  RunInfo,
  Setting,
  Settings,
} from '../../../core/contracts/lab';
import { TimedSession } from '../../editor/timeline/timed-session';
import { Trace } from '../../instruments/trace';
import type { PhysicsClient } from '../../physics/client';
import { Worksheet } from './worksheet';

/** Session storage is the window's, so the lesson and its settings outlive a page that crashes. */
const SETUP_KEY = 'lesson';

/** The page's side of the Lab's session: which lesson runs, its settings, and what it reports. */
export class LabController extends TimedSession<'lab'> {
  /** Empty until the first lesson has started. */
  readonly briefs = signal<Briefs>({});
  readonly info = signal<RunInfo>();
  readonly lesson = computed(() => this.info.value?.lesson);
  readonly brief = computed(() =>
    this.lesson.value ? this.briefs.value[this.lesson.value] : undefined,
  );
  readonly report = signal<LabReport>();
  /** A new one for each start. */
  readonly trace = signal<Trace>();
  /** Until then, a prediction can be made. */
  readonly hasRun = computed(() => (this.report.value?.last ?? 0) > 0);
  /** What the panel has set and the worker has not yet confirmed. Without it, a dragged slider would jump. */
  readonly #unconfirmed = signal<Settings>({});
  /** As text, so that the panel and the plots are left alone while they stay the same. */
  readonly #settingsText = computed(() =>
    JSON.stringify({ ...this.report.value?.settings, ...this.#unconfirmed.value }),
  );
  readonly settings = computed(() => JSON.parse(this.#settingsText.value) as Settings);
  readonly sheet = computed(() => this.#sheetOf(this.lesson.value ?? ''));
  /** Earlier runs with other settings, and what sets this one apart. */
  readonly comparison = computed(
    () => this.brief.value && this.sheet.value.compare(this.brief.value, this.settings.value),
  );
  readonly #sheets = new Map<string, Worksheet>();
  /** The lesson that was last asked for, which is ahead of `lesson` until it has started. */
  #wanted: string | undefined;
  #keepsRun = true;
  readonly #firstStart = Promise.withResolvers<Briefs>();

  constructor(physics: PhysicsClient) {
    super(physics, 'lab');
    physics.listen('lab', {
      onEvent: (event) => this.#receive(event),
      onFailure: () => (this.paused.value = true),
    });
  }

  /** Opens the lesson that was open last, or else the first, unless one is open. */
  resume(): void {
    if (this.#wanted) return;
    const { lesson, settings } = JSON.parse(
      sessionStorage.getItem(SETUP_KEY) ?? '{}',
    ) as LabProtocol['setup'];
    this.open(lesson, settings);
  }

  /** As it was left, or with these settings. */
  open(lesson: string | undefined, settings?: Settings): void {
    if (lesson && settings) this.#sheetOf(lesson).settings = settings;
    this.latest.forget();
    this.#unconfirmed.value = {};
    this.#wanted = lesson;
    this.reset();
  }

  /** With no prediction and no earlier runs. */
  openAfresh(lesson: string, settings: Settings): void {
    const sheet = this.#sheetOf(lesson);
    sheet.forget();
    sheet.prediction.value = undefined;
    this.#keepsRun = lesson !== this.lesson.value;
    this.open(lesson, settings);
  }

  /** Starts the Lab if it has not been started. */
  loadBriefs(): Promise<Briefs> {
    this.resume();
    return this.#firstStart.promise;
  }

  /** The lesson so many places further on, if there is one. */
  neighbour(places: number): string | undefined {
    const ids = Object.keys(this.briefs.value);
    const shown = this.lesson.value;
    return ids[ids.indexOf(this.#wanted ?? shown ?? '') + places];
  }

  /** Every run waits at its start, for a prediction. */
  readonly reset = (): void => {
    const lesson = this.#wanted;
    this.paused.value = true;
    this.physics.start('lab', { lesson, settings: this.#sheetOf(lesson ?? '').settings });
  };

  change(name: string, value: Setting): void {
    if (this.#wanted !== this.lesson.value) return;
    const sheet = this.sheet.value;
    sheet.settings = { ...sheet.settings, [name]: value };
    const settings = (this.#unconfirmed.value = { ...this.#unconfirmed.value, [name]: value });
    const controls = this.brief.value?.controls ?? {};
    if (Object.keys(settings).every((changed) => controls[changed].live))
      this.sendLatest({ type: 'set', settings });
    else this.latest.run(this.reset);
  }

  predict(value: number | undefined): void {
    if (!this.hasRun.value) this.sheet.value.prediction.value = value;
  }

  /** A lesson that waits is started by any key of its own. */
  hold(keys: readonly LessonKey[]): void {
    this.send({ type: 'hold', keys });
    if (keys.length > 0 && !this.hasRun.value) this.paused.value = false;
  }

  protected override onConfirmed(): void {
    this.#unconfirmed.value = {};
    this.#storeSetup();
  }

  #sheetOf(lesson: string): Worksheet {
    const sheet = this.#sheets.get(lesson) ?? new Worksheet();
    this.#sheets.set(lesson, sheet);
    return sheet;
  }

  #storeSetup(): void {
    const setup = { lesson: this.lesson.value, settings: this.sheet.value.settings };
    sessionStorage.setItem(SETUP_KEY, JSON.stringify(setup));
  }

  #keepRun(): void {
    const [info, report, trace] = [this.info.value, this.report.value, this.trace.value];
    if (info && report && trace && this.hasRun.value)
      this.sheet.value.keep({ settings: report.settings, staging: info.staging, trace });
  }

  #receive(event: LabProtocol['event']): void {
    const { report } = event;
    const hasJustEnded = report.isOver && !this.report.value?.isOver;
    batch(() => {
      if (event.type === 'started') {
        const { run, briefs } = event;
        if (this.#keepsRun) this.#keepRun();
        this.#keepsRun = true;
        if (!this.lesson.value) this.briefs.value = briefs;
        this.#firstStart.resolve(briefs);
        this.#wanted = run.lesson;
        this.timestep = run.layout.timestep;
        this.trace.value = new Trace(run.layout);
        this.info.value = run;
        this.#storeSetup();
      }
      if (event.trace) this.trace.value?.add(event.trace);
      this.report.value = report;
      if (hasJustEnded) this.paused.value = true;
    });
  }
}
