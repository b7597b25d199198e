// A seeded island: a valley around the origin, a ring of hills, and a shore that falls into the sea.
import { createNoise2D } from 'simplex-noise';
import type { TriangleMesh } from '../geometry/shape';
import { sumOf } from '../math/statistics';
import { clamp } from '../math/vectors';
import { SEA_LEVEL } from './settings';
import { Random } from '../math/random';
import { gridMesh, type HeightAt } from '../geometry/grid-mesh';

const SIZE = 240;
const CELLS = 120;
const SEA_FLOOR = SEA_LEVEL - 6;
/** Wavelength and height in m, the latter at full roughness. */
const OCTAVES = [
  [62, 11],
  [27, 6.5],
  [12, 1.6],
  [5, 0.5],
];

function smoothStep(from: number, to: number, value: number): number {
  const t = clamp((value - from) / (to - from), 0, 1);
  return t * t * (3 - 2 * t);
}

/** `roughness` goes from 0, a smooth bowl, to 1. */
export function hillsHeight(seed: number, roughness: number): HeightAt {
  const random = new Random(seed);
  const noise = createNoise2D(() => random.next());
  return (x, z) => {
    const radius = Math.sqrt(x * x + z * z);
    const ring = smoothStep(12, 66, radius);
    const bumps = sumOf(
      OCTAVES,
      ([wavelength, height], i) => height * noise(x / wavelength + 17 * i + 5, z / wavelength),
    );
    const land = Math.max(SEA_LEVEL + 1, 1 + 12 * ring + roughness * bumps * (0.8 + 0.55 * ring));
    const shore = smoothStep(70, 108, radius + 11 * noise(x / 45 - 40, z / 45));
    return land + (SEA_FLOOR - land) * shore;
  };
}

export function hillsMesh(seed: number, roughness: number): TriangleMesh {
  return gridMesh(SIZE, CELLS, hillsHeight(seed, roughness));
}
