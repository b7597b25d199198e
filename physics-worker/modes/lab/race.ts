import { sumOf } from '../../../core/math/statistics';
import { length, subtract, type Vec3, ZERO } from '../../../core/math/vectors';
import type { Mark, Plot } from '../../../core/contracts/instruments';
import type { Control, Readout, RuleLine } from '../../../core/contracts/lab';
import type { Energy } from '../../simulation/energy';
import type { DataGauge, Gauge } from '../../simulation/probe';
import { arrow, exactCurve, plot } from '../../simulation/readings';
import type { Apparatus, Shown } from './apparatus';
import { energyData, kineticEnergy, motionData } from './data';
import { INTEGRATOR_IDS, INTEGRATORS } from './integrators';
import type { SettingsOf } from './lesson';
import type { Motion } from './particle';
import { type Problem, Racer } from './racer';
import { sum } from './working';

export const RACE_CONTROLS = {
  integrators: {
    type: 'picks',
    label: 'Integrators',
    value: ['euler', 'semi-implicit'],
    options: INTEGRATORS,
  },
  timestep: {
    type: 'slider',
    label: 'Time step',
    unit: 's',
    value: 1 / 60,
    range: [0.005, 0.5],
    decimals: 3,
    curve: 2,
  },
} as const satisfies Record<string, Control>;

export interface RaceDef extends Problem {
  /** The axis whose numbers the rule shows. */
  axis: 'x' | 'y';
  /** The law as the rule shows it, given the present motions. */
  lawLine: (motions: readonly Motion[]) => RuleLine;
  /** How many m the arrows have for each m/s, and for each m/s². */
  arrowScales: readonly [velocity: number, acceleration: number];
  /** With this, racers are drawn side by side, this many m apart. */
  laneWidth?: number;
}

/** A smaller error than this many m is only rounding. */
const LEAST_ERROR = 1e-12;
/** A ghost is a little larger, so that a racer that is right sits inside it. */
const GHOST_SIZE = 1.3;

/** The chosen integrators at work on one problem, beside ghosts on its exact solution. */
export class Race {
  readonly racers: Racer[];
  readonly plots: Plot<Gauge>[];
  readonly data: DataGauge[];
  readonly #ghosts: Shown[][];

  constructor(
    private readonly lab: Apparatus<SettingsOf<typeof RACE_CONTROLS>>,
    private readonly def: RaceDef,
  ) {
    const chosen = INTEGRATOR_IDS.filter((id) => lab.settings.integrators.includes(id));
    const lanes = chosen.map((_, i): Vec3 => {
      return [0, 0, (i - (chosen.length - 1) / 2) * (def.laneWidth ?? 0)];
    });
    this.racers = chosen.map((id, i) => new Racer(lab, def, INTEGRATORS[id], lanes[i]));
    this.#ghosts = lanes.slice(0, def.laneWidth ? undefined : 1).map((offset, lane) =>
      def.bodies.map(({ name, size }, i) => {
        const trail = lane === 0 ? `exact ${name}` : undefined;
        const appearance = { size: GHOST_SIZE * size, offset, trail };
        return lab.particle(def.exact(0)[i], { model: 'ghostSphere', ...appearance });
      }),
    );

    const [exact] = this.#ghosts;
    const error = ([subject]: readonly Motion[]): number | undefined =>
      lab.time > 0
        ? Math.max(LEAST_ERROR, length(subtract(subject.position, exact[0].position)))
        : undefined;
    this.plots = [
      { ...plot('Error', 'm', ...this.#curves(error)), logarithmic: true },
      this.plot('Energy', 'J', (motions) => {
        const { kinetic, potential } = this.#energy(motions);
        return this.#hasLanded(motions) ? NaN : kinetic + potential;
      }),
    ];
    this.data = [
      ...this.racers.flatMap((racer) =>
        this.#dataOf(racer.integrator.label, racer.particles, () => racer.failure !== undefined),
      ),
      ...this.#dataOf('exact', exact),
    ];
  }

  readonly subject = (): Motion => this.racers[0].particles[0];

  /** A quantity of each racer that is still in the race. */
  #curves(read: (motions: readonly Motion[]) => number | undefined): Gauge[] {
    return this.racers.map((racer) => ({
      ...racer.integrator,
      read: () => (racer.failure === undefined ? read(racer.particles) : undefined),
    }));
  }

  /** The same, and the exact solution's. */
  plot(title: string, unit: string, read: (motions: readonly Motion[]) => number): Plot<Gauge> {
    return plot(
      title,
      unit,
      ...this.#curves(read),
      exactCurve(() => read(this.#ghosts[0])),
    );
  }

  get isOver(): boolean {
    return this.#hasLanded(this.#ghosts[0]) && this.racers.every(({ isRunning }) => !isRunning);
  }

  step(): void {
    for (const racer of this.racers) racer.step();
    const exact = this.def.exact(this.lab.time + this.lab.dt);
    for (const lane of this.#ghosts) lane.forEach((ghost, i) => (ghost.next = exact[i]));
  }

  readout(): Readout {
    const leader = this.racers.find(({ isRunning }) => isRunning);
    return {
      rule: this.#rule(leader ?? this.racers[0]),
      marks: leader ? this.#arrows(leader) : [],
      notes: this.racers.flatMap(({ failure }) =>
        failure ? [{ text: failure, isWarning: true }] : [],
      ),
      isOver: this.isOver,
    };
  }

  #rule(racer: Racer): RuleLine[] {
    const { integrator, particles } = racer;
    const { axis, lawLine } = this.def;
    const [[now], [next], i] = [particles, racer.lookAhead(), 'xyz'.indexOf(axis)];
    const lines = Object.entries(integrator.rule).map(([quantity, formula]): RuleLine => {
      const [from, to] = [now, next].map((motion) => motion[quantity as keyof Motion][i]);
      return [
        formula.replaceAll('x', axis),
        racer.isRunning
          ? sum(from, to - from, 3)
          : racer.failure
            ? 'it is out of the race'
            : 'it has landed',
      ];
    });
    return [lawLine(particles), ...lines];
  }

  #arrows({ particles }: Racer): Mark[] {
    const [{ slot, velocity }] = particles;
    const { law, arrowScales } = this.def;
    return [
      arrow('velocity', slot, velocity, arrowScales[0]),
      arrow('acceleration', slot, law(particles)[0], arrowScales[1]),
    ];
  }

  /** The ground has taken its energy, and holds it up. */
  #hasLanded([{ position, velocity }]: readonly Motion[]): boolean {
    return this.def.lands === true && position[1] === 0 && length(velocity) === 0;
  }

  #energy(motions: readonly Motion[]): Energy {
    const { bodies, potential } = this.def;
    const kinetic = sumOf(bodies, ({ mass }, i) => kineticEnergy(mass, motions[i]));
    return { kinetic, potential: potential(motions) };
  }

  #dataOf(owner: string, motions: readonly Motion[], isOut = (): boolean => false): DataGauge[] {
    const { bodies, law } = this.def;
    return [
      ...bodies.map(({ name }, i) =>
        motionData(
          bodies.length > 1 ? `${owner} ${name}` : owner,
          () => (isOut() ? undefined : motions[i]),
          () => (this.#hasLanded(motions) ? ZERO : law(motions)[i]),
        ),
      ),
      energyData(owner, () => (isOut() ? undefined : this.#energy(motions))),
    ];
  }
}
