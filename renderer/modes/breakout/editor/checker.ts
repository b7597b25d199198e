import { computed, signal } from '@preact/signals';
import type { Level } from '../../../../core/contracts/breakout/level';
import { CheckWord, type LevelReport } from '../../../../core/contracts/breakout/level-check';
import { messageOf } from '../../../../core/text/message-of';
import type { Services } from '../../../app/services';
import type { SetEditor } from './set-editor';

const PROGRESS_MS = 100;
/** What a report depends on. */
const PLAY_FIELDS = ['bricks', 'height', 'ballSpeed', 'ballRadius', 'cell', 'hasField'] as const;

/** Has the worker try out the level that shows, and keeps the report for as long as it holds. */
export class Checker {
  readonly isBusy = signal(false);
  readonly #last = signal<{ level: Level; report: LevelReport }>();
  readonly report = computed(() => {
    const [last, level] = [this.#last.value, this.editor.level.value];
    return PLAY_FIELDS.every((field) => last?.level[field] === level[field])
      ? last?.report
      : undefined;
  });

  constructor(
    private readonly services: Services,
    private readonly editor: SetEditor,
  ) {}

  async run(): Promise<void> {
    const { shell, physics } = this.services;
    const level = this.editor.settledLevel;
    const control = new Int32Array(new SharedArrayBuffer(2 * Int32Array.BYTES_PER_ELEMENT));
    const follow = setInterval(
      () => shell.setShare(Atomics.load(control, CheckWord.percent) / 100),
      PROGRESS_MS,
    );
    const cancel = (): unknown => Atomics.store(control, CheckWord.isCancelled, 1);
    this.isBusy.value = true;
    try {
      const checking = physics.checkLevel(level, control);
      const report = await shell.during('The autoplayer is trying the level', checking, cancel);
      if (report) this.#last.value = { level, report };
    } catch (error) {
      shell.notify(`The level could not be checked: ${messageOf(error)}`);
    } finally {
      clearInterval(follow);
      this.isBusy.value = false;
    }
  }

  readonly dismiss = (): void => void (this.#last.value = undefined);
}
