import type { ImpactEvent } from '../../world/impact-events';
import { MAX_BODIES } from '../../../core/physics/defs';
import type { Engine } from '../../world/backend';
import { CapacityError } from '../../../core/physics/errors';
import { World } from '../../world/world';
import type { SceneData } from '../../../core/document/schema';
import type { Edit, Poke, WorkbenchCommand } from '../../../core/contracts/sandbox/commands';
import type { SandboxProtocol } from '../../../core/contracts/sandbox/messages';
import { SANDBOX_RANGES } from '../../../core/document/settings';
import { InputError } from '../../../core/document/input-error';
import { type Rules, Session } from '../../simulation/session';
import { Stage } from '../../simulation/stage';
import { Bench } from './bench';
import { change, duplicate, place, startHere } from './body-edits';
import type { Catalog } from './catalog';
import { configure } from './configure';
import { changeJoint, join, unjoin } from './joint-edits';
import { type Moment, type Piece, piecesIn, type UndoStacks } from './moment';
import { explode, Grab, push, shoot } from './pokes';
import { Rain } from './rain';
import { describeRunaways, runawaySlots, withRestarted } from './runaways';

export type Emit = (event: SandboxProtocol['event']) => void;

export interface Surroundings {
  catalog: Catalog;
  emit: Emit;
  /** A number that no scene of this timeline has had. */
  newRevision: () => number;
}

const IMPACTS_A_TICK = 3;
export const UNDO_STEPS = 100;

/** The Sandbox's rules: edits, pokes, undo and the rain. */
export class Workbench implements Rules<WorkbenchCommand> {
  readonly bench: Bench;
  readonly #rain: Rain;
  #grab: Grab | undefined;
  #checkedVersion = -1;

  constructor(
    stage: Stage,
    moment: Moment,
    public stacks: UndoStacks,
    private readonly surroundings: Surroundings,
  ) {
    this.bench = new Bench(stage, surroundings.catalog);
    this.#rain = new Rain(this.bench);
    this.#restore(moment);
  }

