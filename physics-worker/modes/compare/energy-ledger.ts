import { memoized } from '../../../core/collections/cached';
import { add } from '../../../core/math/vectors';
import type { Body } from '../../../core/document/document';
import { energyMeter } from '../../simulation/energy';
import type { ColliderCache } from '../sandbox/collider-cache';
import { type Snapshot, type LiveBody, stateAt } from '../sandbox/snapshot';

/** Tells the energy that an engine's steps made or lost from that which was put in. All in J. */
export class EnergyLedger {
  total = 0;
  #putIn = 0;
  #stepped = 0;
  /** By slot. */
  readonly #entries: ({ body: LiveBody; energy: number } | undefined)[] = [];
  readonly #meterOf = memoized((def: Body) => energyMeter(this.colliders.physicsOf(def)));

  /** Potential energy counts from the height `floor`. */
  constructor(
    private readonly colliders: ColliderCache,
    private readonly floor: number,
  ) {}

  /** As a share of what was put in. */
  get drift(): number | null {
    return this.#putIn > 0 ? this.#stepped / this.#putIn : null;
  }

  /** Books what has changed since the last call. A body that is new was put in, whatever the cause. */
  book({ bodies, states, document }: Snapshot, cause: 'step' | 'user'): void {
    this.total = 0;
    bodies.forEach((body, slot) => {
      const last = this.#entries[slot];
      this.#entries[slot] = undefined;
      if (!body) return;
      const state = stateAt(states, slot);
      const position = add(state.position, [0, -this.floor, 0]);
      const { kinetic, potential } = this.#meterOf(body.def)(
        { ...state, position },
        document.settings.gravity,
      );
      const energy = kinetic + potential;
      if (last?.body !== body) this.#putIn += Math.abs(energy);
      else if (cause === 'user') this.#putIn += Math.abs(energy - last.energy);
      else this.#stepped += energy - last.energy;
      this.#entries[slot] = { body, energy };
      this.total += energy;
    });
  }
}
