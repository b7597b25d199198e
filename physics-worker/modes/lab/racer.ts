import { figure } from '../../../core/text/numbers';
import { length, lerp, type Vec3, ZERO } from '../../../core/math/vectors';
import type { Apparatus, Shown } from './apparatus';
import { bisect } from './bisect';
import type { Integrator, Law } from './integrators';
import type { Motion } from './particle';

/** A system of particles whose true motion is known. */
export interface Problem {
  /** The first is the one that the lesson is about. Masses are in kg, sizes in m. */
  bodies: readonly { name: string; mass: number; size: number }[];
  law: Law;
  exact: (time: number) => Motion[];
  /** In J. */
  potential: (motions: readonly Motion[]) => number;
  /** If these motions put an integrator out of the race: what it did, and then why. */
  failure?: (motions: readonly Motion[], integrator: Integrator) => [string, string] | undefined;
  /** Whether the first body comes to rest where it meets y = 0. */
  lands?: boolean;
  /** Commits each particle before the next is worked out, which is a mistake. */
  updatesInPlace?: boolean;
}

/** Beyond this many m, numbers are held where they are, well short of overflowing. */
const FURTHEST = 1e100;

/** One integrator's attempt at a problem. */
export class Racer {
  readonly particles: Shown[];
  readonly #ending: { value: { how: 'landed' } | { how: 'failed'; account: string } | undefined };

  constructor(
    private readonly lab: Apparatus<unknown>,
    private readonly problem: Problem,
    readonly integrator: Integrator,
    /** From where it is to where it is drawn. */
    readonly lane: Vec3,
  ) {
    this.#ending = lab.remember(undefined);
    const { color, label } = integrator;
    const isHidden = (): boolean => this.failure !== undefined;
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

  /** In words, once it is out of the race. */
  get failure(): string | undefined {
    return this.#ending.value?.how === 'failed' ? this.#ending.value.account : undefined;
  }

  /** The motions after the coming tick. */
  lookAhead(): Motion[] {
    return this.integrator.step(this.particles, this.problem.law, this.lab.dt);
  }

  step(): void {
    const isHeld = !this.particles.every(({ position }) => length(position) <= FURTHEST);
    if (this.#ending.value?.how === 'landed' || isHeld) return;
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
    const { particles, problem, integrator } = this;
    const [subject] = particles;
    if (problem.lands && subject.next.position[1] < 0) {
      subject.next = { position: [this.#landingX(), 0, 0], velocity: ZERO };
      this.#ending.value = { how: 'landed' };
      return;
    }
    const failure = problem.failure?.(
      particles.map(({ next }) => next),
      integrator,
    );
    if (!failure) return;
    const [what, why] = failure;
    const time = figure(this.lab.time + this.lab.dt, 1);
    this.#ending.value = {
      how: 'failed',
      account: `${integrator.label} ${what} at ${time} s. ${why}`,
    };
  }

  /**
   * Where the integrator's own path meets the ground, so that landing adds no error. A first-order
   * step is a straight line, and the others curve as a shorter step of theirs does.
   */
  #landingX(): number {
    const { particles, problem, integrator, lab } = this;
    const [{ position, next }] = particles;
    const after = (share: number): Vec3 =>
      integrator.order === 1
        ? lerp(position, next.position, share)
        : integrator.step(particles, problem.law, share * lab.dt)[0].position;
    return after(bisect((share) => after(share)[1] > 0, 1))[0];
  }
}
