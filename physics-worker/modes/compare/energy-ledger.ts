import { add } from '../../../core/math/vectors';
import type { SceneBody } from '../../../core/document/schema';
import { type EnergyMeter, energyMeter } from '../../simulation/energy';
import type { Catalog } from '../sandbox/catalog';
import { type Moment, type Piece, stateAt } from '../sandbox/moment';

/** Tells the energy that an engine's steps made or lost from that which was put in. All in J. */
export class EnergyLedger {
  total = 0;
  #putIn = 0;
  #stepped = 0;
  /** By slot. */
  readonly #entries: ({ piece: Piece; energy: number } | undefined)[] = [];
  readonly #meters = new WeakMap<SceneBody, EnergyMeter>();

  /** Potential energy counts from the height `floor`. */
  constructor(
    private readonly catalog: Catalog,
    private readonly floor: number,
  ) {}

  /** As a share of what was put in. */
  get drift(): number | null {
    return this.#putIn > 0 ? this.#stepped / this.#putIn : null;
  }

  /** Books what has changed since the last call. A body that is new was put in, whatever the cause. */
  book({ pieces, states, layout }: Moment, cause: 'step' | 'user'): void {
    this.total = 0;
    pieces.forEach((piece, slot) => {
      const last = this.#entries[slot];
      this.#entries[slot] = undefined;
      if (!piece) return;
      const state = stateAt(states, slot);
      const position = add(state.position, [0, -this.floor, 0]);
      const { kinetic, potential } = this.#meterOf(piece.def)(
        { ...state, position },
        layout.gravity,
      );
      const energy = kinetic + potential;
      if (last?.piece !== piece) this.#putIn += Math.abs(energy);
      else if (cause === 'user') this.#putIn += Math.abs(energy - last.energy);
      else this.#stepped += energy - last.energy;
      this.#entries[slot] = { piece, energy };
      this.total += energy;
    });
  }

  #meterOf(def: SceneBody): EnergyMeter {
    const meter =
      this.#meters.get(def) ?? energyMeter({ ...def, shape: this.catalog.collider(def.shape) });
    this.#meters.set(def, meter);
    return meter;
  }
}
