import { signal } from '@preact/signals';
import type { Level } from '../../core/contracts/breakout/level';
import type { LevelReport } from '../../core/contracts/breakout/level-check';
import { type EngineId, ENGINES } from '../../core/contracts/engines/engines';
import { createFrameBuffer, FrameReader, WINDOW_SLOTS } from '../../core/contracts/frame';
import type {
  CommandOf,
  EngineStatus,
  EventOf,
  FromWorker,
  ModeId,
  SetupOf,
  ToWorker,
} from '../../core/contracts/messages';
import type { SandboxQueries } from '../../core/contracts/sandbox/messages';
import { countSilence } from '../../core/contracts/ipc/silence';
import type { Shell } from '../app/shell';
import { Watchdog } from './watchdog';

/** After this many s without an answer, the user is told and may restart. */
const NOTICEABLE_SILENCE = 5;

export interface ModeListener<M extends ModeId> {
  onEvent: (event: EventOf<M>) => void;
  /** The worker has stopped after an error: the time to pause, and to save what can be saved. */
  onFailure: () => void;
}

export interface StartedWorker {
  worker: Worker;
  /** Its first error, which may come before the page is ready for it. */
  failure: Promise<ErrorEvent>;
}

/** The page's end of the physics worker. There is one worker, for as long as the page lives. */
export class PhysicsClient {
  readonly engine = signal<EngineStatus>();
  readonly isSilent = signal(false);
  readonly frames: FrameReader;
  /** Called after each frame and each event of the worker's. */
  onNews: (() => void) | undefined;
  /** True while a listener is being told of an event. */
  isReporting = false;
  readonly #worker: Worker;
  readonly #listeners = new Map<ModeId, ModeListener<ModeId>>();
  /** Each mode's latest session. */
  readonly #modeOfSession = new Map<number, ModeId>();
  readonly #questions = new Map<number, PromiseWithResolvers<unknown>>();
  /** For the log: what is known of the worker while it does not answer. */
  #silence: string | undefined;
  #questionCount = 0;
  #sessionCount = 0;
  #speed = 1;
  #isHeld = false;
  /** A replay's ticks may build colliders, as its commands once did. */
  #replaySession = 0;

  constructor(
    private readonly shell: Shell,
    { worker, failure }: StartedWorker,
  ) {
    this.#worker = worker;
    const frames = createFrameBuffer(WINDOW_SLOTS);
    this.frames = new FrameReader(frames);
    this.#worker.onmessage = ({ data }: MessageEvent<FromWorker>) => this.#receive(data);
    void failure.then(({ message }) =>
      this.#restart('The physics failed.', message || 'It did not load.'),
    );
    const longTasks = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
    const { engine } = shell.settings.value;
    this.#post({ type: 'connect', frames, longTasks, engine, brokenEngines: shell.brokenEngines });
    this.#watchForHang(longTasks);
    void this.#followFrames();
  }

  readonly giveUpWaiting = (): void =>
    this.#restart('The physics stopped answering.', this.#silence);

  /** Whose frames and events carry this number. Undefined once the session has been replaced. */
  modeOf(session: number): ModeId | undefined {
    return this.#modeOfSession.get(session);
  }

  listen<M extends ModeId>(mode: M, listener: ModeListener<M>): void {
    this.#listeners.set(mode, listener as ModeListener<ModeId>);
  }

  start<M extends ModeId>(mode: M, setup: SetupOf<M>): void {
    const session = ++this.#sessionCount;
    this.#forgetSession(mode);
    this.#modeOfSession.set(session, mode);
    if ('recording' in setup && setup.recording) this.#replaySession = session;
    this.#post({ type: 'start', mode, session, setup });
  }

  stop(mode: ModeId): void {
    this.#forgetSession(mode);
    this.#post({ type: 'stop', mode });
  }

  show(mode: ModeId): void {
    this.#post({ type: 'show', mode });
  }

  send<M extends ModeId>(mode: M, command: CommandOf<M>): void {
    this.#post({ type: 'command', mode, command });
  }

  /** Simulated seconds for each real one. 0 pauses. */
  setSpeed(speed: number): void {
    this.#speed = speed;
    this.#post({ type: 'set-speed', speed: this.#isHeld ? 0 : speed });
  }

