import type { LessonKey } from '../../../core/contracts/lab';

/** The keys as the coming tick sees them. A tap between two ticks is never missed. */
export class Keyboard {
  #held: readonly LessonKey[] = [];
  readonly #pressed = new Set<LessonKey>();

  /** Returns whether any of the keys has just gone down. */
  hold(keys: readonly LessonKey[]): boolean {
    const fresh = keys.filter((key) => !this.#held.includes(key));
    for (const key of fresh) this.#pressed.add(key);
    this.#held = keys;
    return fresh.length > 0;
  }

  /** True for one tick, however long the key stays down. */
  wasPressed(key: LessonKey): boolean {
    return this.#pressed.has(key);
  }

  isDown(key: LessonKey): boolean {
    return this.#held.includes(key) || this.wasPressed(key);
  }

  endTick(): void {
    this.#pressed.clear();
  }
}
