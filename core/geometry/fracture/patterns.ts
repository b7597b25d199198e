// Where the pieces of each pattern have their middles.
import { Random } from '../../math/random';
import { add, byAxis, dot, lerp, multiply, subtract, type Vec3 } from '../../math/vectors';
import type { Bounds } from '../bounds';
import { forEachStretch } from '../overlaps';
import type { TriangleMesh } from '../shape';

export const PATTERNS = ['chunks', 'splinters', 'shards'] as const;

export interface CutSettings {
  pieces: number;
  seed: number;
  pattern: (typeof PATTERNS)[number];
  /** What splinters run along, and shards are cut across: 0 to 2. Without it, by the solid's sides. */
  axis?: number;
}

/** A piece is all that is nearer to its site than to another. */
export interface Sites {
  points: Vec3[];
  /** How much a distance along each axis counts. Pieces are long where it counts little. */
  weights: Vec3;
}

const SPLINTER_WEIGHT = 0.12;
const RAYS = 48;
/** Of so many places, a site takes the one furthest from the others. More would look like a grid. */
const CANDIDATES = 6;
/** How many times as many shards a ring has as there are rings, roughly. */
const SPOKES_A_RING = 4;

/** Gives the drawing of a point, evenly from all that is inside the surfaces. */
function samplerOf(meshes: readonly TriangleMesh[], bounds: Bounds, random: Random): () => Vec3 {
  const stretches: { from: Vec3; to: Vec3; upTo: number }[] = [];
  let total = 0;
  forEachStretch(meshes, bounds, RAYS, (from, to, depth) => {
    if (depth > 0) stretches.push({ from, to, upTo: (total += to[1] - from[1]) });
  });
  const [width, , depth] = subtract(bounds.max, bounds.min);
  return () => {
    const wanted = random.between(0, total);
    const stretch = stretches.find(({ upTo }) => upTo >= wanted);
    // Thin upright walls can slip between the rays.
    if (!stretch) return byAxis((k) => random.between(bounds.min[k], bounds.max[k]));
    const aside = multiply(random.vector(0.5 / RAYS), [width, 0, depth]);
    return add(lerp(stretch.from, stretch.to, random.next()), aside);
  };
}

/** Mitchell's best candidates. */
function scatter(count: number, weights: Vec3, sample: () => Vec3): Vec3[] {
  const points: Vec3[] = [];
  const roomAt = (place: Vec3): number =>
    points.reduce((least, point) => {
      const between = multiply(subtract(place, point), weights);
      return Math.min(least, dot(between, between));
    }, Infinity);
  while (points.length < count) {
    const candidates = Array.from({ length: CANDIDATES }, sample);
    const rooms = candidates.map(roomAt);
    points.push(candidates[rooms.indexOf(Math.max(...rooms))]);
  }
  return points;
}

/** Rings about a place near the middle, wider outwards, as a pane cracks where it is struck. */
function cobweb(count: number, axis: number, { min, max }: Bounds, random: Random): Vec3[] {
  const rings = Math.max(1, Math.round(Math.sqrt(count / SPOKES_A_RING)));
  const spokes = Math.ceil(count / rings);
  const angles = Array.from({ length: spokes }, (_, i) => i + random.between(-0.3, 0.3));
  const hub = byAxis((k) => min[k] + random.between(0.4, 0.6) * (max[k] - min[k]));
  return Array.from({ length: count }, (_, i) => {
    const angle = (2 * Math.PI * (angles[i % spokes] + random.between(-0.15, 0.15))) / spokes;
    const share = ((Math.floor(i / spokes) + random.between(0.55, 0.75)) / rings) ** 1.3;
    return byAxis((k) => {
      if (k === axis) return hub[k];
      const way = k === (axis + 1) % 3 ? Math.cos(angle) : Math.sin(angle);
      return hub[k] + share * way * (way > 0 ? max[k] - hub[k] : hub[k] - min[k]);
    });
  });
}

export function sitesFor(
  meshes: readonly TriangleMesh[],
  bounds: Bounds,
  { pieces, seed, pattern, axis }: CutSettings,
): Sites {
  const random = new Random(seed);
  const sides = subtract(bounds.max, bounds.min);
  if (pattern === 'shards') {
    const across = axis ?? sides.indexOf(Math.min(...sides));
    const weights = byAxis((k) => Number(k !== across));
    return { points: cobweb(pieces, across, bounds, random), weights };
  }
  const along = axis ?? sides.indexOf(Math.max(...sides));
  const weights = byAxis((k) => (pattern === 'splinters' && k === along ? SPLINTER_WEIGHT : 1));
  return { points: scatter(pieces, weights, samplerOf(meshes, bounds, random)), weights };
}
