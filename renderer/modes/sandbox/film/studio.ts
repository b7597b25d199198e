import { effect, signal } from '@preact/signals';
import type { FilmOrder } from '../../../../core/contracts/film';
import type { Services } from '../../../app/services';
import { type FilmWatcher, recordFilm } from '../../../film/record-film';
import type { SandboxController } from '../controller';
import type { SandboxView } from '../view/view';
import type { CameraView } from './camera-view';
import { TakeSource } from './take-source';

/** What the dialog remembers from one film to the next. */
export interface FilmChoices extends Omit<FilmOrder, 'format' | 'from' | 'frames'> {
  format: FilmOrder['format'] | 'picture';
}

export interface FilmProgress {
  order: FilmOrder;
  done: number;
  /** Undefined until it can be told. */
  secondsLeft?: number;
  cancel: () => void;
}

/** Of the longer side. */
const PREVIEW_PIXELS = 640;

/** Makes films of the Sandbox's take. */
export class Studio {
  readonly isAsking = signal(false);
  readonly choices = signal<FilmChoices>({
    ...{ format: 'mp4', width: 1920, height: 1080, fps: 30, speed: 1, blurSamples: 1 },
    ...{ hasSound: true, hasOverlays: false, isTransparent: false },
  });
  readonly progress = signal<FilmProgress>();
  /** Shows the latest frame, small. */
  readonly preview = document.createElement('canvas');

  constructor(
    private readonly services: Services,
    private readonly sandbox: SandboxController,
    private readonly view: SandboxView,
    private readonly cameraView: CameraView,
  ) {}

  /** Asks where to, and shows how far it has got. */
  async export(order: FilmOrder): Promise<void> {
    const stop = new AbortController();
    const cancel = (): void => {
      stop.abort();
      this.sandbox.cancelTask();
    };
    let firstDoneAt = 0;
    const onFrame: FilmWatcher['onFrame'] = (done, canvas) => {
      // The first frame also compiles the shaders.
      const now = performance.now() / 1000;
      if (done === 1) firstDoneAt = now;
      const secondsLeft = ((now - firstDoneAt) * (order.frames - done)) / (done - 1);
      this.progress.value = { order, done, cancel, ...(done > 1 && { secondsLeft }) };
      this.#showPreview(canvas);
    };
    const onBegun = (): void => {
      this.#showPreview();
      this.progress.value = { order, done: 0, cancel };
    };
    try {
      await this.make(order, { signal: stop.signal, onFrame }, onBegun);
    } catch (error) {
      const { name, message } = error as Error;
      if (!stop.signal.aborted && name !== 'AbortError')
        this.services.shell.notify(`No film was made. ${message}`);
    } finally {
      this.progress.value = undefined;
    }
  }

  /** False if main would not begin or keep it. Throws if it fails or is aborted. */
  async make(order: FilmOrder, watcher: FilmWatcher, onBegun?: () => void): Promise<boolean> {
    const { shell, viewport } = this.services;
    const { format, frames } = order;
    if (!(await shell.bridge.beginFilm({ format, frames }))) return false;
    onBegun?.();
    try {
      await viewport.lend(() => this.cameraView.film(() => this.#record(order, watcher)));
    } catch (error) {
      await shell.bridge.endFilm(false);
      throw error;
    }
    return shell.bridge.endFilm(true);
  }

  async #record(order: FilmOrder, watcher: FilmWatcher): Promise<void> {
    const { sandbox, view } = this;
    const { shell, physics } = this.services;
    sandbox.paused.value = true;
    sandbox.flush();
    await physics.caughtUp();
    const tick = sandbox.report.value?.shown ?? 0;

    // The menu and the system can still open a file, undo, or leave the Sandbox.
    const disturbance = new AbortController();
    const stateNow = (): unknown[] =>
      [sandbox.editor.document, sandbox.paused, shell.screen].map(({ value }) => value);
    let before = stateNow();
    const stopWatching = effect(() => {
      if (physics.isReporting) before = stateNow(); // A replay's edits are part of its take.
      if (stateNow().some((state, i) => state !== before[i]))
        disturbance.abort(new Error('The scene changed meanwhile.'));
    });
    const signal = AbortSignal.any([disturbance.signal, watcher.signal ?? []].flat());
    try {
      const source = new TakeSource(order, view, sandbox, physics);
      await recordFilm(order, source, shell.bridge, { ...watcher, signal });
    } finally {
      stopWatching();
      if (!disturbance.signal.aborted) sandbox.send({ type: 'seek', tick });
    }
  }

  #showPreview(frame?: HTMLCanvasElement): void {
    const { preview } = this;
    const { width, height } = frame ?? this.choices.peek();
    const scale = PREVIEW_PIXELS / Math.max(width, height);
    Object.assign(preview, { width: Math.ceil(scale * width), height: Math.ceil(scale * height) });
    if (frame) preview.getContext('2d')?.drawImage(frame, 0, 0, preview.width, preview.height);
  }
}
