// Things that joints hold together or drive.
import { times } from '../../../core/collections/times';
import { DEGREE } from '../../../core/math/scalars';
import type { BodyId } from '../../../core/physics/ids';
import { length, rotate, rotationAbout, subtract } from '../../../core/math/vectors';
import { ball, box, cylinder, type EverydayScene, type Site } from './site';

/** Of a body's x axis about z, from −π to π. */
function angleOf(site: Site, id: BodyId): number {
  const [x, y] = rotate([1, 0, 0], site.stateOf(id).rotation);
  return Math.atan2(y, x);
}

/** Bars end to end along x from a joint on the world at this height. Returns the last. */
function addRow(
  site: Site,
  type: 'ball' | 'fixed',
  count: number,
  bar: number,
  height: number,
): BodyId | undefined {
  let last: BodyId | undefined;
  for (let k = 0; k < count; k++) {
    const next = site.add({
      shape: box(bar, bar / 4, bar / 4),
      position: [(k + 0.5) * bar, height, 0],
    });
    site.join(next, last, { type, anchor: [k * bar, height, 0] });
    last = next;
  }
  return last;
}

/** A chain of 20 cm links, let go sideways with a ball of 100 times a link's mass on its end. */
export function chainOf(links: number): EverydayScene {
  const reach = 0.2 * (links + 1);
  const height = reach + 1;
  return {
    right: "A chain under 100 times a link's mass stretches under 3%",
    seconds: 5,
    build(site) {
      const density = (100 * site.load * 0.5) / ((4 / 3) * Math.PI * 0.2 ** 3);
      const weight = site.add({ shape: ball(0.2), position: [reach, height, 0], density });
      const end = addRow(site, 'ball', links, 0.2, height);
      site.join(weight, end, { type: 'ball', anchor: [reach - 0.2, height, 0] });
      const distance = (): number =>
        length(subtract(site.stateOf(weight).position, [0, height, 0]));
      return { allowed: 0.03, during: () => distance() / reach - 1 };
    },
  };
}

export const RIGS = {
  chain: chainOf(15),
  shelf: {
    right: 'A beam of eight welded bars droops under 1% with a load on its end',
    seconds: 3,
    build(site) {
      const end = addRow(site, 'fixed', 8, 0.5, 3);
      const weight = site.add({
        shape: box(0.25),
        position: [4.125, 3, 0],
        density: 1000 * site.load,
      });
      site.join(weight, end, { type: 'fixed', anchor: [4, 3, 0] });
      return { allowed: 0.01, during: () => Math.abs(site.heightOf(weight) - 3) / 4 };
    },
  },
  cart: {
    right: 'A cart on light wheels keeps its height and its speed',
    seconds: 5,
    build(site) {
      const chassis = site.add({
        shape: box(3, 0.5, 1.4),
        position: [0, 0.7, 0],
        density: 600 * site.load,
      });
      for (const anchor of times(4, (k) => [k < 2 ? 1 : -1, 0.35, k % 2 ? 0.9 : -0.9] as const)) {
        const rotation = rotationAbout([1, 0, 0], Math.PI / 2);
        const wheel = site.add({
          shape: cylinder(0.35, 0.2),
          position: anchor,
          rotation,
          density: 200,
          friction: 1,
        });
        const motor = { motorSpeed: -10 * site.speed, motorTorque: 500 * site.load };
        site.join(wheel, chassis, { type: 'hinge', anchor, ...motor });
      }
      return {
        allowed: 0.02,
        during: () => Math.abs(site.heightOf(chassis) / 0.7 - 1),
        atEnd: () => Math.abs(site.stateOf(chassis).velocity[0] / (3.5 * site.speed) - 1),
      };
    },
  },
  clock: {
    right: "A clock's hand turns on at 6° a second",
    seconds: 5,
    build(site) {
      const motorSpeed = (site.speed * Math.PI) / 30;
      const hand = site.add({ shape: box(0.3, 0.02, 0.02), position: [0, 1, 0] });
      site.join(hand, undefined, { type: 'hinge', anchor: [0, 1, 0], motorSpeed, motorTorque: 10 });
      return {
        allowed: 0.02,
        atEnd: () => Math.abs(angleOf(site, hand) / (motorSpeed * site.time) - 1),
      };
    },
  },
  pendulum: {
    right: 'A slow pendulum swings on',
    seconds: 20,
    build(site) {
      const bob = site.add({ shape: ball(0.05), position: [0.2, 1, 0], gravityScale: 0.1 });
      site.join(bob, undefined, { type: 'hinge', anchor: [0, 3, 0] });
      const energy = (): number => {
        const { position, velocity } = site.stateOf(bob);
        return 0.981 * (position[1] - 3 + Math.hypot(0.2, 2)) + length(velocity) ** 2 / 2;
      };
      const start = energy();
      let fastest = 0;
      return {
        allowed: 0.1,
        // It passes the lowest point in the last five seconds.
        during() {
          if (site.time > 15) fastest = Math.max(fastest, length(site.stateOf(bob).velocity));
          return 0;
        },
        atEnd: () => Math.abs(fastest / Math.sqrt(2 * start) - 1),
      };
    },
  },
  gate: {
    right: 'A strong motor stops within 1° of its limit',
    seconds: 1,
    build(site) {
      const arm = site.add({ shape: box(2, 0.1, 0.1), position: [1, 3, 0] });
      const motor = { motorSpeed: 5 * site.speed, motorTorque: 1e5 };
      site.join(arm, undefined, {
        type: 'hinge',
        anchor: [0, 3, 0],
        limits: [-0.5, 0.8],
        ...motor,
      });
      const beyond = (): number => angleOf(site, arm) - 0.8;
      return { allowed: DEGREE, during: beyond, atEnd: () => -beyond() };
    },
  },
  lift: {
    right: "A slider's motor raises its load at its speed",
    seconds: 2,
    build(site) {
      const cabin = site.add({ shape: box(1), position: [0, 1, 0], density: 1000 * site.load });
      const motor = { motorSpeed: site.speed, motorTorque: 1e6 * site.load };
      site.join(cabin, undefined, { type: 'slider', anchor: [0, 1, 0], axis: [0, 1, 0], ...motor });
      return {
        allowed: 0.02,
        atEnd: () => Math.abs((site.heightOf(cabin) - 1) / (site.speed * site.time) - 1),
      };
    },
  },
} satisfies Record<string, EverydayScene>;
