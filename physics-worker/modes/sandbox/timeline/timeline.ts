import type { Engine } from '../../../world/backend';
import { clamp } from '../../../../core/math/vectors';
import type { EngineId } from '../../../../core/contracts/engines/engines';
import type { SandboxProtocol } from '../../../../core/contracts/sandbox/messages';
import type {
  RecordedCommand,
  Recording,
  ReplayStatus,
} from '../../../../core/contracts/sandbox/replay';
import type { SceneData } from '../../../../core/document/schema';
import type { Engines, Picture, Simulation } from '../../../simulation/simulation';
import { stateHash } from '../../../simulation/state-hash';
import type { Bench } from '../bench';
import { Catalog } from '../catalog';
import { momentFrom, sceneFrom } from '../document';
import type { Moment, UndoStacks } from '../moment';
import { capacityFor, type Emit, startWorkbench, type WorkbenchSession } from '../workbench';
import { type Draft, EarlierScenes } from './earlier-scenes';
import { Follower } from './follower';
import { History } from './history';
import { quickHash } from './packing';
import { PastPicture } from './past-picture';
import { Playback, Recorder } from './replay';
import { Reporter } from './reporter';

type Command = SandboxProtocol['command'];

const TICKS_A_REPORT = 2;

/** One stretch of time from the scene's start, with all that is remembered of it. */
interface Run {
  scene: SceneData;
  session: WorkbenchSession;
  history: History;
  recorder: Recorder;
  follower?: Follower;
}

/**
 * The Sandbox with its past. Looking back leaves the live world as it is, and playing from there
 * leads back to it. A command that is given in the past starts a new branch there.
 */
export class Timeline implements Simulation<Command> {
  readonly catalog: Catalog;
  readonly #reporter: Reporter;
  readonly #earlier = new EarlierScenes();
  #engine: EngineId;
  #run: Run;
  #past: PastPicture | undefined;
  #playback: Playback | undefined;
  #commands: Command[] = [];
  #revisions = 0;
  /** Of the last tick's states, unless a command has changed them since. */
  #lastHash: number | undefined;
  /** Set by a command, for whoever is exporting to see. */
  isExportCancelled = false;

  constructor(
    private readonly engines: Engines,
    { scene, assets, recording }: SandboxProtocol['setup'],
    readonly emit: Emit = () => undefined,
  ) {
    this.catalog = new Catalog(assets, (model, shape, hulls) =>
      emit({ type: 'model', model, shape, hulls }),
    );
    this.#reporter = new Reporter(this.catalog, emit);
    this.#engine = engines.current;
    this.#playback = recording && new Playback(recording);
    this.#run = this.#startRun(scene, momentFrom(scene));
    this.#play();
  }

  get timestep(): number {
    return this.#run.scene.timestep;
  }

  /** The tick that is shown. */
  get tickCount(): number {
    return this.#past?.tick ?? this.#run.session.tickCount;
  }

  get picture(): Picture {
    return this.#past ?? this.#run.session.stage;
  }

  get history(): History {
    return this.#run.history;
  }

  /** The live world, even while the past is shown. */
  get bench(): Bench {
    return this.#run.session.rules.bench;
  }

  get past(): Moment | undefined {
    return this.#past?.moment;
  }

  get replayStatus(): ReplayStatus | undefined {
    return this.#playback?.status;
  }

  /** The present, exactly. Its states are valid until the next tick or command. */
  now(): Moment {
    return this.bench.moment(this.bench.world.states());
  }

