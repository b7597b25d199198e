import type { BodyDef } from '../../core/physics/defs';
import { CapacityError } from '../../core/physics/errors';
import { type BodyId, bodyId, slotOf } from '../../core/physics/ids';

/** Hands out slots and ids, and remembers what each body was made from. */
export class BodyTable {
  readonly #defs: (BodyDef | undefined)[] = [];
  readonly #generations: number[] = [];
  readonly #freeSlots: number[] = [];

  constructor(private readonly capacity: number) {}

  get count(): number {
    return this.#defs.length - this.#freeSlots.length;
  }

  /** One more than the highest slot that has been used. */
  get slotCount(): number {
    return this.#defs.length;
  }

  add(def: BodyDef): BodyId {
    if (this.count === this.capacity) {
      throw new CapacityError(`The world is full: it holds ${this.capacity} bodies.`);
    }
    const slot = this.#freeSlots.pop() ?? this.#defs.length;
    this.#defs[slot] = def;
    this.#generations[slot] = slot < this.#generations.length ? this.#generations[slot] + 1 : 0;
    return this.idAt(slot);
  }

  remove(id: BodyId): void {
    const slot = this.slotOf(id);
    this.#defs[slot] = undefined;
    this.#freeSlots.push(slot);
  }

  has(id: BodyId): boolean {
    return this.#defs[slotOf(id)] !== undefined && this.idAt(slotOf(id)) === id;
  }

  /** The slot of a body that exists. */
  slotOf(id: BodyId): number {
    this.defOf(id);
    return slotOf(id);
  }

  defOf(id: BodyId): BodyDef {
    const def = this.#defs[slotOf(id)];
    if (!def || !this.has(id)) throw new RangeError(`Body ${id} is not in this world any more.`);
    return def;
  }

  idAt(slot: number): BodyId {
    return bodyId(slot, this.#generations[slot]);
  }

  /** In the order of their slots. */
  ids(): BodyId[] {
    return this.#defs.flatMap((def, slot) => (def ? [this.idAt(slot)] : []));
  }
}
