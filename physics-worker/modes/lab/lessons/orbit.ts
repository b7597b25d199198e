import { add, length, lerp, scale, subtract, type Vec3 } from '../../../../core/math/vectors';
import { figure } from '../../../../core/text/numbers';
import { defineLesson } from '../lesson';
import type { Motion } from '../particle';
import { Race, RACE_CONTROLS } from '../race';

/** In m³/(kg·s²). The real one is 6.7e-11, with which one orbit here would take weeks. */
const G = 5;
const STAR_MASS = 20;
/** In m, at the start. */
const SEPARATION = 6;
/** A body that gets further than this many m from the origin is out of the race. */
const REACH = 30;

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

  build(lab) {
    const { mass, speed, inPlace } = lab.settings;
    const total = mass + STAR_MASS;
    const share = STAR_MASS / total;
    const eccentricity = (speed / 100) ** 2 - 1;
    const major = SEPARATION / (1 - eccentricity);
    const across = 2 * share * major + 3;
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
      const { position, velocity } = ellipse(G * total, eccentricity, time);
      return [share, share - 1].map((part) => ({
        position: scale(position, part),
        velocity: scale(velocity, part),
      }));
    }

    function failure(motions: readonly Motion[]): [string, string] | undefined {
      if (motions.every(({ position }) => length(position) <= REACH)) return undefined;
      const [planet, star] = motions;
      const distance = length(apart(motions));
      const escapeSpeed = Math.sqrt((2 * G * total) / distance);
      if (length(subtract(planet.velocity, star.velocity)) >= escapeSpeed)
        return ['blew up', 'Its errors gave the planet enough energy to escape.'];
      const drift = length(lerp(star.position, planet.position, mass / total));
      const state = `The bodies are ${figure(distance, 1)} m apart, and still bound to each other.`;
      const carried = ` Their centre of mass has drifted ${figure(drift, 1)} m.`;
      return ['left the scene', drift < 0.05 ? state : state + carried];
    }

    const race = new Race(lab, {
      bodies: [
        { name: 'planet', mass, size: 0.45 * Math.cbrt(mass) },
        { name: 'star', mass: STAR_MASS, size: 0.45 * Math.cbrt(STAR_MASS) },
      ],
      law,
      exact,
      potential: (motions) => -(G * mass * STAR_MASS) / length(apart(motions)),
      failure,
      updatesInPlace: inPlace,
      axis: 'x',
      lawLine: (motions) => [
        '|a| = G·M / r²',
        `${G * STAR_MASS} ÷ ${figure(length(apart(motions)))}² = ${figure(length(law(motions)[0]))}`,
      ],
      arrowScales: [0.5, 0.4],
    });

    return {
      staging: {
        centre: [(SEPARATION - major) * share, 0, 0],
        span: [across, across],
        plane: 'level',
      },
      question: {
        text: 'How long will the exact planet take to go round once?',
        unit: 's',
        decimals: 2,
      },
      answer() {
        const value = 2 * Math.PI * Math.sqrt(major ** 3 / (G * total));
        const why = `By Kepler’s third law T = 2π·√(a³ ÷ G(M + m)). Here the ellipse’s half length a is ${figure(major)} m, and G(M + m) is ${figure(G * total, 0)} m³/s².`;
        return lab.hasReached(value) ? { value, why } : undefined;
      },
      subject: race.subject,
      step: () => race.step(),
      readout: () => race.readout(),
      data: race.data,
      plots: [...race.plots, race.plot('Momentum', 'kg·m/s', momentum)],
    };
  },
});