  /** The scene with every edit so far, also those after the moment that is shown. */
  scene(): SceneData {
    return sceneFrom(this.now(), this.#run.scene);
  }

  replay(): { scene: SceneData; recording: Recording } {
    return {
      scene: this.#run.scene,
      recording: this.#run.recorder.recording(stateHash(this.bench.world)),
    };
  }

  send(command: Command): void {
    this.#commands.push(command);
  }

  applyCommands(): void {
    const commands = this.#commands;
    this.#commands = [];
    for (const command of commands) this.#apply(command);
  }

  tick(): void {
    this.applyCommands();
    if (this.#past) this.#seek(this.#past.tick + 1);
    else this.#advance();
    if (this.tickCount % TICKS_A_REPORT === 0) this.settle();
  }

  settle(): void {
    const { history, session } = this.#run;
    const contacts =
      this.#reporter.watch.contacts && !this.#past ? this.bench.world.contactPoints() : undefined;
    const time = {
      first: history.first,
      last: history.last,
      shown: this.tickCount,
      replay: this.replayStatus,
      contacts,
    };
    // Undo and the changed mark are always the present's.
    const { revision } = this.bench.layout;
    const isBuiltOn = this.bench.layout.isBuiltOn && !this.#playback; // A replay's edits are in its file.
    const can = (way: 'undo' | 'redo'): boolean =>
      session.rules.stacks[way].length > 0 || this.#earlier.has(way);
    const edits = { revision, isBuiltOn, canUndo: can('undo'), canRedo: can('redo') };
    this.#reporter.report(this.past ?? this.now(), edits, time);
    this.#reporter.reportPlan(this.#past?.moment.plan ?? this.bench.world.plan);
    this.#follow();
  }

  moveTo(_: Engine, id: EngineId): void {
    if (id === this.#engine) return;
    this.#playback = undefined;
    this.#branchIfPast();
    this.#carryOut({ type: 'engine', engine: id });
  }

  dispose(): void {
    this.#run.session.dispose();
  }

  #follow(): void {
    const run = this.#run;
    const { selected, trace } = this.#reporter.watch;
    if (!trace || selected === undefined) run.follower = undefined;
    else if (run.follower?.key !== selected)
      run.follower = new Follower(selected, run.history, this.catalog, this.timestep, this.emit);
    run.follower?.report(this.tickCount);
  }

  #apply(command: Command): void {
    switch (command.type) {
      case 'seek':
        return this.#seek(command.tick);
      case 'step-back':
        return this.#seek(this.tickCount - 1);
      case 'watch':
        this.#reporter.watch = command.watch;
        return this.bench.world.watchContactPoints(command.watch.contacts ?? false);
      case 'add-asset':
        return this.catalog.addAsset(command.file, command.asset);
      case 'cancel-export':
        this.isExportCancelled = true;
        return;
      case 'reset':
        return this.#restart((current) => current);
      case 'undo':
      case 'redo':
        return this.#undoOrRedo(command.type);
      default:
        this.#playback = undefined;
        this.#earlier.forgetRedo();
        this.#branchIfPast();
        this.#carryOut(command);
    }
  }

  #advance(): void {
    const { session, history, recorder } = this.#run;
    const { version } = session.world;
    session.tick();
    const moment = this.now();
    const known = session.world.version === version ? this.#lastHash : undefined;
    const hash = known ?? quickHash(moment.states);
    history.record(session.tickCount, moment, session.rules.stacks, hash === this.#lastHash);
    recorder.noteTick((this.#lastHash = hash));
    if (this.#playback?.status.finished === false)
      this.#playback.checkTick(session.tickCount, hash);
    this.#play();
  }

  /** Gives a replay's commands for this tick. */
  #play(): void {
    const playback = this.#playback;
    if (!playback || playback.status.finished) return;
    for (const command of playback.takeCommands(this.tickCount)) this.#carryOut(command);
    if (this.tickCount >= playback.status.steps) playback.finish(stateHash(this.bench.world));
  }

  /** Changes the present in a way that a replay will repeat. */
  #carryOut(command: RecordedCommand): void {
    const run = this.#run;
    const tick = run.session.tickCount;
    if (command.type === 'branch') {
      this.#replaceSession(tick);
    } else if (command.type === 'engine') {
      this.bench.world.moveTo(this.engines.get(command.engine));
      this.#engine = command.engine;
    } else {
      run.session.rules.apply(command);
    }
    run.recorder.noteCommand(tick, command);
    this.#remember(run);
  }

  #remember({ session, history }: Run): void {
    history.record(session.tickCount, session.rules.bench.moment(), session.rules.stacks);
    this.#lastHash = undefined;
  }

  #seek(tick: number): void {
    const { history } = this.#run;
    const wanted = clamp(Math.round(tick), history.first, history.last);
    if (wanted === history.last) this.#past = undefined;
    else if (this.#past) this.#past.show(wanted, history.at(wanted));
    else this.#past = new PastPicture(this.catalog, wanted, history.at(wanted));
  }

  #branchIfPast(): void {
    if (!this.#past) return;
    const { tick } = this.#past;
    const { history, recorder } = this.#run;
    this.#past = undefined;
    history.cutAfter(tick);
    this.#run.follower?.rewind(tick);
    // The engine stays the one that the user has chosen, even if that was after this tick.
    if (recorder.cutAfter(tick) !== this.#engine)
      recorder.noteCommand(tick, { type: 'engine', engine: this.#engine });
    this.#replaceSession(tick);
    recorder.noteCommand(tick, { type: 'branch' });
    this.#remember(this.#run);
  }

  /** A new world from the remembered moment: the old one's hidden state would not be in a replay. */
  #replaceSession(tick: number): void {
    const run = this.#run;
    const moment = run.history.at(tick);
    const session = this.#startSession(run.scene, moment, moment.stacks, tick);
    run.session.dispose();
    run.session = session;
  }

  #undoOrRedo(way: 'undo' | 'redo'): void {
    if (this.#run.session.rules.stacks[way].length > 0) {
      this.#past = this.#playback = undefined;
      this.#carryOut({ type: way });
    } else if (this.#earlier.has(way)) {
      this.#restart((current) => this.#earlier.take(way, current) ?? current);
    }
  }

  /** Ends this run, and starts one from the scene that `choose` returns. */
  #restart(choose: (current: Draft) => Draft): void {
    const old = this.#run;
    const current = this.bench.moment();
    this.#earlier.absorb(old.session.rules.stacks, current);
    const draft = choose(current);
    // By way of the scene as it would be saved, so that a replay starts from exactly the same.
    const scene = sceneFrom(draft, old.scene);
    const start = momentFrom(scene);
    const { revision, isBuiltOn } = draft.layout;
    this.#run = this.#startRun(scene, {
      ...start,
      layout: { ...start.layout, revision, isBuiltOn },
    });
    this.#past = this.#playback = undefined;
    old.session.dispose();
  }

  #startRun(scene: SceneData, moment: Moment): Run {
    const session = this.#startSession(scene, moment, { undo: [], redo: [] }, 0);
    const run = { scene, session, history: new History(), recorder: new Recorder(this.#engine) };
    this.#remember(run);
    return run;
  }

  #startSession(
    scene: SceneData,
    moment: Moment,
    stacks: UndoStacks,
    tick: number,
  ): WorkbenchSession {
    const { timestep, sleep } = scene;
    const surroundings = {
      catalog: this.catalog,
      emit: this.emit,
      newRevision: () => ++this.#revisions,
    };
    const session = startWorkbench(
      this.engines.get(this.#engine),
      { timestep, sleep, capacity: capacityFor(scene) },
      { moment, stacks, tick },
      surroundings,
    );
    session.world.watchContactPoints(this.#reporter.watch.contacts ?? false);
    return session;
  }
}
