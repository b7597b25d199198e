import type { Poke, TakeCommand } from '../../../core/contracts/sandbox/commands';
import { type Change, difference } from '../../../core/document/change';
import { pieceCount } from '../../../core/document/breaking/rules';
import type { SceneDocument } from '../../../core/document/document';
import { InputError } from '../../../core/document/input-error';
import { SANDBOX_RANGES } from '../../../core/document/settings';
import { MAX_BODIES } from '../../../core/physics/defs';
import { CapacityError } from '../../../core/physics/errors';
import { messageOf } from '../../../core/text/message-of';
import { type Rules, Session } from '../../simulation/session';
import { Stage } from '../../simulation/stage';
import type { System } from '../../simulation/system';
import type { Engine } from '../../world/backend';
import { ClusteredWorld } from '../../world/clusters/clustered-world';
import type { ImpactEvent } from '../../world/impact-events';
import { bond } from './breaking/bonding';
import type { ColliderCache } from './collider-cache';
import type { Emit } from './emit';
import { type Deleted, followChange } from './follow-change';
import { move } from './move';
import { explode, push, shoot } from './pokes';
import { bodiesIn, NOTHING_TO_UNDO, type Snapshot, type UndoStacks } from './snapshot';
import { Breaking } from './systems/breaking';
import { Emitters } from './systems/emitters';
import { fields } from './systems/fields/fields';
import { Grab } from './systems/grab';
import { impactSounds } from './systems/impact-sounds';
import { jointBreaks } from './systems/joint-breaks';
import { Keyframes } from './systems/keyframes';
import { Rain } from './systems/rain';
import { Ragdolls } from './systems/rigs/ragdolls';
import { Vehicles } from './systems/rigs/vehicles';
import { runaways } from './systems/runaways';
import { slipping } from './systems/slipping';
import { WorldSync } from './world-sync';

export interface Dependencies {
  colliders: ColliderCache;
  emit: Emit;
}

const UNDO_STEPS = 100;
const REFUSALS = [InputError, CapacityError, RangeError];

/** A run of the document: its systems, the pokes that disturb it, and the edits that it follows. */
export class Take implements Rules<TakeCommand> {
  readonly #grab: Grab;
  readonly #vehicles: Vehicles;
  readonly #ragdolls: Ragdolls;
  readonly #systems: readonly System[];
  readonly #deleted: Deleted = new Map();

