import { signal } from '@preact/signals';
import { type EngineId, ENGINES } from '../../physics-worker/protocol/engines';
import { createFrameBuffer, FrameReader, WINDOW_SLOTS } from '../../physics-worker/protocol/frame';
import type {
  CommandOf,
  EngineStatus,
  EventOf,
  FromWorker,
  ModeId,
  SetupOf,
  ToWorker,
} from '../../physics-worker/protocol/messages';
import type { SandboxQueries } from '../../physics-worker/protocol/sandbox/messages';
import type { Shell } from '../app/shell';

export interface ModeListener<M extends ModeId> {
  onEvent: (event: EventOf<M>) => void;
  /** The worker has paused, after an error. */
  onFailure: () => void;
}

/** The page's end of the physics worker. There is one worker, for as long as the page lives. */
export class PhysicsClient {
  readonly engine = signal<EngineStatus>();
  readonly frames: FrameReader;
  readonly #worker = new Worker(
    new URL('../../physics-worker/hosts/worker/index.ts', import.meta.url),
    {
      type: 'module',
    },
  );
  readonly #listeners = new Map<ModeId, ModeListener<ModeId>>();
  /** Each mode's latest session. */
  readonly #modeOfSession = new Map<number, ModeId>();
  readonly #questions = new Map<number, PromiseWithResolvers<unknown>>();
  #questionCount = 0;
  #sessionCount = 0;

  constructor(private readonly shell: Shell) {
    const frames = createFrameBuffer(WINDOW_SLOTS);
    this.frames = new FrameReader(frames);
    this.#worker.onmessage = ({ data }: MessageEvent<FromWorker>) => this.#receive(data);
    this.#worker.onerror = ({ message }) => this.#receive({ type: 'failure', message });
    this.#post({ type: 'connect', frames, engine: shell.settings.value.engine });
  }

  /** Whose frames and events carry this number. Undefined once the session has been replaced. */
  modeOf(session: number): ModeId | undefined {
    return this.#modeOfSession.get(session);
  }

  listen<M extends ModeId>(mode: M, listener: ModeListener<M>): void {
    this.#listeners.set(mode, listener as ModeListener<ModeId>);
  }

  start<M extends ModeId>(mode: M, setup: SetupOf<M>): void {
    const session = ++this.#sessionCount;
    for (const [earlier, owner] of this.#modeOfSession) {
      if (owner === mode) this.#modeOfSession.delete(earlier);
    }
    this.#modeOfSession.set(session, mode);
    this.#post({ type: 'start', mode, session, setup });
  }

  show(mode: ModeId): void {
    this.#post({ type: 'show', mode });
  }

  send<M extends ModeId>(mode: M, command: CommandOf<M>): void {
    this.#post({ type: 'command', mode, command });
  }

  /** Simulated seconds for each real one. 0 pauses. */
  setSpeed(speed: number): void {
    this.#post({ type: 'set-speed', speed });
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

  setEngine(engine: EngineId): void {
    this.shell.changeSettings({ engine });
    this.#post({ type: 'set-engine', engine });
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
      case 'event': {
        const mode = this.modeOf(message.session);
        if (mode) this.#listeners.get(mode)?.onEvent(message.event);
        break;
      }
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
    }
  }
}
