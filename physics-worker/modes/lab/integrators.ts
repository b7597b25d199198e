import { add, scale, type Vec3 } from '../../../core/math/vectors';
import type { Curve } from '../../../core/contracts/instruments';
import type { Motion } from './particle';

/** The acceleration of each particle of a system. */
export type Law = (motions: readonly Motion[]) => Vec3[];

export interface Integrator extends Curve {
  /** Halving the time step divides the error by 2 to this power. */
  order: number;
  /** Its rule as a lesson shows it, in the order of working. */
  rule: { position: string; velocity: string } | { velocity: string; position: string };
  step: (now: readonly Motion[], law: Law, dt: number) => Motion[];
}

const advance = (value: Vec3, rate: Vec3, dt: number): Vec3 => add(value, scale(rate, dt));

/** `now` moved on at the rates that hold in the state `at`. */
function eulerStep(now: readonly Motion[], at: readonly Motion[], law: Law, dt: number): Motion[] {
  return law(at).map((acceleration, i) => ({
    position: advance(now[i].position, at[i].velocity, dt),
    velocity: advance(now[i].velocity, acceleration, dt),
  }));
}

function semiImplicitStep(now: readonly Motion[], law: Law, dt: number): Motion[] {
  return law(now).map((acceleration, i) => {
    const velocity = advance(now[i].velocity, acceleration, dt);
    return { position: advance(now[i].position, velocity, dt), velocity };
  });
}

/** Velocity Verlet. A law that depends on velocity gets an estimate of it, which keeps the order. */
function verletStep(now: readonly Motion[], law: Law, dt: number): Motion[] {
  const before = law(now);
  const estimate = now.map(({ position, velocity }, i) => ({
    position: advance(position, advance(velocity, before[i], dt / 2), dt),
    velocity: advance(velocity, before[i], dt),
  }));
  return law(estimate).map((after, i) => ({
    position: estimate[i].position,
    velocity: advance(now[i].velocity, add(before[i], after), dt / 2),
  }));
}

function rungeKuttaStep(now: readonly Motion[], law: Law, dt: number): Motion[] {
  const firstMiddle = eulerStep(now, now, law, dt / 2);
  const secondMiddle = eulerStep(now, firstMiddle, law, dt / 2);
  const end = eulerStep(now, secondMiddle, law, dt);
  const shares = [1 / 6, 1 / 3, 1 / 3, 1 / 6];
  return [now, firstMiddle, secondMiddle, end].reduce<Motion[]>(
    (sum, at, i) => eulerStep(sum, at, law, shares[i] * dt),
    [...now],
  );
}

export const INTEGRATORS = {
  euler: {
    label: 'Euler',
    color: 0xff7d8c,
    order: 1,
    rule: { position: 'x′ = x + v·dt', velocity: 'v′ = v + a·dt' },
    step: (now, law, dt) => eulerStep(now, now, law, dt),
  },
  'semi-implicit': {
    label: 'Semi-implicit',
    color: 0x58dd85,
    order: 1,
    rule: { velocity: 'v′ = v + a·dt', position: 'x′ = x + v′·dt' },
    step: semiImplicitStep,
  },
  verlet: {
    label: 'Verlet',
    color: 0xffd95c,
    order: 2,
    rule: { position: 'x′ = x + (v + ½a·dt)·dt', velocity: 'v′ = v + ½(a + a′)·dt' },
    step: verletStep,
  },
  rk4: {
    label: 'RK4',
    color: 0xc9a0ff,
    order: 4,
    rule: {
      position: 'x′ = x + (v₁ + 2v₂ + 2v₃ + v₄)·dt/6',
      velocity: 'v′ = v + (a₁ + 2a₂ + 2a₃ + a₄)·dt/6',
    },
    step: rungeKuttaStep,
  },
} satisfies Record<string, Integrator>;

export type IntegratorId = keyof typeof INTEGRATORS;
export const INTEGRATOR_IDS = Object.keys(INTEGRATORS) as IntegratorId[];

/** RK4 keeps about ten digits over a step in which a motion's phase advances by this many radians. */
const FINE_PHASE = 0.01;

/** Into how many steps of RK4 to divide `dt`, for a motion of `rate` rad/s. */
export const substepsFor = (rate: number, dt: number): number =>
  Math.ceil((rate * dt) / FINE_PHASE);
