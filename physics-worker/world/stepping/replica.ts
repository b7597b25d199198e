import type { BodyDef, WorldDef } from '../../../core/physics/defs';
import type { Backend, Engine, SlotJoint } from '../backend';
import { scale } from '../../../core/math/vectors';
import { isBasic } from '../../../core/physics/joint-presets';
import { fitBody, fitJoint } from '../fitting';
import { SensorProbes } from '../sensors';
import { bracesFor } from './braces';
import type { Inventory } from './inventory';
import { rescaled } from './rescaled';
import type { Tailoring } from './tailoring';
import { resistsRolling } from './traits';

/** Far above the id of any joint of the world's own. */
const FIRST_BRACE = 2 ** 30;

/** A world as one engine holds it: in units that suit the engine, and with its welds braced. */
export class Replica {
  /** Takes and gives metres. */
  readonly backend: Backend;
  readonly sensors: SensorProbes;
  /** By their JSON. */
  readonly #braces = new Map<string, { id: number; joint: SlotJoint }>();
  /** The slots that were added asleep since the last step, and have not been pushed. */
  readonly newSleepers = new Set<number>();
  #nextBrace = FIRST_BRACE;
  #bracedFor: unknown;

  constructor(
    readonly engine: Engine,
    def: WorldDef,
    readonly tailoring: Tailoring,
  ) {
    const { unitsPerMetre } = tailoring;
    const gravity = scale(def.gravity, unitsPerMetre);
    const backend = engine.createBackend({ ...def, ...tailoring, gravity });
    this.backend = unitsPerMetre === 1 ? backend : rescaled(backend, unitsPerMetre);
    this.sensors = new SensorProbes(this.backend);
  }

  addBody(slot: number, def: BodyDef): void {
    const fitted = fitBody(def, this.engine);
    this.sensors.add(slot, def);
    try {
      // Rolling friction has to hear of every touch.
      this.backend.addBody(slot, resistsRolling(def) ? { ...fitted, impactThreshold: 0 } : fitted);
    } catch (error) {
      this.sensors.remove(slot);
      throw error;
    }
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
    this.sensors.remove(slot);
    this.backend.removeBody(slot);
  }

  setMaterial(slot: number, def: BodyDef): void {
    this.backend.setMaterial(slot, fitBody(def, this.engine));
  }

  addJoint(id: number, joint: SlotJoint): void {
    const { backend, engine } = this;
    const need = joint.type === 'cone' ? 'coneJoints' : 'generalJoints';
    if (isBasic(joint)) backend.addJoint(id, joint);
    else if (backend.addGeneralJoint && engine.capabilities.includes(need))
      backend.addGeneralJoint(id, joint);
    else backend.addJoint(id, fitJoint(joint, engine));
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
