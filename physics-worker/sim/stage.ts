import type { BodyInit, BodyState } from '../engine/defs';
import { type BodyId, slotOf } from '../engine/ids';
import type { World } from '../engine/world';
import { type Look, LOOK_FLOATS } from '../protocol/looks';

/** A world and how it is drawn. Rules add, remove and move bodies here, to keep the two in step. */
export class Stage {
  /** Look records by slot. */
  readonly looks: Float32Array;
  #looksVersion = 0;
  #drawnCount = 0;
  readonly #jumped = new Set<number>();

  constructor(readonly world: World) {
    this.looks = new Float32Array(world.def.capacity * LOOK_FLOATS);
  }

  get looksVersion(): number {
    return this.#looksVersion;
  }

  get drawnCount(): number {
    return this.#drawnCount;
  }

  /** A body without a look is left to the mode's view to show, as terrain is. */
  add(body: BodyInit, look?: Look): BodyId {
    const id = this.world.addBody(body);
    this.setLook(id, look);
    this.#jumped.add(slotOf(id));
    return id;
  }

  remove(id: BodyId): void {
    this.world.removeBody(id);
    this.setLook(id, undefined);
  }

  /** Moves a body at once: it is not drawn on the way. */
  teleport(id: BodyId, state: Partial<BodyState>): void {
    this.world.setState(id, state);
    this.#jumped.add(slotOf(id));
  }

  setLook(id: BodyId, look: Look | undefined): void {
    const at = slotOf(id) * LOOK_FLOATS;
    this.#drawnCount += Number(look !== undefined) - Number(this.looks[at] !== 0);
    this.looks.set(look ? [look.model, ...look.size, look.color] : [0], at);
    this.#looksVersion++;
  }

  /** The slots whose bodies appeared or were teleported since the last call. */
  takeJumpedSlots(): number[] {
    const slots = [...this.#jumped];
    this.#jumped.clear();
    return slots;
  }
}