  /** Stops time while nobody is watching, whatever speed the mode asks for. */
  hold(isHeld: boolean): void {
    if (isHeld === this.#isHeld) return;
    this.#isHeld = isHeld;
    this.setSpeed(this.#speed);
  }

  step(): void {
    this.#post({ type: 'step' });
  }

  /** Resolves when the worker has done all that it was told so far. */
  async caughtUp(): Promise<void> {
    await this.#answerTo((id) => ({ type: 'ping', id }));
  }

  ask<Q extends keyof SandboxQueries>(
    name: Q,
    ask: SandboxQueries[Q]['ask'],
  ): Promise<SandboxQueries[Q]['answer']> {
    return this.#answerTo((id) => ({ type: 'ask', id, name, ask })) as Promise<
      SandboxQueries[Q]['answer']
    >;
  }

  /** `control` has a word for each CheckWord. Undefined if the check is cancelled through it. */
  checkLevel(
    level: Level,
    control: Int32Array<SharedArrayBuffer>,
  ): Promise<LevelReport | undefined> {
    const answer = this.#answerTo((id) => ({ type: 'check-level', id, level, control }));
    return answer as Promise<LevelReport | undefined>;
  }

  setEngine(engine: EngineId): void {
    this.shell.changeSettings({ engine });
    this.#post({ type: 'set-engine', engine });
  }

  #forgetSession(mode: ModeId): void {
    for (const [session, owner] of this.#modeOfSession) {
      if (owner === mode) this.#modeOfSession.delete(session);
    }
  }

  async #followFrames(): Promise<never> {
    for (;;) {
      await this.frames.published();
      this.onNews?.();
    }
  }

  #report(session: number, event: EventOf<ModeId>): void {
    const mode = this.modeOf(session);
    this.isReporting = true;
    try {
      if (mode) this.#listeners.get(mode)?.onEvent(event);
    } finally {
      this.isReporting = false;
    }
    this.onNews?.();
  }

  #watchForHang(longTasks: Int32Array): void {
    const watchdog = new Watchdog();
    countSilence(
      () => this.caughtUp(),
      (seconds) => {
        const { session, slots: bodies } = this.frames.read().header;
        const isInLongTask =
          session === 0 || session === this.#replaySession || Atomics.load(longTasks, 0) > 0;
        this.isSilent.value = seconds >= NOTICEABLE_SILENCE;
        this.#silence = `Silent for ${seconds} s in a ${isInLongTask ? 'long task' : 'tick'}. Bodies: ${bodies}.`;
        if (watchdog.hasRunOut(seconds, { isInLongTask, bodies })) this.giveUpWaiting();
      },
    );
  }

  /** Ending a worker that is in native code is not safe, so main replaces the whole process. */
  #restart(cause: string, details?: string): void {
    void this.shell.bridge.restartPage({ cause, details });
  }

  #answerTo(question: (id: number) => ToWorker): Promise<unknown> {
    const answer = Promise.withResolvers();
    this.#questions.set(++this.#questionCount, answer);
    this.#post(question(this.#questionCount));
    return answer.promise;
  }

  #post(message: ToWorker): void {
    this.#worker.postMessage(message);
  }

  #receive(message: FromWorker): void {
    switch (message.type) {
      case 'event':
        this.#report(message.session, message.event);
        break;
      case 'engine': {
        const { id, unavailable } = (this.engine.value = message.status);
        const wanted = this.shell.settings.value.engine;
        const reason = unavailable[wanted];
        if (reason && id !== wanted) this.shell.notify(`Running on ${ENGINES[id].name}. ${reason}`);
        break;
      }
      case 'answer':
        if (message.error === undefined) this.#questions.get(message.id)?.resolve(message.value);
        else this.#questions.get(message.id)?.reject(new Error(message.error));
        this.#questions.delete(message.id);
        break;
      case 'failure':
        this.shell.notify(`Physics has paused. ${message.message}`);
        for (const listener of this.#listeners.values()) listener.onFailure();
        break;
      case 'crash':
        for (const listener of this.#listeners.values()) listener.onFailure();
        void this.caughtUp().then(() => this.#restart('The physics failed.', message.details));
    }
  }
}
