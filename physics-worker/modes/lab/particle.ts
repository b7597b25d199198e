import { type Vec3, ZERO } from '../../../core/math/vectors';

export interface Motion {
  /** m */
  position: Vec3;
  /** m/s */
  velocity: Vec3;
}

export type ParticleInit = Partial<Motion> & { /** kg */ mass?: number };

/**
 * A point with mass. Rules read its present motion and write its next one, and nothing changes
 * until a commit. So particles that act on each other can be updated in any order.
 */
export class Particle implements Readonly<Motion> {
  readonly mass: number;
  /** The same as the present motion, until a rule writes to it. */
  next: Motion;
  #present: Readonly<Motion>;
  readonly #listeners: ((motion: Readonly<Motion>) => void)[] = [];

  constructor({ position = ZERO, velocity = ZERO, mass = 1 }: ParticleInit = {}) {
    this.mass = mass;
    this.#present = { position, velocity };
    this.next = { position, velocity };
  }

  get position(): Vec3 {
    return this.#present.position;
  }

  get velocity(): Vec3 {
    return this.#present.velocity;
  }

  onCommit(listener: (motion: Readonly<Motion>) => void): void {
    this.#listeners.push(listener);
  }

  commit(): void {
    this.#present = { ...this.next };
    for (const listener of this.#listeners) listener(this.#present);
  }
}