  constructor(
    readonly sync: WorldSync,
    public stacks: UndoStacks,
    private tick: number,
    private readonly emit: Emit,
  ) {
    this.#grab = new Grab(sync);
    this.#vehicles = new Vehicles(sync);
    this.#ragdolls = new Ragdolls(sync, () => this.tick);
    const keyframes = new Keyframes(sync, () => this.tick);
    // The order of a tick. The world steps after the grab.
    this.#systems = [
      new Rain(sync),
      new Emitters(sync, () => this.tick, emit),
      keyframes,
      this.#vehicles,
      this.#ragdolls,
      fields(sync, () => this.tick),
      this.#grab,
      jointBreaks(sync, () => this.tick),
      slipping(sync, () => this.tick),
      new Breaking(sync, () => this.tick),
      runaways(sync, emit),
      impactSounds(sync, emit),
    ];
    this.afterChange();
  }

  beforeStep(): void {
    for (const system of this.#systems) system.beforeStep?.();
  }

  afterStep(impacts: readonly ImpactEvent[]): void {
    this.tick++;
    for (const system of this.#systems) system.afterStep?.(impacts);
  }

  apply(command: TakeCommand): void {
    switch (command.type) {
      case 'drag':
        return this.#grab.dragTo(command.target);
      case 'release':
        return this.#grab.release();
      case 'drive':
        return this.#vehicles.drive(command.id, command.controls);
      case 'change':
        this.#discard(command.replaces ?? []);
        this.stacks = { ...this.stacks, gesture: undefined };
        return this.#follow(command.change);
      case 'undo':
      case 'redo': {
        // The bodies go back, and the document stays as it is.
        const { document } = this.sync;
        if (this.travel(command.type)) this.#follow(difference(this.sync.document, document));
        return;
      }
      default:
        this.addUndoStep(this.sync.snapshot(), 'gesture' in command ? command.gesture : undefined);
        this.attempt(() => this.poke(command));
    }
  }

  poke(poke: Poke): void {
    const { sync } = this;
    this.#ragdolls.beforePoke(poke);
    switch (poke.type) {
      case 'shoot':
        return shoot(sync, poke.origin, poke.direction, poke.scale);
      case 'explode':
        return explode(sync, poke.point, this.tick, poke.scale);
      case 'push':
        for (const id of [poke.id, ...(poke.others ?? [])])
          push(sync, id, poke.direction, poke.scale);
        return;
      case 'grab':
        return this.#grab.take(poke.id, poke.point, poke.scale);
      case 'move':
        return move(sync, poke.poses);
      case 'discard':
        this.#discard(poke.ids);
        return this.afterChange();
    }
  }

  /** False if the world would not have it, which the page is told. */
  attempt(work: () => void): boolean {
    try {
      work();
      return true;
    } catch (error) {
      if (!REFUSALS.some((kind) => error instanceof kind)) throw error;
      this.emit({ type: 'refused', reason: messageOf(error) });
      return false;
    }
  }

  addUndoStep(before: Snapshot, gesture: string | undefined): void {
    const continues = gesture !== undefined && gesture === this.stacks.gesture;
    const undo = continues ? this.stacks.undo : [...this.stacks.undo, before].slice(-UNDO_STEPS);
    this.stacks = { undo, redo: [], gesture };
  }

  /** Goes to the next snapshot that way, if there is one. `prepare` sees it first. */
  travel(way: 'undo' | 'redo', prepare?: (to: Snapshot) => void): boolean {
    const { undo, redo } = this.stacks;
    const to = this.stacks[way].at(-1);
    if (!to) return false;
    const now = this.sync.snapshot();
    this.stacks =
      way === 'undo'
        ? { undo: undo.slice(0, -1), redo: [...redo, now] }
        : { undo: [...undo, now], redo: redo.slice(0, -1) };
    prepare?.(to);
    this.restore(to);
    return true;
  }

  restore(snapshot: Snapshot): void {
    this.sync.restore(snapshot);
    for (const system of this.#systems) system.afterRestore?.();
    this.afterChange();
  }

  afterChange(): void {
    for (const system of this.#systems) system.afterChange?.();
  }

  #follow(change: Change): void {
    this.attempt(() => followChange(this.sync, change, this.tick > 0 ? this.#deleted : undefined));
    if (this.tick > 0) this.afterChange();
  }

  #discard(ids: readonly number[]): void {
    for (const id of ids) if (id < 0 && this.sync.has(id)) this.sync.remove(id);
  }
}

export type TakeSession = Session<TakeCommand, Take>;

/** Slots beyond the document's bodies: the most rain, and what the user adds. */
const ROOM = SANDBOX_RANGES.bodyLimit[1] + 4000;

export function capacityFor({
  bodyCount,
  entities,
}: Pick<SceneDocument, 'bodyCount' | 'entities'>): number {
  // As many again for their clusters.
  return Math.min(MAX_BODIES, 1 + bodyCount + 2 * pieceCount(entities.values()) + ROOM);
}

/** A new world in the state of a snapshot. */
export function startTake(
  engine: Engine,
  from: { snapshot: Snapshot; stacks?: UndoStacks; tick?: number; capacity?: number },
  { colliders, emit }: Dependencies,
): TakeSession {
  const { snapshot, stacks = NOTHING_TO_UNDO, tick = 0 } = from;
  const { capacity = capacityFor(snapshot.document) } = from;
  const { timestep, sleep, gravity, accuracy, substeps } = snapshot.document.settings;
  const stage = new Stage(
    new ClusteredWorld(engine, { timestep, sleep, capacity, gravity, accuracy, substeps }),
  );
  const sync = new WorldSync(stage, colliders, snapshot);
  if (!snapshot.clusters) bond(sync, bodiesIn(sync));
  return new Session(stage, new Take(sync, stacks, tick, emit), tick);
}
