import { computed, effect, signal, untracked } from '@preact/signals';
import type { Answer, Setting } from '../../../../core/contracts/lab';
import { answersCsv } from '../../../../core/formats/lesson/answers-csv';
import {
  type Answers,
  type Attempt,
  type Exercise,
  MAX_ATTEMPTS,
  readLessonFile,
  writeLessonFile,
} from '../../../../core/formats/lesson/lesson-file';
import { sameData } from '../../../../core/collections/same-data';
import { exportText } from '../../../app/export-file';
import type { Shell } from '../../../app/shell';
import { Editor } from '../../../editor/editor';
import { TextDocument } from '../../../editor/text-document';
import type { LabController } from '../controller';
import { EXERCISE_KIND, NO_ANSWERS, NO_EXERCISE } from './exercise-kind';

export type Access = 'free' | 'locked' | 'hidden';

/** The exercise that is open, which a teacher is preparing or a student is answering. */
export class ExerciseEditor {
  readonly editor: Editor<Exercise, Partial<Exercise>, Partial<Exercise>, never>;
  readonly role = signal<'preparing' | 'previewing' | 'answering'>('answering');
  /** The lesson that it is set in, if one is open. */
  readonly lesson = computed(() => this.editor.document.value.lesson || undefined);
  /** While its lesson shows. */
  readonly shown = computed(() =>
    this.lesson.value && this.lesson.value === this.lab.lesson.value
      ? this.editor.document.value
      : undefined,
  );
  /** A teacher's own answers in the preview stay out of the file. */
  readonly #trial = signal(NO_ANSWERS);
  readonly answers = computed(() =>
    this.role.value === 'previewing'
      ? this.#trial.value
      : (this.editor.document.value.answers ?? NO_ANSWERS),
  );
  readonly #file: TextDocument<Exercise>;
  #fresh: Exercise | undefined;
  /** Whether the file is one that was handed out, which a student's Save must not replace unasked. */
  #isHandout = false;

