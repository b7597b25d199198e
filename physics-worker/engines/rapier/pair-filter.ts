// Keeps apart the pairs that collision systems or joints rule out.
// A joint keeps two bodies from colliding, but Rapier would still sweep a fast one against the other,
// and stop it there at every step. Sweeps do ask this hook.
import {
  ActiveHooks,
  type Collider,
  type PhysicsHooks,
  SolverFlags,
} from '@dimforge/rapier3d-simd-compat';
import { type CollisionFilter, filtersMeet } from '../../../core/physics/colliders';

export class PairFilter implements PhysicsHooks {
  /** By the handles of colliders: the other end of each joint, once for each. */
  readonly #passed = new Map<number, number[]>();
  readonly #filters = new Map<number, CollisionFilter>();

  get isEmpty(): boolean {
    return this.#passed.size + this.#filters.size === 0;
  }

  setFilter(collider: Collider, filter: CollisionFilter): void {
    this.#filters.set(collider.handle, filter);
    collider.setActiveHooks(ActiveHooks.FILTER_CONTACT_PAIRS);
  }

  forget(collider: Collider): void {
    this.#filters.delete(collider.handle);
  }

  join(a: Collider, b: Collider): void {
    for (const [own, other] of [
      [a, b],
      [b, a],
    ]) {
      this.#passed.set(own.handle, [...(this.#passed.get(own.handle) ?? []), other.handle]);
      own.setActiveHooks(ActiveHooks.FILTER_CONTACT_PAIRS);
    }
  }

  part(a: Collider, b: Collider): void {
    for (const [own, other] of [
      [a, b],
      [b, a],
    ]) {
      const others = this.#passed.get(own.handle) ?? [];
      others.splice(others.indexOf(other.handle), 1);
      if (others.length > 0) continue;
      this.#passed.delete(own.handle);
      if (!this.#filters.has(own.handle)) own.setActiveHooks(ActiveHooks.NONE);
    }
  }

  // Rapier calls these two without their object.
  readonly filterContactPair = (a: number, b: number): SolverFlags | null =>
    this.#passed.get(a)?.includes(b) || !filtersMeet(this.#filters.get(a), this.#filters.get(b))
      ? null
      : SolverFlags.COMPUTE_IMPULSE;

  readonly filterIntersectionPair = (): boolean => true;
}
