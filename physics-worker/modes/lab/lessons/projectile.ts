import { significant } from '../../../../core/math/scalars';
import { add, scale, subtract, type Vec3, ZERO } from '../../../../core/math/vectors';
import { figure } from '../../../../core/text/numbers';
import { bisect } from '../bisect';
import { defineLesson } from '../lesson';
import type { Motion } from '../particle';
import { Race, RACE_CONTROLS } from '../race';

/** In m: the flight that fills the view at its usual size. */
const USUAL = { range: 23, height: 7.5 };
/** The view's size goes in steps of this factor, so that it does not give the range away. */
const SIZE_STEP = 1.5;

/** Flight from the origin with a drag that is proportional to velocity, in 1/s. */
function flight(launch: Vec3, gravity: Vec3, drag: number, time: number): Motion {
  // The time for which the launch, and then gravity, would have to act to do the same without drag.
  const coasted = drag === 0 ? time : -Math.expm1(-drag * time) / drag;
  const fallen = drag === 0 ? time ** 2 / 2 : (time - coasted) / drag;
  return {
    position: add(scale(launch, coasted), scale(gravity, fallen)),
    velocity: add(scale(launch, Math.exp(-drag * time)), scale(gravity, coasted)),
  };
}

export const projectile = defineLesson({
  title: 'Projectile',
  summary: 'Gravity, drag, and four ways to take a step',
  text:
    'Gravity changes the velocity all the time, but a game only looks once a tick. An integrator is ' +
    'a recipe for bridging that gap. The ghost flies the exact path, so any distance from it is the recipe’s error.',
  challenge:
    'Drag the Guess to where the ball will land, then launch. Try again with a time step of 0.2 s.',
  startButton: 'Launch',
  controls: {
    ...RACE_CONTROLS,
    speed: {
      type: 'slider',
      label: 'Launch speed',
      unit: 'm/s',
      value: 14,
      range: [2, 20],
      decimals: 1,
    },
    angle: {
      type: 'slider',
      label: 'Launch angle',
      unit: '°',
      value: 50,
      range: [5, 90],
      decimals: 0,
    },
    gravity: {
      type: 'slider',
      label: 'Gravity g',
      unit: 'm/s²',
      value: 9.81,
      range: [1.6, 25],
      decimals: 2,
    },
    drag: {
      type: 'slider',
      label: 'Drag k',
      unit: '1/s',
      value: 0,
      range: [0, 2],
      decimals: 2,
      curve: 2,
    },
  },

  build(lab) {
    const { speed, angle, gravity: g, drag } = lab.settings;
    const radians = (angle * Math.PI) / 180;
    const launch: Vec3 = [speed * Math.cos(radians), speed * Math.sin(radians), 0];
    const gravity: Vec3 = [0, -g, 0];
    const flightAt = (time: number): Motion => flight(launch, gravity, drag, time);
    const lands = bisect((time) => flightAt(time).position[1] > 0, (2 * launch[1]) / g);
    const [range] = flightAt(lands).position;
    const [, height] = flightAt(bisect((time) => flightAt(time).velocity[1] > 0, lands)).position;
    const needed = Math.max(range / USUAL.range, height / USUAL.height);
    const size = SIZE_STEP ** Math.ceil(Math.log(needed) / Math.log(SIZE_STEP));
    const law = ([{ velocity }]: readonly Motion[]): Vec3[] => [
      subtract(gravity, scale(velocity, drag)),
    ];

    const race = new Race(lab, {
      bodies: [{ name: 'ball', mass: 1, size: 0.6 * size }],
      law,
      exact: (time) => [
        time < lands ? flightAt(time) : { position: [range, 0, 0], velocity: ZERO },
      ],
      potential: ([{ position }]) => g * position[1],
      lands: true,
      axis: 'y',
      lawLine: (motions) => ['a = −g − k·v', figure(law(motions)[0][1])],
      arrowScales: [(3.5 * size) / speed, (2 * size) / g],
    });

    const why =
      drag === 0
        ? `It flies for 2·v·sin θ ÷ g = ${figure(lands)} s, and all that time moves along x at v·cos θ = ${figure(launch[0])} m/s.`
        : `It flies for ${figure(lands)} s, while drag cuts its speed along x from ${figure(launch[0])} to ${figure(flightAt(lands).velocity[0])} m/s. Without drag it would reach ${figure((2 * launch[0] * launch[1]) / g)} m.`;
    const landed = { text: `The exact ball landed at ${figure(range)} m.` };

    return {
      staging: {
        centre: scale([11.5, 3.6, 0], size),
        span: [27 * size, 10 * size],
        plane: 'upright',
        ground: { height: 0 },
        keepsTrails: true,
      },
      question: {
        text: 'How far away will the exact ball land?',
        unit: 'm',
        decimals: 2,
        marker: [significant(10 * size, 2), 0, 0],
      },
      answer: () => (lab.hasReached(lands) ? { value: range, why } : undefined),
      subject: race.subject,
      step: () => race.step(),
      readout: () => ({ ...race.readout(), notes: lab.hasReached(lands) ? [landed] : [] }),
      data: race.data,
      plots: [race.plot('Height', 'm', ([{ position }]) => position[1]), ...race.plots],
    };
  },
});
