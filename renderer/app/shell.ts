import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { EngineId } from '../../core/contracts/engines/engines';
import type { About, AppState, Bridge } from '../../core/contracts/ipc/contract';
import type { Progress } from '../../core/contracts/ipc/documents';
import type { Screen } from '../../core/contracts/ipc/screens';
import type { Settings } from '../../core/contracts/ipc/settings';
import type { DiscardAnswer, DiscardQuestion } from '../editor/document-file';

const MAX_NOTICES = 4;

export type AppDialog = 'help' | 'settings' | 'about' | 'palette';

export interface Task extends Progress {
  cancel?: () => void;
}

/** The app around the modes, as the page sees it: screen, settings, dialogs and notices. */
export class Shell {
  readonly #screen: Signal<Screen>;
  readonly #settings: Signal<Settings>;
  readonly about: About;
  readonly isFullScreen = signal(false);
  readonly brokenEngines: EngineId[];
  /** Whether this page takes over from one that failed. */
  readonly isRestoring: boolean;
  readonly dialog = signal<AppDialog>();
  readonly discardQuestion = signal<DiscardQuestion>();
  readonly notices = signal<readonly string[]>([]);
  readonly task = signal<Task>();
  /** By the user's choice here, or in the system's settings. */
  readonly reducedMotion = computed(
    () => this.#settings.value.reducedMotion || matchMedia('(prefers-reduced-motion)').matches,
  );
  readonly theme = computed(() => this.#settings.value.theme);
  readonly zoom = computed(() => this.#settings.value.zoom);

  static async connect(bridge: Bridge): Promise<Shell> {
    return new Shell(bridge, await bridge.getAppState());
  }

  private constructor(
    readonly bridge: Bridge,
    state: AppState,
  ) {
    this.#screen = signal(state.screen);
    this.#settings = signal(state.settings);
    this.about = state.about;
    this.isFullScreen.value = state.isFullScreen;
    this.brokenEngines = state.brokenEngines;
    this.isRestoring = state.isRestoring;
    this.theme.subscribe((theme) => (document.documentElement.dataset.theme = theme));
    bridge.on('screenChanged', (screen) => {
      this.closeDialog();
      this.#screen.value = screen;
    });
    bridge.on('fullScreenChanged', (on) => (this.isFullScreen.value = on));
    bridge.on('opening', (progress) => {
      this.task.value = progress && { ...progress, cancel: () => void bridge.cancelOpening() };
    });
    bridge.on('notice', (text) => this.notify(text));
  }

  get screen(): ReadonlySignal<Screen> {
    return this.#screen;
  }

  get settings(): ReadonlySignal<Settings> {
    return this.#settings;
  }

  /** Only asks. Main owns the screen, and answers with an event. */
  showScreen(screen: Screen): void {
    void this.bridge.showScreen(screen);
  }

  readonly closeDialog = (): void => void (this.dialog.value = undefined);

  changeSettings(change: Partial<Settings>): void {
    this.#settings.value = { ...this.#settings.value, ...change };
    void this.bridge.changeSettings(change);
  }

  /** Asks what is to become of a document's unsaved changes. */
  async askToSave(noun: string): Promise<DiscardAnswer> {
    this.discardQuestion.peek()?.answer('cancel');
    const { promise, resolve } = Promise.withResolvers<DiscardAnswer>();
    const question = (this.discardQuestion.value = { noun, answer: resolve });
    const answer = await promise;
    if (this.discardQuestion.peek() === question) this.discardQuestion.value = undefined;
    return answer;
  }

  /** Shows that work is going on until it ends. */
  async during<T>(label: string, work: Promise<T>, cancel?: () => void): Promise<T> {
    this.task.value = { label, cancel };
    try {
      return await work;
    } finally {
      if (this.task.peek()?.label === label) this.task.value = undefined;
    }
  }

  /** How far the work that is shown has got, from 0 to 1. */
  setShare(share: number): void {
    if (this.task.value) this.task.value = { ...this.task.value, share };
  }

  notify(text: string): void {
    if (!this.notices.value.includes(text))
      this.notices.value = [...this.notices.value, text].slice(-MAX_NOTICES);
  }

  dismiss(text: string): void {
    this.notices.value = this.notices.value.filter((other) => other !== text);
  }
}
