// Things that fly, spin and collide. Most are weightless, so that their exact motion is plain.
import { times } from '../../../core/collections/times';
import type { BodyId } from '../../../core/physics/ids';
import {
  invertPose,
  length,
  multiply,
  rotate,
  subtract,
  type Vec3,
} from '../../../core/math/vectors';
import { solidOf } from '../../../core/geometry/solid';
import { ball, box, type EverydayScene, type Site } from './site';

const WEIGHTLESS = { gravityScale: 0 };

/** How far the body that is most wrong is from this velocity along x, as a share of `unit`. */
const velocityError = (site: Site, ids: BodyId[], right: number, unit: number): number =>
  Math.max(...ids.map((id) => length(subtract(site.stateOf(id).velocity, [right, 0, 0])))) / unit;

export const FLIGHT = {
  drift: {
    right: 'A drift of 2 cm/s and a slow spin go on',
    seconds: 5,
    build(site) {
      const [speed, spin] = [0.02 * site.speed, 0.5 * site.speed];
      const crate = site.add({
        shape: box(1),
        position: [0, 2, 0],
        velocity: [speed, 0, 0],
        ...WEIGHTLESS,
      });
      const cube = site.add({
        shape: box(0.05),
        position: [0, 4, 0],
        angularVelocity: [0, spin, 0],
        ...WEIGHTLESS,
      });
      return {
        allowed: 0.05,
        atEnd: () =>
          Math.max(
            Math.abs(site.stateOf(crate).position[0] / (speed * site.time) - 1),
            Math.abs(site.stateOf(cube).angularVelocity[1] / spin - 1),
          ),
      };
    },
  },
  tumble: {
    right: 'A tumbling book keeps its angular momentum within 2%',
    seconds: 5,
    build(site) {
      const shape = box(0.2, 0.6, 1);
      const angularVelocity: Vec3 = [3 * site.speed, 3 * site.speed, 0.5];
      const book = site.add({ shape, position: [0, 2, 0], angularVelocity, ...WEIGHTLESS });
      const momentum = (): Vec3 => {
        const state = site.stateOf(book);
        const spin = rotate(state.angularVelocity, invertPose(state).rotation);
        return rotate(multiply(spin, solidOf(shape).unitInertia), state.rotation);
      };
      const start = momentum();
      return { allowed: 0.02, during: () => length(subtract(momentum(), start)) / length(start) };
    },
  },
  damping: {
    right: 'Speed falls as exp(−damping · t)',
    seconds: 0.5,
    build(site) {
      const id = site.add({
        shape: ball(0.5),
        position: [0, 2, 0],
        velocity: [10, 0, 0],
        linearDamping: 10,
        ...WEIGHTLESS,
      });
      const right = (): number => 10 * Math.exp(-10 * site.time);
      return { allowed: 0.01, atEnd: () => velocityError(site, [id], right(), right()) };
    },
  },
  bounce: {
    right: 'Elastic balls of 28 mm and 50 cm keep their height within 5% for 30 s',
    seconds: 30,
    build(site) {
      const balls = [
        { radius: 0.014, height: 0.5 * site.speed ** 2 },
        { radius: 0.25, height: 2 * site.speed ** 2 },
      ].map(({ radius, height }, k) => ({
        id: site.add({ shape: ball(radius), position: [k, radius + height, 0], restitution: 1 }),
        radius,
        height,
        latePeak: 0,
      }));
      return {
        allowed: 0.05,
        during: () =>
          Math.max(
            ...balls.map((one) => {
              const share = (site.heightOf(one.id) - one.radius) / one.height;
              if (site.time > 25) one.latePeak = Math.max(one.latePeak, share);
              return share - 1;
            }),
          ),
        atEnd: () => Math.max(...balls.map(({ latePeak }) => 1 - latePeak)),
      };
    },
  },
  bat: {
    right: 'A kinematic bat at 30 m/s hits the balls in its way',
    seconds: 0.4,
    build(site) {
      const speed = 30 * site.speed;
      site.add({
        shape: box(0.1, 2, 4),
        position: [-0.1 * speed, 2, 0],
        motion: 'kinematic',
        velocity: [speed, 0, 0],
      });
      const balls = times(5, (k) =>
        site.add({ shape: ball(0.1), position: [0.11 * k, 2, 0.5 * k - 1], ...WEIGHTLESS }),
      );
      return { allowed: 0.02, atEnd: () => velocityError(site, balls, speed, speed) };
    },
  },
  paddle: {
    right: 'Balls at 60 m/s return from a moving paddle',
    seconds: 0.3,
    build(site) {
      const speed = 10 * site.speed;
      site.add({
        shape: box(0.1, 2, 4),
        position: [0, 2, 0],
        motion: 'kinematic',
        velocity: [speed, 0, 0],
        restitution: 1,
      });
      const balls = times(5, (k) =>
        site.add({
          shape: ball(0.1),
          position: [0.3 * speed + 0.23 * k, 2, 0.5 * k - 1],
          velocity: [-6 * speed, 0, 0],
          restitution: 1,
          ...WEIGHTLESS,
        }),
      );
      return { allowed: 0.05, atEnd: () => velocityError(site, balls, 8 * speed, 8 * speed) };
    },
  },
  pairs: {
    right: 'Balls that meet head-on at 120 m/s collide',
    seconds: 0.3,
    build(site) {
      const speed = 60 * site.speed;
      const balls = times(10, (k) =>
        [-1, 1].map((side) =>
          site.add({
            shape: ball(0.1),
            position: [side * (speed / 12 + 0.1 * k), 1 + 0.4 * k, 0],
            velocity: [-side * speed, 0, 0],
            ...WEIGHTLESS,
          }),
        ),
      );
      return { allowed: 0.02, atEnd: () => velocityError(site, balls.flat(), 0, speed) };
    },
  },
} satisfies Record<string, EverydayScene>;
