import type { BodyDef, WorldDef } from '../../../core/physics/defs';
import type { Backend, Engine, SlotJoint } from '../backend';
import { scale } from '../../../core/math/vectors';
import { bracesFor } from './braces';
import type { Inventory } from './inventory';
import { rescaled } from './rescaled';
import { resistsRolling } from './traits';

/** Far above the id of any joint of the world's own. */
const FIRST_BRACE = 2 ** 30;

/** A world as one engine holds it: in units that suit the engine, and with its welds braced. */
export class Replica {
  /** Takes and gives metres. */
  readonly backend: Backend;
  /** By their JSON. */
  readonly #braces = new Map<string, { id: number; joint: SlotJoint }>();
  /** The slots that were added asleep since the last step, and have not been pushed. */
  readonly newSleepers = new Set<number>();
  #nextBrace = FIRST_BRACE;
  #bracedFor: unknown;

  constructor(
    readonly engine: Engine,
    def: WorldDef,
    readonly unitsPerMetre: number,
  ) {
    const gravity = scale(def.gravity, unitsPerMetre);
    const backend = engine.createBackend({ ...def, gravity, unitsPerMetre });
    this.backend = unitsPerMetre === 1 ? backend : rescaled(backend, unitsPerMetre);
  }

  addBody(slot: number, def: BodyDef): void {
    // Rolling friction has to hear of every touch.
    this.backend.addBody(slot, resistsRolling(def) ? { ...def, impactThreshold: 0 } : def);
    if (!def.asleep) return;
    this.backend.putToSleep(slot);
    this.newSleepers.add(slot);
  }

  /** Call last before a step: their joints, materials and neighbours have woken them since. */
  putNewSleepersBack(): void {
    for (const slot of this.newSleepers) this.backend.putToSleep(slot);
    this.newSleepers.clear();
  }

  removeBody(slot: number): void {
    this.#dropBraces(({ a, b }) => a === slot || b === slot);
    this.newSleepers.delete(slot);
    this.backend.removeBody(slot);
  }

  /** Brings the braces into line with the inventory's welds, or without one takes them away. */
  brace(inventory: Inventory | undefined): void {
    if (inventory?.rigs === this.#bracedFor) return;
    this.#bracedFor = inventory?.rigs;
    const joints = inventory ? bracesFor(inventory) : [];
    const wanted = new Map(joints.map((joint) => [JSON.stringify(joint), joint]));
    this.#dropBraces((_, key) => !wanted.has(key));
    for (const [key, joint] of wanted) {
      if (this.#braces.has(key)) continue;
      this.backend.addJoint(this.#nextBrace, joint);
      this.#braces.set(key, { id: this.#nextBrace++, joint });
    }
  }

  #dropBraces(isStale: (joint: SlotJoint, key: string) => boolean): void {
    for (const [key, { id, joint }] of this.#braces) {
      if (!isStale(joint, key)) continue;
      this.backend.removeJoint(id);
      this.#braces.delete(key);
    }
  }
}
