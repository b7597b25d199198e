import { batch, computed, signal } from '@preact/signals';
import type { Brief, LabProtocol, LabReport, Setting, Settings } from '../../../core/contracts/lab';
import { Trace } from '../../instruments/trace';
import type { PhysicsClient } from '../../physics/client';
import { TimedSession } from '../../editor/timeline/timed-session';

/** Session storage is the window's, so the lesson outlives a page that crashes. */
const LESSON_KEY = 'lesson';

/** The page's side of the Lab's session: which lesson runs, its settings, and what it reports. */
export class LabController extends TimedSession<'lab'> {
  /** By id, in the order in which they are taught. Empty until the first lesson has started. */
  readonly briefs = signal<Readonly<Record<string, Brief>>>({});
  readonly lesson = signal<string>();
  readonly brief = computed(() =>
    this.lesson.value ? this.briefs.value[this.lesson.value] : undefined,
  );
  readonly report = signal<LabReport>();
  /** A new one for each start. */
  readonly trace = signal<Trace>();
  /** As text, so that the panel is left alone while they stay the same. */
  readonly #reported = computed(() => JSON.stringify(this.report.value?.settings ?? {}));
  /** What the panel has set and the worker has not yet confirmed. Without it, a dragged slider would jump. */
  readonly #unconfirmed = signal<Settings>({});
  readonly settings = computed((): Settings => ({
    ...(JSON.parse(this.#reported.value) as Settings),
    ...this.#unconfirmed.value,
  }));

  constructor(physics: PhysicsClient) {
    super(physics, 'lab');
    physics.listen('lab', {
      onEvent: (event) => this.#receive(event),
      onFailure: () => (this.paused.value = true),
    });
  }

  /** Without an id, the one that was open last, or else the first. */
  open(lesson = sessionStorage.getItem(LESSON_KEY) ?? undefined): void {
    this.latest.forget();
    this.#unconfirmed.value = {};
    this.#start(lesson, {}, true);
  }

  /** The lesson so many places further on, if there is one. */
  neighbour(places: number): string | undefined {
    const ids = Object.keys(this.briefs.value);
    return ids[ids.indexOf(this.lesson.value ?? '') + places];
  }

  readonly reset = (): void => this.#start(this.lesson.value, this.settings.value, false);

  change(name: string, value: Setting): void {
    const settings = (this.#unconfirmed.value = { ...this.#unconfirmed.value, [name]: value });
    const controls = this.brief.value?.controls ?? {};
    if (Object.keys(settings).every((changed) => controls[changed].live))
      this.sendLatest({ type: 'set', settings });
    else this.latest.run(this.reset);
  }

  protected override onConfirmed(): void {
    this.#unconfirmed.value = {};
  }

  #start(lesson: string | undefined, settings: Settings, resumes: boolean): void {
    const waits = lesson !== undefined && this.#waitsAtStart(lesson);
    if (waits) this.paused.value = true;
    this.physics.start('lab', { lesson, settings });
    if (resumes && !waits) this.paused.value = false;
  }

  #waitsAtStart(lesson: string): boolean {
    return lesson in this.briefs.value && this.briefs.value[lesson].startButton !== undefined;
  }

  #receive(event: LabProtocol['event']): void {
    const { report } = event;
    const hasJustEnded = report.isOver && !this.report.value?.isOver;
    batch(() => {
      if (event.type === 'started') {
        this.timestep = event.layout.timestep;
        this.trace.value = new Trace(event.layout);
        if (!this.lesson.value) this.briefs.value = event.briefs;
        this.lesson.value = event.lesson;
        sessionStorage.setItem(LESSON_KEY, event.lesson);
      }
      if (event.trace) this.trace.value?.add(event.trace);
      this.report.value = report;
      if (hasJustEnded) this.paused.value = true;
    });
  }
}
