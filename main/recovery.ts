import { type BrowserWindow, dialog } from 'electron';
import { type EngineId, FALLBACK_ENGINE } from '../core/contracts/engines/engines';
import type { AppState } from '../core/contracts/ipc/contract';
import { countSilence } from '../core/contracts/ipc/silence';
import { runJob } from './documents/run-job';
import { log, logPath } from './log';
import type { Page } from './page';
import { ENGINES_FOLDER } from './paths';

/** A fault within this many ms of the last one is taken for the same again. */
const RELAPSE_MS = 120_000;
/** Long enough for the page to take in the largest model. */
const PAGE_HANG_SECONDS = 60;
const ENGINE_TRIAL_MS = 30_000;

interface Dependencies {
  window: BrowserWindow;
  page: Page;
  chosenEngine: () => EngineId;
  /** Puts away whatever may be causing the faults. */
  startAfresh: () => Promise<void>;
}

/** In a process of its own, which a damaged addon may take down with it. */
function engineWorks(engine: EngineId): Promise<boolean> {
  const signal = AbortSignal.timeout(ENGINE_TRIAL_MS);
  return runJob('tryEngine', { engine, folder: ENGINES_FOLDER }, { signal }).then(
    () => true,
    () => false,
  );
}

/**
 * The one answer to a page or a worker that fails: a new process for both, as nothing else stops
 * native code. The first time the work is put back, the second it is set aside, and then the user is asked.
 */
export class Recovery {
  readonly #brokenEngines: EngineId[] = [];
  #isRestoring = false;
  #faults = 0;
  #lastFaultAt = -Infinity;
  #cause: string | undefined;
  #watch = new AbortController();

  constructor(private readonly dependencies: Dependencies) {
    const { webContents } = dependencies.window;
    webContents.on('render-process-gone', (_, { reason, exitCode }) => {
      log('error', `The page's process is gone: ${reason}, code ${exitCode}`);
      void this.#recover();
    });
    webContents.on('did-finish-load', () => this.#watchPage());
    webContents.on('destroyed', () => this.#watch.abort());
  }

  get state(): Pick<AppState, 'brokenEngines' | 'isRestoring'> {
    return { brokenEngines: this.#brokenEngines, isRestoring: this.#isRestoring };
  }

  /** `cause` is a sentence for the user. */
  restartPage(cause: string): void {
    const pid = this.dependencies.window.webContents.getOSProcessId();
    if (this.#cause !== undefined || pid <= 0) return;
    this.#cause = cause;
    log('error', cause);
    process.kill(pid, 'SIGKILL');
  }

  #watchPage(): void {
    const { window, page } = this.dependencies;
    this.#watch.abort();
    this.#watch = new AbortController();
    const report = (seconds: number): void => {
      if (seconds >= PAGE_HANG_SECONDS && !window.webContents.isDevToolsOpened())
        this.restartPage('The window stopped answering.');
    };
    countSilence(page.ping, report, this.#watch.signal);
  }

  async #recover(): Promise<void> {
    const { page, chosenEngine, startAfresh } = this.dependencies;
    const cause = (this.#cause ??= 'The window crashed.');
    this.#watch.abort();
    page.hold();

    const engine = chosenEngine();
    const isSuspect = engine !== FALLBACK_ENGINE && !this.#brokenEngines.includes(engine);
    if (isSuspect && !(await engineWorks(engine))) {
      this.#brokenEngines.push(engine); // The page says so when another takes over.
      this.#isRestoring = true;
    } else {
      this.#faults = performance.now() - this.#lastFaultAt < RELAPSE_MS ? this.#faults + 1 : 1;
      this.#isRestoring = this.#faults === 1;
      if (this.#faults > 2 && !(await this.#userWantsAnotherTry(cause)))
        return this.dependencies.window.close();
      page.notify(
        this.#isRestoring
          ? `${cause} Tumble has restarted, and put back what you were doing.`
          : `${cause} As this was not the first time, Tumble has started afresh.`,
      );
      if (!this.#isRestoring) await startAfresh();
      this.#lastFaultAt = performance.now();
    }
    this.#cause = undefined;
    page.load();
  }

  async #userWantsAnotherTry(cause: string): Promise<boolean> {
    const { response } = await dialog.showMessageBox(this.dependencies.window, {
      type: 'error',
      message: 'Tumble keeps failing',
      detail: `${cause}\n\nThe log may say why: ${logPath()}`,
      buttons: ['Try Again', 'Quit'],
      cancelId: 1,
    });
    return response === 0;
  }
}