  constructor(
    private readonly shell: Shell,
    private readonly lab: LabController,
  ) {
    const editor = (this.editor = new Editor(EXERCISE_KIND, NO_EXERCISE, (reason) =>
      shell.notify(reason),
    ));
    this.#file = new TextDocument(shell, 'lesson', {
      revision: editor.revision,
      read: async (_, bytes) => readLessonFile(bytes, await lab.loadBriefs()),
      write: () => writeLessonFile(editor.settled),
      open: (exercise) => this.#open(exercise),
      name: () => editor.settled.title || editor.settled.lesson,
    });
    let recorded: unknown;
    effect(() => {
      const [answer, run] = [lab.report.value?.answer, lab.trace.value];
      if (!answer || run === recorded) return;
      recorded = run;
      untracked(() => this.#record(answer));
    });
  }

  /** Has the window's title name the exercise's file, until `visit` is aborted. */
  nameWindow(visit: AbortSignal): void {
    const { bridge } = this.shell;
    const stop = effect(() => {
      if (!this.lesson.value) return undefined;
      void bridge.showText('lesson');
      return () => void bridge.showText(undefined);
    });
    visit.addEventListener('abort', stop);
  }

  /** What students may do with a control. */
  accessOf(name: string): Access {
    const { locked = [], hidden = [] } = this.shown.value ?? {};
    return hidden.includes(name) ? 'hidden' : locked.includes(name) ? 'locked' : 'free';
  }

  /** The same for whoever is at the window now. */
  accessNow(name: string): Access {
    return this.role.value === 'preparing' ? 'free' : this.accessOf(name);
  }

  /** The controls whose settings stay out of exports. */
  get hidden(): readonly string[] | undefined {
    return this.role.value === 'preparing' ? undefined : this.shown.value?.hidden;
  }

  /** Edits the exercise that shows, or else makes one of the lesson as it stands. */
  readonly prepare = async (): Promise<void> => {
    const [lesson, settings] = [this.lab.lesson.value, this.lab.settings.value];
    if (this.shown.value) return this.#takeRole('preparing');
    if (lesson) await this.#file.start((this.#fresh = { ...NO_EXERCISE, lesson, settings }));
  };

  readonly preview = (): void => this.#takeRole('previewing');
  readonly close = (): Promise<void> => this.#file.start(NO_EXERCISE);

  async save(ask = false): Promise<void> {
    const isCopy = this.#isHandout && this.role.value === 'answering';
    if (await this.#file.save(ask || isCopy)) this.#isHandout = false;
  }

  /** Moves a control. While preparing, that is an edit of the exercise. */
  change(name: string, value: Setting): void {
    if (this.accessNow(name) !== 'free') return;
    this.lab.change(name, value);
    const exercise = this.shown.value;
    if (exercise && this.role.value === 'preparing')
      this.edit({ settings: { ...exercise.settings, [name]: value } }, `setting ${name}`);
  }

  setAccess(name: string, access: Access): void {
    const listed = (list: 'locked' | 'hidden'): string[] => [
      ...this.editor.settled[list].filter((other) => other !== name),
      ...(access === list ? [name] : []),
    ];
    this.edit({ locked: listed('locked'), hidden: listed('hidden') });
  }

  /** Edits in a row with the same `merge` are one undo step. */
  edit(fields: Partial<Exercise>, merge?: string): void {
    this.editor.edit('Change the exercise', fields, { merge });
  }

  travel(way: 'undo' | 'redo'): void {
    this.editor[way]();
    const { lesson, settings } = this.editor.settled;
    if (!sameData(settings, this.lab.settings.value)) this.lab.open(lesson, settings);
  }

  answer(fields: Partial<Answers>): void {
    const answers = { ...this.answers.value, ...fields };
    if (this.role.value === 'previewing') this.#trial.value = answers;
    else this.edit({ answers }, 'answers');
  }

  readonly exportAnswers = async (): Promise<void> => {
    const [exercise, brief, answers] = [this.shown.value, this.lab.brief.value, this.answers.value];
    if (!exercise || !brief) return;
    // A prediction that the run has not yet settled is handed in too.
    const isPending =
      !this.lab.report.value?.answer &&
      this.#attemptsNow().some(
        (now) =>
          !answers.attempts.some((made) =>
            sameData([made.settings, made.predicted], [now.settings, now.predicted]),
          ),
      );
    const attempts = [...answers.attempts, ...(isPending ? this.#attemptsNow() : [])];
    const text = answersCsv(exercise, brief, { ...answers, attempts });
    await exportText(this.shell, { extension: 'csv', name: `${exercise.lesson}-answers` }, text);
  };

  #open(exercise: Exercise): void {
    const isFresh = exercise === this.#fresh;
    this.editor.open(exercise);
    this.#isHandout = !isFresh && !exercise.answers;
    if (exercise === NO_EXERCISE) return;
    // After the opening's batch, so that the lesson is paused before it starts again.
    queueMicrotask(() => {
      const wasBeingPrepared = this.#file.isChanged.value && !exercise.answers;
      this.#takeRole(isFresh || wasBeingPrepared ? 'preparing' : 'answering');
    });
  }

  #takeRole(role: ExerciseEditor['role']['value']): void {
    const { lesson, settings } = this.editor.settled;
    this.role.value = role;
    this.#trial.value = NO_ANSWERS;
    this.lab.panelOpen.value = true;
    this.lab.openAfresh(lesson, settings);
  }

  /** One, or none if nothing has been predicted. */
  #attemptsNow(): Attempt[] {
    const { info, sheet, settings } = this.lab;
    const predicted = sheet.value.prediction.value;
    if (!info.value || predicted === undefined) return [];
    const { text: question, unit } = info.value.question;
    return [{ settings: settings.value, question, unit, predicted }];
  }

  #record({ value }: Answer): void {
    const made = this.#attemptsNow().map((attempt) => ({ ...attempt, answer: value }));
    if (made.length > 0 && this.shown.value && this.role.value !== 'preparing')
      this.answer({ attempts: [...this.answers.value.attempts, ...made].slice(-MAX_ATTEMPTS) });
  }
}
