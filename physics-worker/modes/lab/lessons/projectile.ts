import { add, dot, scale, subtract, type Vec3, ZERO } from '../../../../core/math/vectors';
import { figure } from '../../../../core/math/figure';
import { COLORS } from '../../../simulation/readings';
import { defineLesson } from '../lesson';
import type { Motion } from '../particle';
import { Race, RACE_CONTROLS } from '../race';

const BALL_SIZE = 0.6;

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

/** When a height that starts by rising comes back to 0, which is at `latest` or sooner. */
function timeOfLanding(height: (time: number) => number, latest: number): number {
  let [early, late] = [0, latest];
  for (let halvings = 0; halvings < 60; halvings++) {
    const middle = (early + late) / 2;
    [early, late] = height(middle) > 0 ? [middle, late] : [early, middle];
  }
  return late;
}

function landing({ position: from }: Motion, { position: to }: Motion): Motion | undefined {
  if (to[1] >= 0) return undefined;
  const x = from[0] + ((to[0] - from[0]) * from[1]) / (from[1] - to[1]);
  return { position: [x, 0, 0], velocity: ZERO };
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
    guess: { type: 'point', label: 'Guess', value: [10, 0, 0], along: 'x', live: true },
  },
  staging: {
    centre: [11, 3, 0],
    span: [27, 9],
    leash: 11.5,
    plane: 'upright',
    floor: -BALL_SIZE / 2,
  },

  build(lab) {
    const { speed, angle, gravity: g, drag } = lab.settings;
    const radians = (angle * Math.PI) / 180;
    const launch: Vec3 = [speed * Math.cos(radians), speed * Math.sin(radians), 0];
    const gravity: Vec3 = [0, -g, 0];
    const flightAt = (time: number): Motion => flight(launch, gravity, drag, time);
    const lands = timeOfLanding((time) => flightAt(time).position[1], (2 * launch[1]) / g);
    const [range] = flightAt(lands).position;
    const law = ([{ velocity }]: readonly Motion[]): Vec3[] => [
      subtract(gravity, scale(velocity, drag)),
    ];

    const race = new Race(lab, {
      bodies: [{ name: 'ball', mass: 1, size: BALL_SIZE }],
      law,
      exact: (time) => [
        time < lands ? flightAt(time) : { position: [range, 0, 0], velocity: ZERO },
      ],
      energy: ([{ position, velocity }]) =>
        velocity === ZERO ? NaN : dot(velocity, velocity) / 2 + g * position[1],
      landing,
      reach: 1000,
      axis: 'y',
      lawLine: (motions) => ['a = −g − k·v', figure(law(motions)[0][1])],
      arrowScales: [0.25, 0.2],
      whyItBlowsUp: 'Each step took away more speed than there was.',
    });

    function verdict(): string {
      const miss = lab.settings.guess[0] - range;
      const how = `${figure(Math.abs(miss))} m too ${miss < 0 ? 'short' : 'long'}`;
      return `The exact ball landed at ${figure(range)} m. Your guess was ${how}.`;
    }

    return {
      subject: race.subject,
      step: () => race.step(),
      readout() {
        const { marks, notes = [], ...readout } = race.readout();
        const { guess } = lab.settings;
        const label = `${figure(guess[0], 1)} m`;
        return {
          ...readout,
          marks: [
            ...marks,
            { type: 'line', from: guess, to: add(guess, [0, 2, 0]), color: COLORS.guide, label },
          ],
          notes: race.isOver ? [...notes, { text: verdict() }] : notes,
          follow: race.racers[0].particles[0].slot,
        };
      },
      plots: [race.plot('Height', 'm', ([{ position }]) => position[1]), ...race.plots],
    };
  },
});
