// Things that fall, and should end lying on the ground or on each other.
import { times } from '../../../core/collections/times';
import type { BodyInit } from '../../../core/physics/defs';
import { add, rotate, rotationAbout, type Vec3 } from '../../../core/math/vectors';
import { gridMesh } from '../../../core/geometry/grid-mesh';
import { box, cylinder, type EverydayScene, type Gauge, type Site } from './site';

/** Tosses ten of a kind from `height`, and expects each to lie flat at half its thickness. */
function toss(site: Site, init: BodyInit, thickness: number, height: number, floor = 0): Gauge {
  const bodies = times(10, (k) =>
    site.add({
      ...init,
      position: [
        0.4 * (k % 4) - 0.6,
        floor + height * site.speed ** 2,
        0.4 * Math.floor(k / 4) - 0.4,
      ],
      rotation: site.random.rotation(),
    }),
  );
  // Now and then a coin that does not bounce ends on its edge.
  const onEdge = 'radius' in init.shape ? init.shape.radius : Infinity;
  const errorAt = (y: number): number =>
    Math.min(Math.abs(y - thickness / 2), Math.abs(y - onEdge));
  return {
    allowed: site.depthAllowed(thickness),
    atEnd: () => Math.max(...bodies.map((id) => errorAt(site.heightOf(id) - floor))),
  };
}

/** Drops boxes onto each other, and expects each to rest squarely on the last. */
function stack(
  site: Site,
  [width, height]: [number, number],
  gap: number,
  densities: number[],
): Gauge {
  const bodies = densities.map((density, k) =>
    site.add({
      shape: box(width, height, width),
      position: [0, (k + 0.5) * height + (k + 1) * gap, 0],
      density,
    }),
  );
  const rise = (k: number): number =>
    site.heightOf(bodies[k]) - (k > 0 ? site.heightOf(bodies[k - 1]) : -height / 2);
  return {
    allowed: site.depthAllowed(height),
    atEnd: () => Math.max(...bodies.map((_, k) => Math.abs(rise(k) - height))),
  };
}

export const RESTING = {
  dice: {
    right: '16 mm dice lie flat',
    seconds: 4,
    build: (site) => toss(site, { shape: box(0.016), restitution: 0.3 }, 0.016, 0.2),
  },
  coins: {
    right: '2 mm coins lie flat',
    seconds: 8,
    build: (site) => toss(site, { shape: cylinder(0.012, 0.002), density: 8000 }, 0.002, 0.25),
  },
  cards: {
    right: '2 mm cards rest on a mesh',
    seconds: 3,
    build(site) {
      site.add({ shape: { type: 'mesh', ...gridMesh(3, 12, () => 0.5) }, motion: 'static' });
      return toss(
        site,
        { shape: box(0.063, 0.002, 0.088), velocity: [0, 0, 0.5] },
        0.002,
        0.3,
        0.5,
      );
    },
  },
  hulls: {
    right: 'Twelve-sided discs rest on their lowest corners',
    seconds: 6,
    build(site) {
      const corners = times(24, (k): Vec3 =>
        rotate([0.4, k < 12 ? -0.05 : 0.05, 0], rotationAbout([0, 1, 0], (k * Math.PI) / 6)),
      );
      const shape = { type: 'hull', points: Float32Array.from(corners.flat()) } as const;
      const discs = times(4, (k) =>
        site.add({ shape, position: [2 * k - 3, 0.5, 0], rotation: site.random.rotation() }),
      );
      const depths = (): number[] =>
        discs.map((id) => {
          const { position, rotation } = site.stateOf(id);
          return Math.abs(
            Math.min(...corners.map((corner) => add(position, rotate(corner, rotation))[1])),
          );
        });
      return { allowed: site.depthAllowed(0.1), atEnd: () => Math.max(...depths()) };
    },
  },
  poles: {
    right: 'Broomsticks fall over and lie down',
    seconds: 6,
    build(site) {
      const poles = times(4, (k) =>
        site.add({
          shape: cylinder(0.015, 1.5),
          position: [4 * k - 6, 0.8, 0],
          rotation: rotationAbout(
            [site.random.between(-1, 1), 0, 1],
            site.random.between(0.05, 0.4),
          ),
        }),
      );
      return {
        allowed: site.depthAllowed(0.03),
        atEnd: () => Math.max(...poles.map((id) => Math.abs(site.heightOf(id) - 0.015))),
      };
    },
  },
  tiles: {
    right: 'Ten 5 mm tiles stack',
    seconds: 3,
    build: (site) =>
      stack(
        site,
        [0.1, 0.005],
        0.025 * site.speed ** 2,
        times(10, () => 1000),
      ),
  },
  anvil: {
    right: 'A block carries one 100 times as heavy that is dropped on it',
    seconds: 5,
    build: (site) => stack(site, [1, 1], 0.75 * site.speed ** 2, [10, 1000 * site.load]),
  },
  tower: {
    right: 'A tower of twenty stands',
    seconds: 10,
    build: (site) =>
      stack(
        site,
        [0.5, 0.5],
        0.01,
        times(20, () => 1000),
      ),
  },
} satisfies Record<string, EverydayScene>;
