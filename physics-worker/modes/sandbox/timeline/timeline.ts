import type { EngineId } from '../../../../core/contracts/engines/engines';
import type { SandboxProtocol, TimedImpact } from '../../../../core/contracts/sandbox/messages';
import type { Recording, ReplayStatus } from '../../../../core/contracts/sandbox/replay';
import { withBodiesRenamed } from '../../../../core/document/cameras';
import { applyChange, difference } from '../../../../core/document/change';
import type { SceneDocument } from '../../../../core/document/document';
import {
  changesOnlyPresentation,
  type Presentation,
  presentationOf,
  presented,
} from '../../../../core/document/presentation';
import { toDocument } from '../../../../core/document/scene-data';
import type { SceneData } from '../../../../core/document/schema';
import { clamp } from '../../../../core/math/vectors';
import type { Engines, Picture, Simulation } from '../../../simulation/simulation';
import { stateHash } from '../../../simulation/state-hash';
import type { Engine } from '../../../world/backend';
import { ColliderCache } from '../collider-cache';
import type { Snapshot } from '../snapshot';
import type { Emit } from '../emit';
import type { WorldSync } from '../world-sync';
import { breakMarks } from './break-marks';
import { BodyTracer } from './body-tracer';
import type { History, PastSnapshot } from './history';
import { PastPicture } from './past-picture';
import { RecordedTake } from './recorded-take';
import { Playback } from './replay';
import { Reporter } from './reporter';
import { Rerun } from './rerun';

type Command = SandboxProtocol['command'];

const TICKS_A_REPORT = 2;

/**
 * The Sandbox with its past. Looking back leaves the live world as it is, and playing from there
 * leads back to it. A command that is given in the past starts a new branch there.
 */
export class Timeline implements Simulation<Command> {
  readonly colliders: ColliderCache;
  readonly #reporter: Reporter;
  #take: RecordedTake;
  /** Edits at tick 0 are only shown. The world is built anew from the document before it is used. */
  #isOnlyShown = false;
  #tracer: BodyTracer | undefined;
  #past: PastPicture | undefined;
  #playback: Playback | undefined;
  #rerun: Rerun | undefined;
  readonly #commands: Command[] = [];
  /** Set by a command or by `dispose`, for an export or other long task to see. */
  isTaskCancelled = false;
  /** Counts the commands to show a tick, so that a run can tell that it has been overtaken. */
  seekCount = 0;
  /** The latest. A take does not hear of changes to it, so they neither end nor branch one. */
  presentation: Presentation;

  constructor(
    private readonly engines: Engines,
    { scene, assets, recording }: SandboxProtocol['setup'],
    readonly emit: Emit = () => undefined,
  ) {
    this.colliders = new ColliderCache(assets, emit);
    this.#reporter = new Reporter(this.colliders, emit);
    this.presentation = presentationOf(scene);
    this.#playback = recording && new Playback(recording);
    this.#take = new RecordedTake(engines, engines.current, toDocument(scene), this);
    this.#play();
  }

  get timestep(): number {
    return this.sync.settings.timestep;
  }

  /** The tick that is shown. */
  get tickCount(): number {
    return this.#past?.tick ?? this.#take.tick;
  }

