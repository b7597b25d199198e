import type { BodyInit, BodyState } from '../../core/physics/defs';
import { type BodyId, slotOf } from '../../core/physics/ids';
import type { World } from '../world/world';
import { type RenderInstance, LOOK_FLOATS, writeLook } from '../../core/contracts/render-instances';
import type { Picture } from './simulation';

/** A world and how it is drawn. Rules add, remove and move bodies here, to keep the two in step. */
export class Stage<W extends World = World> implements Picture {
  readonly looks: Float32Array;
  #looksVersion = 0;
  #drawnCount = 0;
  readonly #jumped = new Set<number>();

  constructor(readonly world: W) {
    this.looks = new Float32Array(world.def.capacity * LOOK_FLOATS);
  }

  get slotCount(): number {
    return this.world.slotCount;
  }

  get looksVersion(): number {
    return this.#looksVersion;
  }

  get posesVersion(): number {
    return this.world.version;
  }

  get drawnCount(): number {
    return this.#drawnCount;
  }

  /** A body without a look is left to the mode's view to show, as terrain is. */
  add(body: BodyInit, look?: RenderInstance): BodyId {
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

  setLook(id: BodyId, look: RenderInstance | undefined): void {
    const at = slotOf(id) * LOOK_FLOATS;
    this.#drawnCount += Number(Boolean(look?.model)) - Number(this.looks[at] !== 0);
    writeLook(this.looks, slotOf(id), look);
    this.#looksVersion++;
  }

  writePoses(out: Float32Array): number {
    return this.world.writePoses(out);
  }

  takeJumpedSlots(): number[] {
    const slots = [...this.#jumped];
    this.#jumped.clear();
    return slots;
  }
}
