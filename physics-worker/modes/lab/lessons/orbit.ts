import { add, dot, length, scale, subtract, type Vec3 } from '../../../../core/math/vectors';
import { figure } from '../../../../core/math/figure';
import { defineLesson } from '../lesson';
import type { Motion } from '../particle';
import { Race, RACE_CONTROLS } from '../race';

/** In m³/(kg·s²). The real one is 6.7e-11, with which one orbit here would take weeks. */
const G = 5;
const STAR_MASS = 20;
/** In m, at the start. */
const SEPARATION = 6;

/**
 * Kepler's ellipse: the planet as seen from the star, where `pull` is G times both masses. It starts
 * nearest if `eccentricity` is positive, and furthest if that is negative.
 */
function ellipse(pull: number, eccentricity: number, time: number): Motion {
  const major = SEPARATION / (1 - eccentricity);
  const minor = major * Math.sqrt(1 - eccentricity ** 2);
  const meanRate = Math.sqrt(pull / major ** 3);
  let angle = meanRate * time;
  const slowness = (): number => 1 - eccentricity * Math.cos(angle);
  // Newton's method on Kepler's equation. Half as many rounds would reach the last bit.
  for (let round = 0; round < 14; round++)
    angle -= (angle - eccentricity * Math.sin(angle) - meanRate * time) / slowness();
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return {
    position: [major * (cos - eccentricity), 0, -minor * sin],
    velocity: scale([-major * sin, 0, -minor * cos], meanRate / slowness()),
  };
}

export const orbit = defineLesson({
  title: 'Orbit',
  summary: 'Two bodies that attract each other',
  text:
    'Each body pulls on the other, so each needs to know where the other is. Both next states are ' +
    'worked out from the present one, and only then committed. That is why it does not matter which goes first.',
  challenge:
    'Turn on Update in place. The star now sees a planet that has already moved, the two pulls no longer cancel, and momentum appears from nowhere.',
  controls: {
    ...RACE_CONTROLS,
    inPlace: { type: 'switch', label: 'Update in place', value: false },
    mass: {
      type: 'slider',
      label: 'Planet’s mass',
      unit: 'kg',
      value: 5,
      range: [1, 20],
      decimals: 0,
    },
    speed: {
      type: 'slider',
      label: 'Speed (100 is a circle)',
      unit: '%',
      value: 85,
      range: [55, 115],
      decimals: 0,
    },
  },
  staging: { centre: [0, 0, 0], span: [19, 12], plane: 'level', floor: -1 },

  build(lab) {
    const { mass, speed, inPlace } = lab.settings;
    const total = mass + STAR_MASS;
    const masses = [mass, STAR_MASS];
    const apart = ([planet, star]: readonly Motion[]): Vec3 =>
      subtract(planet.position, star.position);
    const momentum = ([planet, star]: readonly Motion[]): number =>
      length(add(scale(planet.velocity, mass), scale(star.velocity, STAR_MASS)));

    function law(motions: readonly Motion[]): Vec3[] {
      const field = scale(apart(motions), G / length(apart(motions)) ** 3);
      return [scale(field, -STAR_MASS), scale(field, mass)];
    }

    /** The two go round their centre of mass, which stays at the origin. */
    function exact(time: number): Motion[] {
      const { position, velocity } = ellipse(G * total, (speed / 100) ** 2 - 1, time);
      return [STAR_MASS / total, -mass / total].map((share) => ({
        position: scale(position, share),
        velocity: scale(velocity, share),
      }));
    }

    const race = new Race(lab, {
      bodies: [
        { name: 'planet', mass, size: 0.45 * Math.cbrt(mass) },
        { name: 'star', mass: STAR_MASS, size: 0.45 * Math.cbrt(STAR_MASS) },
      ],
      law,
      exact,
      energy: (motions) =>
        motions.reduce(
          (sum, { velocity }, i) => sum + (masses[i] * dot(velocity, velocity)) / 2,
          0,
        ) -
        (G * mass * STAR_MASS) / length(apart(motions)),
      reach: 5 * SEPARATION,
      updatesInPlace: inPlace,
      axis: 'x',
      lawLine: (motions) => [
        '|a| = G·M / r²',
        `${G * STAR_MASS} ÷ ${figure(length(apart(motions)))}² = ${figure(length(law(motions)[0]))}`,
      ],
      arrowScales: [0.5, 0.4],
      whyItBlowsUp:
        'The pull changed too much within a step, and the errors flung the bodies away.',
    });

    return {
      subject: race.subject,
      step: () => race.step(),
      readout: () => race.readout(),
      plots: [...race.plots, race.plot('Momentum', 'kg·m/s', momentum)],
    };
  },
});
