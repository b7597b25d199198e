import { type CollisionFilter, filtersMeet } from '../../../core/physics/colliders';
import type { NativeWorld } from './addon';

/** Numbers each different filter, and tells a native world which of the others it does not meet. */
export class FilterTable {
  readonly #filters: CollisionFilter[] = [{}];
  readonly #numbers = new Map<string, number>();

  constructor(private readonly native: NativeWorld) {}

  numberOf(filter: CollisionFilter | undefined): number {
    if (!filter) return 0;
    const key = JSON.stringify([filter.systems, filter.collideWith, filter.notCollideWith]);
    const number = this.#numbers.get(key) ?? this.#add(filter);
    this.#numbers.set(key, number);
    return number;
  }

  #add(filter: CollisionFilter): number {
    this.#filters.push(filter);
    const excluded = this.#filters.flatMap((other, number) =>
      filtersMeet(filter, other) ? [] : [number],
    );
    return this.native.addFilter(Uint32Array.from(excluded));
  }
}
