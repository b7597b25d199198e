import { length, subtract, type Vec3 } from '../../../core/math/vectors';
import { figure } from '../../../core/math/figure';
import type { Mark, Plot } from '../../../core/contracts/instruments';
import type { Control, Readout, RuleLine } from '../../../core/contracts/lab';
import type { Gauge } from '../../simulation/probe';
import { arrow, exactCurve, plot } from '../../simulation/readings';
import type { Apparatus, Shown } from './apparatus';
import { INTEGRATOR_IDS, INTEGRATORS } from './integrators';
import type { Experiment, SettingsOf } from './lesson';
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
  whyItBlowsUp: string;
}

/** A smaller error than this many m is only rounding. */
const LEAST_ERROR = 1e-12;
/** A ghost is a little larger, so that a racer that is right sits inside it. */
const GHOST_SIZE = 1.3;

/** The chosen integrators at work on one problem, beside ghosts on its exact solution. */
export class Race implements Experiment {
  readonly racers: Racer[];
  readonly plots;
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
      this.plot('Energy', 'J', def.energy),
    ];
  }

  readonly subject = (): Motion => this.racers[0].particles[0];

  /** A quantity of each racer that has not blown up. */
  #curves(read: (motions: readonly Motion[]) => number | undefined): Gauge[] {
    return this.racers.map((racer) => ({
      ...racer.integrator,
      read: () => (racer.blewUpAt === undefined ? read(racer.particles) : undefined),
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
    const hasLanded = this.def.landing !== undefined && length(this.#ghosts[0][0].velocity) === 0;
    return hasLanded && this.racers.every(({ isRunning }) => !isRunning);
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
      notes: this.#blowUps(),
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
        racer.isRunning ? sum(from, to - from, 3) : 'it has stopped',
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

  #blowUps(): Readout['notes'] {
    const accounts = this.racers.flatMap(({ integrator: { label }, blewUpAt }) =>
      blewUpAt === undefined ? [] : [`${label} blew up at ${figure(blewUpAt, 1)} s.`],
    );
    const text = [...accounts, this.def.whyItBlowsUp, 'Try a shorter time step.'].join(' ');
    return accounts.length > 0 ? [{ text, isWarning: true }] : [];
  }
}
