import { figure } from '../../../../core/math/figure';
import type { Mark } from '../../../../core/contracts/instruments';
import { COLORS } from '../../../simulation/readings';
import { defineLesson } from '../lesson';
import type { Motion } from '../particle';
import { Race, RACE_CONTROLS } from '../race';

/** In m: how far the mass is pulled out, and where the spring's other end is. */
const PULL = 2;
const WALL = -6;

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
  staging: { centre: [-0.5, 0, 0], span: [14, 5.5], plane: 'level', floor: -0.4 },

  build(lab) {
    const { stiffness, mass, damping } = lab.settings;
    const acceleration = ([{ position, velocity }]: readonly Motion[]): number =>
      -(stiffness * position[0] + damping * velocity[0]) / mass;
    const race = new Race(lab, {
      bodies: [{ name: 'mass', mass, size: 0.8 }],
      law: (motions) => [[acceleration(motions), 0, 0]],
      exact: (time) => [swing(Math.sqrt(stiffness / mass), damping / (2 * mass), time)],
      energy: ([{ position, velocity }]) =>
        (stiffness * position[0] ** 2 + mass * velocity[0] ** 2) / 2,
      reach: -WALL,
      axis: 'x',
      lawLine: (motions) => ['a = −(k·x + c·v) / m', figure(acceleration(motions))],
      arrowScales: [0.2, 0.04],
      laneWidth: 1.5,
      whyItBlowsUp: 'Every step overshot a little, so every swing was wider than the last.',
    });
    const coils = (): Mark[] =>
      race.racers
        .filter(({ isRunning }) => isRunning)
        .map(({ lane, particles }) => ({
          type: 'coil',
          from: [WALL, 0, lane[2]],
          to: particles[0].slot,
          color: COLORS.guide,
        }));
    for (const { lane } of race.racers)
      lab.prop(() => [WALL - 0.4, 0, lane[2]], { model: 'cube', size: 0.8, color: COLORS.guide });

    return {
      subject: race.subject,
      step: () => race.step(),
      readout() {
        const { marks, ...readout } = race.readout();
        return { ...readout, marks: [...marks, ...coils()] };
      },
      plots: [race.plot('Stretch', 'm', ([{ position }]) => position[0]), ...race.plots],
    };
  },
});
