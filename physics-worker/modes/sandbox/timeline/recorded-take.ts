import type { EngineId } from '../../../../core/contracts/engines/engines';
import type { TakeCommand } from '../../../../core/contracts/sandbox/commands';
import type { RecordedCommand, Recording } from '../../../../core/contracts/sandbox/replay';
import { type Change, difference, isEmpty } from '../../../../core/document/change';
import type { SceneDocument } from '../../../../core/document/document';
import { toSceneData } from '../../../../core/document/scene-data';
import type { SceneData } from '../../../../core/document/schema';
import type { Engines } from '../../../simulation/simulation';
import { stateHash } from '../../../simulation/state-hash';
import type { Engine } from '../../../world/backend';
import { startOf } from '../snapshot';
import { capacityFor, type Dependencies, startTake, type TakeSession } from '../take';
import { playVersion1 } from '../version-1/play';
import type { WorldSync } from '../world-sync';
import { History } from './history';
import { ImpactLog } from './impact-log';
import { quickHash } from './packing';
import { Recorder } from './replay';

/** A take from tick 0 on, with its past and with all that a replay needs to repeat it. */
export class RecordedTake {
  /** Those that it has run on. Asking the host for one makes it the current one. */
  readonly #usedEngines = new Map<EngineId, Engine>();
  readonly impacts = new ImpactLog();
  readonly #dependencies: Dependencies;
  readonly #recorder: Recorder;
  #session: TakeSession;
  #watchesContacts = false;
  /** Of the last tick's states, unless a command has changed them since. */
  #lastHash: number | undefined;

  constructor(
    private readonly engines: Pick<Engines, 'get'>,
    public engine: EngineId,
    private readonly start: SceneDocument,
    { colliders, emit }: Dependencies,
    readonly history = new History(),
  ) {
    this.#dependencies = {
      colliders,
      emit: (event) => {
        if (event.type === 'impacts') this.impacts.add(this.tick + 1, event.impacts);
        emit(event);
      },
    };
    this.#recorder = new Recorder(engine);
    this.#session = startTake(this.#use(engine), { snapshot: startOf(start) }, this.#dependencies);
    this.#remember();
  }

  get tick(): number {
    return this.#session.tickCount;
  }

  get sync(): WorldSync {
    return this.#session.rules.sync;
  }

  /** Whether it got no command before its first tick. */
  get wasUntouchedAtStart(): boolean {
    return this.#recorder.firstCommandTick !== 0;
  }

  can(way: 'undo' | 'redo'): boolean {
    return this.#session.rules.stacks[way].length > 0;
  }

  hasRoomFor(change: Change): boolean {
    const { bodyCount, def } = this.sync.world;
    return bodyCount + this.#newBodiesIn(change) < def.capacity;
  }

  watchContacts(on: boolean): void {
    this.sync.world.watchContactPoints((this.#watchesContacts = on));
  }

  /** Takes a tick, and returns the hash of the states after it. */
  advance(): number {
    const session = this.#session;
    const { version } = session.world;
    session.tick();
    const snapshot = this.sync.snapshot(session.world.states());
    const known = session.world.version === version ? this.#lastHash : undefined;
    const hash = known ?? quickHash(snapshot.states);
    this.history.record(this.tick, snapshot, session.rules.stacks, hash === this.#lastHash);
    this.impacts.keep(this.history);
    this.#recorder.noteTick((this.#lastHash = hash));
    return hash;
  }

  /** Changes the world without a record. The take is then good only to look at. */
  show(command: TakeCommand): void {
    this.#session.rules.apply(command);
  }

  /** Changes the present in a way that a replay will repeat. */
  carryOut(command: RecordedCommand): void {
    if (command.type === 'change' && !this.hasRoomFor(command.change)) {
      const bodyCount = this.sync.document.bodyCount + this.#newBodiesIn(command.change);
      this.#rebuildAt(this.tick, capacityFor({ ...this.sync.document, bodyCount }));
    }
    if (command.type === 'branch') {
      this.#rebuildAt(this.tick);
    } else if (command.type === 'engine') {
      this.sync.world.moveTo(this.#use(command.engine));
      this.engine = command.engine;
    } else if (command.type === 'version-1') {
      playVersion1(this.#session.rules, command.command);
    } else {
      this.#session.rules.apply(command);
    }
    this.#recorder.noteCommand(this.tick, command);
    this.#remember();
  }

  /** Forgets the motion after a tick and goes on from there. Later edits and the engine stay. */
  branchAt(tick: number): void {
    const { document } = this.sync;
    this.history.cutAfter(tick);
    this.impacts.keep(this.history);
    if (this.#recorder.cutAfter(tick) !== this.engine)
      this.#recorder.noteCommand(tick, { type: 'engine', engine: this.engine });
    this.#rebuildAt(tick);
    this.#recorder.noteCommand(tick, { type: 'branch' });
    this.#remember();
    const change = difference(this.sync.document, document);
    if (!isEmpty(change)) this.carryOut({ type: 'change', change });
  }

  replay(): { scene: SceneData; recording: Recording } {
    const recording = this.#recorder.recording(stateHash(this.sync.world));
    return { scene: toSceneData(this.start), recording };
  }

  /** A silent take of the same start, to be given the same commands. */
  startAgain(engine: EngineId, history: History): RecordedTake {
    const engines = { get: (id: EngineId) => this.#usedEngines.get(id) ?? this.engines.get(id) };
    const silent = { ...this.#dependencies, emit: () => undefined };
    return new RecordedTake(engines, engine, this.start, silent, history);
  }

  dispose(): void {
    this.#session.dispose();
  }

  #use(id: EngineId): Engine {
    const engine = this.engines.get(id);
    this.#usedEngines.set(id, engine);
    return engine;
  }

  #newBodiesIn({ put }: Change): number {
    return put.filter(({ kind, id }) => kind === 'body' && !this.sync.has(id)).length;
  }

  #remember(): void {
    this.history.record(this.tick, this.sync.snapshot(), this.#session.rules.stacks);
    this.#lastHash = undefined;
  }

  /** A new world from the remembered snapshot: the old one's hidden state would not be in a replay. */
  #rebuildAt(tick: number, capacity?: number): void {
    const snapshot = this.history.at(tick);
    const old = this.#session;
    const from = { snapshot, stacks: snapshot.stacks, tick, capacity };
    this.#session = startTake(this.#use(this.engine), from, this.#dependencies);
    this.watchContacts(this.#watchesContacts);
    old.dispose();
  }
}