  apply(command: WorkbenchCommand): void {
    const { undo, redo } = this.stacks;
    switch (command.type) {
      case 'drag':
        if (this.#grab) this.#grab.target = command.target;
        return;
      case 'release':
        this.#grab = undefined;
        return;
      case 'undo':
        return this.#travel(undo.at(-1), (now) => ({
          undo: undo.slice(0, -1),
          redo: [...redo, now],
        }));
      case 'redo':
        return this.#travel(redo.at(-1), (now) => ({
          undo: [...undo, now],
          redo: redo.slice(0, -1),
        }));
      default:
        return this.#do(command);
    }
  }

  beforeStep(): void {
    this.#rain.update();
    this.#grab?.pull();
  }

  afterStep(impacts: readonly ImpactEvent[]): void {
    // A runaway's impacts may be no numbers either.
    if (this.#removeRunaways() || impacts.length === 0) return;
    const hardest = impacts.toSorted((a, b) => b.strength - a.strength).slice(0, IMPACTS_A_TICK);
    this.surroundings.emit({
      type: 'impacts',
      impacts: hardest.map(({ point, strength }) => ({ point, strength })),
    });
  }

  /** Whether there were any. The loss of a scene's own body is an edit, so that it can be undone. */
  #removeRunaways(): boolean {
    const { bench, surroundings } = this;
    if (bench.world.version === this.#checkedVersion) return false;
    this.#checkedVersion = bench.world.version;
    const slots = runawaySlots(bench.world.states()).filter((slot) => bench.pieces[slot]);
    if (slots.length === 0) return false;

    const pieces = slots.map((slot) => bench.pieces[slot] as Piece);
    const isEdit = pieces.some(({ role }) => role === 'scene');
    if (isEdit) {
      this.#addUndoStep(withRestarted(bench.moment(), slots), 'runaways');
      bench.setLayout({ revision: surroundings.newRevision() });
    }
    for (const { key } of pieces) bench.remove(key);
    this.#rain.recount();
    const reason = describeRunaways(pieces) + (isEdit ? ' Undo takes that back.' : '');
    surroundings.emit({ type: 'refused', reason });
    return true;
  }

  #restore(moment: Moment): void {
    this.bench.restore(moment);
    this.#rain.recount();
    this.#grab = undefined;
  }

  #travel(to: Moment | undefined, stacksAfter: (now: Moment) => UndoStacks): void {
    if (!to) return;
    this.stacks = stacksAfter(this.bench.moment());
    this.#restore(to);
  }

  #do(command: Edit | Poke): void {
    const before = this.bench.moment();
    try {
      if (!this.#poke(command)) this.#edit(command as Edit);
    } catch (error) {
      if (!(
        error instanceof InputError ||
        error instanceof CapacityError ||
        error instanceof RangeError
      ))
        throw error;
      this.#restore(before);
      return this.surroundings.emit({ type: 'refused', reason: error.message });
    }
    this.#addUndoStep(before, 'gesture' in command ? command.gesture : undefined);
  }

  #addUndoStep(before: Moment, gesture: string | undefined): void {
    const continues = gesture !== undefined && gesture === this.stacks.gesture;
    const undo = continues ? this.stacks.undo : [...this.stacks.undo, before].slice(-UNDO_STEPS);
    this.stacks = { undo, redo: [], gesture };
  }

  /** False if the command is no poke. */
  #poke(command: Edit | Poke): boolean {
    const { bench } = this;
    if (command.type === 'shoot') shoot(bench, command.origin, command.direction, command.scale);
    else if (command.type === 'explode') explode(bench, command.point, command.scale);
    else if (command.type === 'push') push(bench, command.key, command.direction, command.scale);
    else if (command.type === 'grab')
      this.#grab = new Grab(bench, command.key, command.point, command.scale);
    else return false;
    return true;
  }

  #edit(edit: Edit): void {
    const { bench } = this;
    const added = this.#carryOut(edit);
    this.#rain.recount();
    if (bench.layout.rain) this.#rain.repaint(bench.layout.rain);
    const isSlider = edit.type === 'configure' && !(edit.terrain && 'file' in edit.terrain);
    bench.setLayout({
      revision: this.surroundings.newRevision(),
      isBuiltOn: bench.layout.isBuiltOn || !isSlider,
    });
    if (typeof added === 'number') this.surroundings.emit({ type: 'added', key: added });
  }

  /** Returns the key of a body that it added. */
  #carryOut(edit: Edit): number | void {
    const { bench } = this;
    switch (edit.type) {
      case 'place':
        return place(bench, edit);
      case 'duplicate':
        return duplicate(bench, edit.key);
      case 'remove':
        return bench.remove(edit.key);
      case 'change':
        return change(bench, edit.key, edit.change);
      case 'join':
        return join(bench, edit);
      case 'change-joint':
        return changeJoint(bench, edit.key, edit.change);
      case 'unjoin':
        return unjoin(bench, edit.key);
      case 'configure':
        return configure(bench, edit);
      case 'keep':
        for (const { key, role } of piecesIn(bench)) if (role === 'scene') startHere(bench, key);
    }
  }
}

export type WorkbenchSession = Session<WorkbenchCommand, Workbench>;

/** Slots beyond the scene's bodies: the most rain, and what the user adds. */
const ROOM = SANDBOX_RANGES.bodyLimit[1] + 4000;

export function capacityFor({ bodies }: SceneData): number {
  return Math.min(MAX_BODIES, 1 + bodies.length + ROOM);
}

/** A new world in the state of a moment. */
export function startWorkbench(
  engine: Engine,
  world: { timestep: number; sleep: boolean; capacity: number },
  from: { moment: Moment; stacks: UndoStacks; tick: number },
  surroundings: Surroundings,
): WorkbenchSession {
  const { gravity, accuracy, substeps } = from.moment.layout;
  const stage = new Stage(new World(engine, { ...world, gravity, accuracy, substeps }));
  return new Session(
    stage,
    new Workbench(stage, from.moment, from.stacks, surroundings),
    from.tick,
  );
}
