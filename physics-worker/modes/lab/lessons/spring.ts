import { significant } from '../../../../core/math/scalars';
import { figure } from '../../../../core/text/numbers';
import type { Mark } from '../../../../core/contracts/instruments';
import { COLORS } from '../../../simulation/readings';
import type { Integrator, Law } from '../integrators';
import { defineLesson } from '../lesson';
import type { Motion } from '../particle';
import { Race, RACE_CONTROLS } from '../race';
import { growthOf, isStable, stabilityLimit } from '../stability';

/** In m: how far the mass is pulled out, and how far a swing that keeps growing may get. */
const PULL = 2;
const REACH = 6;
const LANE_WIDTH = 1.5;

/** Let go from rest at PULL. `rate` is √(k/m), and `decay` is c/2m, which the sliders keep below it. */
function swing(rate: number, decay: number, time: number): Motion {
  const damped = Math.sqrt(rate ** 2 - decay ** 2);
  const [cos, sin] = [Math.cos(damped * time), Math.sin(damped * time)];
  const size = PULL * Math.exp(-decay * time);
  return {
    position: [size * (cos + (decay / damped) * sin), 0, 0],
    velocity: [(-size * rate ** 2 * sin) / damped, 0, 0],
  };
}

function limitOf(integrator: Integrator, law: Law): string {
  const limit = stabilityLimit(integrator, law);
  return limit === undefined
    ? 'No time step keeps it stable.'
    : `It is stable at time steps under ${significant(limit, 3)} s.`;
}

export const spring = defineLesson({
  title: 'Spring',
  summary: 'Euler makes energy from nothing',
  text:
    'A spring pulls back harder the further it is stretched. Without damping its energy should never ' +
    'change. Euler adds a little in every step; merely swapping its two lines, as semi-implicit does, cures that.',
  challenge: 'Wait for Euler to blow up. Then find the time step at which semi-implicit does too.',
  controls: {
    ...RACE_CONTROLS,
    stiffness: {
      type: 'slider',
      label: 'Stiffness k',
      unit: 'N/m',
      value: 20,
      range: [2, 100],
      decimals: 0,
    },
    mass: { type: 'slider', label: 'Mass m', unit: 'kg', value: 1, range: [0.5, 5], decimals: 1 },
    damping: {
      type: 'slider',
      label: 'Damping c',
      unit: 'N·s/m',
      value: 0,
      range: [0, 1.5],
      decimals: 2,
    },
  },

  build(lab) {
    const { stiffness, mass, damping } = lab.settings;
    const [rate, decay] = [Math.sqrt(stiffness / mass), damping / (2 * mass)];
    const law: Law = ([{ position, velocity }]) => [
      [-(stiffness * position[0] + damping * velocity[0]) / mass, 0, 0],
    ];
    const race = new Race(lab, {
      bodies: [{ name: 'mass', mass, size: 0.8 }],
      law,
      exact: (time) => [swing(rate, decay, time)],
      potential: ([{ position }]) => (stiffness * position[0] ** 2) / 2,
      failure([{ position }], integrator) {
        if (Math.abs(position[0]) <= REACH || isStable(integrator, law, lab.dt)) return undefined;
        const gain = significant(100 * (growthOf(integrator, law, lab.dt) - 1), 2);
        return [
          'blew up',
          `Every step adds about ${gain}% to its swing. ${limitOf(integrator, law)}`,
        ];
      },
      axis: 'x',
      lawLine: (motions) => ['a = −(k·x + c·v) / m', figure(law(motions)[0][0])],
      arrowScales: [0.9 / rate, 0.8 / rate ** 2],
      laneWidth: LANE_WIDTH,
    });

    /** Of each racer that is stable, the furthest that it has been, in m. */
    const widest = race.racers
      .filter(({ integrator }) => isStable(integrator, law, lab.dt))
      .map((racer) => ({
        racer,
        limit: limitOf(racer.integrator, law),
        reach: lab.remember(PULL),
      }));
    const wall = (): number => -Math.max(REACH, ...widest.map(({ reach }) => reach.value + 1));
    const wallHeight = LANE_WIDTH * race.racers.length;
    const block = lab.particle(
      { position: [wall() - 0.2, 0, 0] },
      { model: 'cube', size: [0.4, 1, wallHeight], color: COLORS.guide },
    );
    const coils = (): Mark[] =>
      race.racers
        .filter(({ isRunning }) => isRunning)
        .map(({ lane, particles }) => ({
          type: 'coil',
          from: [wall(), 0, lane[2]],
          to: particles[0].slot,
          color: COLORS.guide,
        }));
    const overshoots = (): { text: string }[] =>
      widest
        .filter(({ reach }) => reach.value > 1.5 * PULL)
        .map(({ racer, limit, reach }) => ({
          text: `${racer.integrator.label} has swung out to ${figure(reach.value, 1)} m, not ${PULL} m, but its swing does not keep growing. ${limit}`,
        }));

    return {
      staging: { centre: [-0.3, 0, 0], span: [13.5, wallHeight + 1], plane: 'level' },
      question: {
        text: 'How long will the exact mass take to swing there and back?',
        unit: 's',
        decimals: 2,
      },
      answer() {
        const value = (2 * Math.PI) / Math.sqrt(rate ** 2 - decay ** 2);
        const undamped = `2π·√(m/k) = 2π·√(${figure(mass, 1)} ÷ ${figure(stiffness, 0)}) = ${figure((2 * Math.PI) / rate)} s`;
        const why = `A spring’s period is ${undamped}, however far it is pulled.${damping > 0 ? ' Damping adds a little.' : ''}`;
        return lab.hasReached(value) ? { value, why } : undefined;
      },
      subject: race.subject,
      step() {
        race.step();
        for (const { racer, reach } of widest)
          reach.value = Math.max(reach.value, Math.abs(racer.particles[0].next.position[0]));
        block.next.position = [wall() - 0.2, 0, 0];
      },
      readout() {
        const { marks, notes = [], ...readout } = race.readout();
        return { ...readout, marks: [...marks, ...coils()], notes: [...notes, ...overshoots()] };
      },
      data: race.data,
      plots: [race.plot('Stretch', 'm', ([{ position }]) => position[0]), ...race.plots],
    };
  },
});
