import { messageOf } from '../../../core/text/message-of';
import type { EngineOptions } from '../../world/backend';
import { CapacityError, EngineError, EngineUnavailableError } from '../../../core/physics/errors';
import { type Facilities, startMode } from '../../modes/registry';
import type { answersOf as AnswersOf } from '../../modes/sandbox/timeline/queries';
import { Timeline } from '../../modes/sandbox/timeline/timeline';
import type { FromWorker, ModeId, ToWorker } from '../../../core/contracts/messages';
import { enginesOf } from '../../../core/contracts/sandbox/replay';
import { InputError } from '../../../core/document/input-error';
import { Publisher } from '../../simulation/publisher';
import { EngineCache } from './engine-cache';
import { type Clock, Loop, type NumberedSession } from './loop';

export interface Dependencies {
  engineOptions: EngineOptions;
  clock: Clock;
  /** Resolves after the messages that are waiting. */
  breathe: () => Promise<void>;
  post: (message: FromWorker, transfer?: ArrayBuffer[]) => void;
}

const FORESEEN = [InputError, CapacityError, EngineError, EngineUnavailableError];

/** Keeps a session for each mode, and does what the page asks, strictly in order. */
export class Host {
  readonly #sessions = new Map<ModeId, NumberedSession>();
  readonly #engines: EngineCache;
  #loop: Loop | undefined;
  #shownMode: ModeId | undefined;
  #queue = Promise.resolve();
  #longTasks: Int32Array = new Int32Array(1);

  constructor(private readonly dependencies: Dependencies) {
    this.#engines = new EngineCache(dependencies.engineOptions, (status) =>
      dependencies.post({ type: 'engine', status }),
    );
  }

  /** Resolves when the message has been dealt with. */
  receive(message: ToWorker): Promise<void> {
    this.#queue = this.#queue
      .then(() => this.#asLongTask(() => this.#handle(message)))
      .catch(this.fail);
    return this.#queue;
  }

  /** Tells the page of an error. */
  readonly fail = (error: unknown): void => {
    const { post } = this.dependencies;
    if (FORESEEN.some((kind) => error instanceof kind))
      post({ type: 'failure', message: messageOf(error) });
    else post({ type: 'crash', details: (error instanceof Error && error.stack) || String(error) });
  };

  /** Lets the page see that the silence during `work` is no hang. */
  async #asLongTask(work: () => Promise<void>): Promise<void> {
    const longTasks = this.#longTasks;
    Atomics.add(longTasks, 0, 1);
    try {
      await work();
    } finally {
      Atomics.sub(longTasks, 0, 1);
    }
  }

  async #handle(message: ToWorker): Promise<void> {
    const { clock, post } = this.dependencies;
    const loop = this.#loop;
    switch (message.type) {
      case 'connect':
        this.#loop = new Loop(new Publisher(message.frames), clock, this.fail);
        this.#longTasks = message.longTasks;
        for (const id of message.brokenEngines) this.#engines.ban(id);
        await this.#engines.load(message.engine);
        return void this.#engines.use(message.engine);
      case 'set-engine':
        await this.#engines.load(message.engine);
        this.#engines.use(message.engine);
        this.#moveShownToEngine();
        return loop?.refresh();
      case 'start':
        return this.#start(message);
      case 'stop':
        if (message.mode === this.#shownMode) loop?.show(undefined);
        this.#sessions.get(message.mode)?.session.dispose();
        return void this.#sessions.delete(message.mode);
      case 'show':
        this.#shownMode = message.mode;
        this.#moveShownToEngine();
        return loop?.show(this.#sessions.get(message.mode));
      case 'command':
        this.#sessions.get(message.mode)?.session.send(message.command);
        return loop?.refresh();
      case 'set-speed':
        return loop?.setSpeed(message.speed);
      case 'step':
        return loop?.step();
      case 'ping':
        return post({ type: 'answer', id: message.id });
      case 'check-level':
        return void this.#checkLevel(message);
      case 'ask': {
        const { answersOf } = await import('../../modes/sandbox/timeline/queries');
        // Not waited for: an export goes on while other messages, such as its cancelling, come in.
        return void this.#asLongTask(() => this.#answer(message, answersOf));
      }
    }
  }

  async #start({
    mode,
    setup,
    session: number,
  }: Extract<ToWorker, { type: 'start' }>): Promise<void> {
    const cache = this.#engines;
    const recording = 'recording' in setup ? setup.recording : undefined;
    for (const id of recording ? enginesOf(recording) : []) await cache.load(id);
    const engines: Facilities = {
      testBed: (ids) => cache.testBed(ids),
      current: recording?.engine ?? cache.current.id,
      get: (id) => (id === cache.current.id ? cache.current.engine : cache.use(id)),
    };
    const session = await startMode(mode, engines, setup, (event) =>
      this.dependencies.post({ type: 'event', session: number, event }),
    );
    this.#sessions.get(mode)?.session.dispose();
    this.#sessions.set(mode, { session, number });
    if (mode === this.#shownMode) this.#loop?.show({ session, number });
    else session.settle?.();
  }

  /** The others follow when they are shown. */
  #moveShownToEngine(): void {
    const { engine, id } = this.#engines.current;
    if (this.#shownMode) this.#sessions.get(this.#shownMode)?.session.moveTo(engine, id);
  }

  async #checkLevel({
    id,
    level,
    control,
  }: Extract<ToWorker, { type: 'check-level' }>): Promise<void> {
    const { breathe, post } = this.dependencies;
    try {
      const { checkLevelInTurns } = await import('./check-level');
      const value = await checkLevelInTurns(this.#engines.current.engine, level, control, breathe);
      post({ type: 'answer', id, value });
    } catch (error) {
      post({ type: 'answer', id, error: messageOf(error) });
    }
  }

  async #answer(
    { id, name, ask }: Extract<ToWorker, { type: 'ask' }>,
    answersOf: typeof AnswersOf,
  ): Promise<void> {
    const { breathe, post } = this.dependencies;
    try {
      const timeline = this.#sessions.get('sandbox')?.session;
      if (!(timeline instanceof Timeline)) throw new Error('The Sandbox has not started.');
      timeline.applyCommands();
      const value = await answersOf(timeline, breathe)[name](ask as never);
      if (name === 'runTo') this.#loop?.refresh();
      const chunks = [value].flat().filter((part) => part instanceof Uint8Array);
      const buffers = new Set(chunks.map(({ buffer }) => buffer as ArrayBuffer));
      post({ type: 'answer', id, value }, [...buffers]);
    } catch (error) {
      post({ type: 'answer', id, error: messageOf(error) });
    }
  }
}
