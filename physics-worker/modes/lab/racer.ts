import { length, type Vec3 } from '../../../core/math/vectors';
import type { Apparatus, Shown } from './apparatus';
import type { Integrator, Law } from './integrators';
import type { Motion } from './particle';

/** A system of particles whose true motion is known. */
export interface Problem {
  /** The first is the one that the lesson is about. Masses are in kg, sizes in m. */
  bodies: readonly { name: string; mass: number; size: number }[];
  law: Law;
  exact: (time: number) => Motion[];
  /** In J. NaN once the ground has taken it. */
  energy: (motions: readonly Motion[]) => number;
  /** Whatever gets further than this many m from the origin has blown up. */
  reach: number;
  /** Where the first body comes to rest within a step, if it does. */
  landing?: (from: Motion, to: Motion) => Motion | undefined;
  /** Commits each particle before the next is worked out, which is a mistake. */
  updatesInPlace?: boolean;
}

/** Beyond this many m, numbers are held where they are, well short of overflowing. */
const FURTHEST = 1e100;

/** One integrator's attempt at a problem. */
export class Racer {
  readonly particles: Shown[];
  readonly #ending: { value: { how: 'landed' | 'blew-up'; time: number } | undefined };

  constructor(
    private readonly lab: Apparatus<unknown>,
    private readonly problem: Problem,
    readonly integrator: Integrator,
    /** From where it is to where it is drawn. */
    readonly lane: Vec3,
  ) {
    this.#ending = lab.remember(undefined);
    const { color, label } = integrator;
    const isHidden = (): boolean => this.blewUpAt !== undefined;
    const start = problem.exact(0);
    this.particles = problem.bodies.map(({ name, mass, size }, i) =>
      lab.particle(
        { ...start[i], mass },
        { model: 'sphere', size, color, offset: lane, isHidden, trail: `${label} ${name}` },
      ),
    );
  }

  get isRunning(): boolean {
    return this.#ending.value === undefined;
  }

  /** In s. */
  get blewUpAt(): number | undefined {
    return this.#ending.value?.how === 'blew-up' ? this.#ending.value.time : undefined;
  }

  /** The motions after the coming tick. */
  lookAhead(): Motion[] {
    return this.integrator.step(this.particles, this.problem.law, this.lab.dt);
  }

  step(): void {
    if (this.#ending.value?.how === 'landed' || !this.#isWithin(FURTHEST, this.particles)) return;
    if (this.problem.updatesInPlace) this.#stepInPlace();
    else this.lookAhead().forEach((next, i) => (this.particles[i].next = next));
    if (this.isRunning) this.#checkEnding();
  }

  /** Each particle sees those before it where they have already got to. */
  #stepInPlace(): void {
    const { particles, problem } = this;
    particles.forEach((particle, i) => {
      const law: Law = ([own]) => [problem.law((particles as Motion[]).with(i, own))[i]];
      [particle.next] = this.integrator.step([particle], law, this.lab.dt);
      particle.commit();
    });
  }

  #checkEnding(): void {
    const [subject] = this.particles;
    const time = this.lab.time + this.lab.dt;
    const resting = this.problem.landing?.(subject, subject.next);
    if (resting) {
      subject.next = resting;
      this.#ending.value = { how: 'landed', time };
    } else if (
      !this.#isWithin(
        this.problem.reach,
        this.particles.map(({ next }) => next),
      )
    ) {
      this.#ending.value = { how: 'blew-up', time };
    }
  }

  #isWithin(reach: number, motions: readonly Motion[]): boolean {
    return motions.every(({ position }) => length(position) <= reach);
  }
}