  /** The one that the take runs on. */
  get engine(): Engine {
    return this.engines.get(this.#take.engine);
  }

  get picture(): Picture {
    return this.#past ?? this.sync.stage;
  }

  get history(): History {
    return this.#built().history;
  }

  /** The live world, even while the past is shown. */
  get sync(): WorldSync {
    return this.#take.sync;
  }

  get past(): Snapshot | undefined {
    return this.#past?.snapshot;
  }

  get replayStatus(): ReplayStatus | undefined {
    return this.#playback?.status;
  }

  /** The present, exactly. Its states are valid until the next tick or command. */
  now(): Snapshot {
    return this.sync.snapshot(this.sync.world.states());
  }

  replay(): { scene: SceneData; recording: Recording } {
    const { scene, recording } = this.#built().replay();
    // Cameras may follow bodies that were added or renamed since the start.
    const cameras =
      this.presentation.cameras &&
      withBodiesRenamed(this.presentation.cameras, (name) =>
        scene.bodies.some((body) => body.name === name) ? name : undefined,
      );
    return { scene: presented(scene, { ...this.presentation, cameras }), recording };
  }

  /** Takes a step towards holding a tick that the history has let go. True once it is held. */
  recall(tick: number): boolean {
    if (this.#rerun?.holds(tick)) return true;
    if (this.#rerun && tick < this.#rerun.take.tick) this.forgetRecalled();
    if (this.#rerun) this.#rerun.advance();
    else this.#rerun = new Rerun(this.#built());
    return false;
  }

  forgetRecalled(): void {
    this.#rerun?.take.dispose();
    this.#rerun = undefined;
  }

  /** Of a tick that the history holds, or that has been recalled. */
  snapshotAt(tick: number): PastSnapshot {
    const { history } = this.#take;
    return (tick < history.first && this.#rerun ? this.#rerun.take.history : history).at(tick);
  }

  /** Those after one tick and up to another. */
  impactsBetween(after: number, upTo: number): TimedImpact[] {
    const { history, impacts } = this.#take;
    const recalled = this.#rerun?.take.impacts.between(after, Math.min(upTo, history.first));
    return [...(recalled ?? []), ...impacts.between(after, upTo)];
  }

  send(command: Command): void {
    this.#commands.push(command);
  }

  applyCommands(): void {
    for (const command of this.#commands.splice(0)) this.#apply(command);
  }

  tick(): void {
    this.applyCommands();
    const isPast = this.#past !== undefined;
    this.tickUnreported();
    const impacts = isPast ? this.impactsBetween(this.tickCount - 1, this.tickCount) : [];
    if (impacts.length > 0) this.emit({ type: 'impacts', impacts });
    if (this.tickCount % TICKS_A_REPORT === 0) this.settle();
  }

  tickUnreported(): void {
    if (this.#past) this.#seek(this.#past.tick + 1);
    else this.#advance();
  }

  settle(): void {
    const { first, last } = this.#take.history;
    const { world } = this.sync;
    const contacts =
      this.#reporter.watch.contacts && !this.#past ? world.contactPoints() : undefined;
    const breaks = breakMarks(this.sync.breaks);
    const time = {
      first,
      last,
      shown: this.tickCount,
      replay: this.replayStatus,
      contacts,
      breaks,
    };
    this.#reporter.report(this.past ?? this.now(), time);
    this.#reporter.reportPlan(this.past?.plan ?? world.plan);
    this.#trace();
  }

  moveTo(_: Engine, engine: EngineId): void {
    if (engine === this.#take.engine) return;
    if (this.#takeOver()) this.#restart(this.sync.document, engine);
    else this.#take.carryOut({ type: 'engine', engine });
  }

  dispose(): void {
    this.isTaskCancelled = true;
    this.forgetRecalled();
    this.#take.dispose();
  }

  #trace(): void {
    const { selected, trace } = this.#reporter.watch;
    if (!trace || selected === undefined) this.#tracer = undefined;
    else if (this.#tracer?.id !== selected)
      this.#tracer = new BodyTracer(
        selected,
        this.#take.history,
        this.colliders,
        this.timestep,
        this.emit,
      );
    this.#tracer?.report(Math.max(this.tickCount, this.#take.history.first));
  }

  #apply(command: Command): void {
    switch (command.type) {
      case 'seek':
        this.seekCount++;
        return this.#seek(command.tick, command.asRecorded);
      case 'step-back':
        return this.#seek(this.tickCount - 1);
      case 'watch':
        this.#reporter.watch = command.watch;
        return this.#take.watchContacts(command.watch.contacts ?? false);
      case 'cancel-task':
        this.isTaskCancelled = true;
        return;
      case 'reset':
        return this.#restart(this.sync.document);
      case 'change':
        return this.#change(command);
      case 'undo':
      case 'redo':
        // These are always the present's.
        if (!this.#take.can(command.type)) return;
        this.#past = this.#playback = undefined;
        return this.#take.carryOut(command);
      default:
        this.#takeOver();
        this.#built().carryOut(command);
    }
  }

  #change({ assets = new Map(), ...command }: Extract<Command, { type: 'change' }>): void {
    this.colliders.addAssets(assets);
    const { change } = command;
    if (change.settings) this.presentation = presentationOf(change.settings);
    if (changesOnlyPresentation(this.sync.document.settings, change)) return;
    const isAtStart = this.#takeOver();
    const { document, settings } = this.sync;
    const { timestep, sleep } = change.settings ?? settings;
    // A world keeps these two for life.
    const needsRestart = timestep !== settings.timestep || sleep !== settings.sleep;
    if (needsRestart || (isAtStart && !this.#take.hasRoomFor(change))) {
      this.#restart(applyChange(document, change));
    } else if (isAtStart) {
      this.#take.show(command);
      this.#isOnlyShown = true;
    } else {
      this.#take.carryOut(command);
    }
  }

  /**
   * Ends a replay, and goes on from the tick that is shown, with every edit so far. Returns whether
   * that is the very start, before anything has happened.
   */
  #takeOver(): boolean {
    const tick = this.#past && Math.max(this.#past.tick, this.#take.history.first);
    this.#past = this.#playback = undefined;
    if (tick === 0 && this.#take.wasUntouchedAtStart) this.#restart(this.sync.document);
    else if (tick !== undefined) this.#take.branchAt(tick);
    if (tick !== undefined) this.#tracer?.rewind(tick);
    return this.#take.tick === 0 && this.#take.wasUntouchedAtStart;
  }

  #built(): RecordedTake {
    if (this.#isOnlyShown) this.#restart(this.sync.document);
    return this.#take;
  }

  #advance(): void {
    const hash = this.#built().advance();
    if (this.#playback?.status.finished === false) this.#playback.checkTick(this.tickCount, hash);
    this.#play();
  }

  /** Gives a replay's commands for this tick, and tells the page what they did to the document. */
  #play(): void {
    const playback = this.#playback;
    if (!playback || playback.status.finished) return;
    const before = this.sync.document;
    for (const command of playback.takeCommands(this.tickCount)) this.#take.carryOut(command);
    const { document, world } = this.sync;
    if (document !== before) this.emit({ type: 'replayed', change: difference(before, document) });
    if (this.tickCount >= playback.status.steps) playback.finish(stateHash(world));
  }

  #seek(tick: number, asRecorded = false): void {
    const { history } = asRecorded ? this.#built() : this.#take;
    const isRecalled = asRecorded && this.#rerun?.holds(tick);
    const wanted = isRecalled ? tick : clamp(Math.round(tick), history.first, history.last);
    // A film has ended.
    if (!asRecorded && !history.isHeld) this.forgetRecalled();
    if (wanted === history.last && !asRecorded) this.#past = undefined;
    else if (this.#past) this.#past.show(wanted, this.snapshotAt(wanted));
    else this.#past = new PastPicture(this.colliders, wanted, this.snapshotAt(wanted));
  }

  #restart(document: SceneDocument, engine = this.#take.engine): void {
    const old = this.#take;
    this.#take = new RecordedTake(this.engines, engine, document, this);
    this.#take.watchContacts(this.#reporter.watch.contacts ?? false);
    this.#past = this.#playback = this.#tracer = undefined;
    this.#isOnlyShown = false;
    this.forgetRecalled();
    old.dispose();
  }
}
