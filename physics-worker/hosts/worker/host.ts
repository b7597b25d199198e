import type { Engine, EngineOptions } from '../../engine/engine';
import { loadBestEngine } from '../../engines/registry';
import { startMode } from '../../modes/registry';
import type { EngineId } from '../../protocol/engines';
import type { EngineStatus, FromWorker, ModeId, ToWorker } from '../../protocol/messages';
import { Publisher } from '../../sim/publisher';
import { type Clock, Loop, type NumberedSession } from './loop';

export interface Surroundings {
  engineOptions: EngineOptions;
  clock: Clock;
  post: (message: FromWorker) => void;
}

/** Keeps a session for each mode, and does what the page asks, strictly in order. */
export class Host {
  readonly #sessions = new Map<ModeId, NumberedSession>();
  readonly #unavailable: EngineStatus['unavailable'] = {};
  #connection: { loop: Loop; engine: Engine } | undefined;
  #shownMode: ModeId | undefined;
  #queue = Promise.resolve();

  constructor(private readonly surroundings: Surroundings) {}

  /** Resolves when the message has been dealt with. */
  receive(message: ToWorker): Promise<void> {
    this.#queue = this.#queue.then(() => this.#handle(message)).catch(this.#fail);
    return this.#queue;
  }

  async #handle(message: ToWorker): Promise<void> {
    const { clock, post } = this.surroundings;
    if (message.type === 'connect') {
      const loop = new Loop(new Publisher(message.frames), clock, this.#fail);
      this.#connection = { loop, engine: await this.#switchTo(message.engine) };
      return;
    }
    if (!this.#connection) throw new Error('No physics engine is running.');
    const { loop, engine } = this.#connection;

    switch (message.type) {
      case 'set-engine':
        this.#connection.engine = await this.#switchTo(message.engine);
        return loop.refresh();
      case 'start': {
        const { mode, setup, session: number } = message;
        const session = startMode(mode, engine, setup, (event) =>
          post({ type: 'event', session: number, event }),
        );
        this.#sessions.get(mode)?.session.dispose();
        this.#sessions.set(mode, { session, number });
        if (mode === this.#shownMode) loop.show({ session, number });
        return;
      }
      case 'show':
        this.#shownMode = message.mode;
        return loop.show(this.#sessions.get(message.mode));
      case 'command':
        this.#sessions.get(message.mode)?.session.send(message.command);
        return loop.refresh();
      case 'set-speed':
        return loop.setSpeed(message.speed);
      case 'step':
        return loop.step();
      case 'ping':
        return post({ type: 'pong' });
    }
  }

  async #switchTo(wanted: EngineId): Promise<Engine> {
    const { id, engine, skipped } = await loadBestEngine(wanted, this.surroundings.engineOptions);
    for (const { session } of this.#sessions.values()) session.world.moveTo(engine);
    for (const failed of skipped) this.#unavailable[failed.id] = failed.reason;
    const status = { id, threads: engine.threads, unavailable: this.#unavailable };
    this.surroundings.post({ type: 'engine', status });
    return engine;
  }

  readonly #fail = (error: unknown): void => {
    const message = error instanceof Error ? error.message : String(error);
    this.surroundings.post({ type: 'failure', message });
  };
}
