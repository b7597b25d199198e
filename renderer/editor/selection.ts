import { computed, signal } from '@preact/signals';

/** What is selected, by id and in the order of selecting. */
export class Selection<Id> {
  readonly #ids = signal<ReadonlySet<Id>>(new Set());
  readonly ids = computed(() => this.#ids.value);
  /** The one that was selected last. */
  readonly active = computed(() => [...this.#ids.value].at(-1));

  get size(): number {
    return this.#ids.value.size;
  }

  has(id: Id): boolean {
    return this.#ids.value.has(id);
  }

  set(ids: Iterable<Id>): void {
    const next = new Set(ids);
    if (next.size > 0 || this.#ids.peek().size > 0) this.#ids.value = next;
  }

  add(ids: Iterable<Id>): void {
    this.set([...this.#ids.peek(), ...ids]);
  }

  remove(ids: Iterable<Id>): void {
    const gone = new Set(ids);
    this.keep((id) => !gone.has(id));
  }

  toggle(id: Id): void {
    if (this.#ids.peek().has(id)) this.remove([id]);
    else this.add([id]);
  }

  keep(isKept: (id: Id) => boolean): void {
    const kept = [...this.#ids.peek()].filter(isKept);
    if (kept.length < this.#ids.peek().size) this.set(kept);
  }

  clear(): void {
    this.set([]);
  }
}
