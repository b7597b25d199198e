// The part of a solid that lies under a plane.
import { add, cross, dot, length, lerp, scale, subtract, type Vec3, ZERO } from '../math/vectors';
import { bulkOf } from './bulk';
import { hullProperties } from './hull';
import { pointLists } from './outer-points';
import { isConvex, leavesOf, type ShapeDef } from './shape';

export interface Submerged {
  /** Of the solid's volume, from 0 to 1. */
  share: number;
  /** The centre of buoyancy, in the shape's space. */
  centre: Vec3;
  /** How much the share grows for each m that the solid sinks. */
  sharePerMetre: number;
}

const DRY: Submerged = { share: 0, centre: ZERO, sharePerMetre: 0 };

function ofSphere(radius: number, up: Vec3, level: number): Submerged {
  const depth = Math.min(2 * radius, radius + level);
  if (depth <= 0) return DRY;
  return {
    share: (depth ** 2 * (3 * radius - depth)) / (4 * radius ** 3),
    centre: scale(up, (-3 * (2 * radius - depth) ** 2) / (4 * (3 * radius - depth))),
    sharePerMetre: (3 * depth * (2 * radius - depth)) / (4 * radius ** 3),
  };
}

/** The corners of a triangle's part that is below height 0. */
function clipped(corners: readonly Vec3[], heights: readonly number[]): Vec3[] {
  const kept: Vec3[] = [];
  for (let i = 0; i < 3; i++) {
    const next = (i + 1) % 3;
    if (heights[i] < 0) kept.push(corners[i]);
    if (heights[i] < 0 !== heights[next] < 0)
      kept.push(lerp(corners[i], corners[next], heights[i] / (heights[i] - heights[next])));
  }
  return kept;
}

/** Sums tetrahedra with their apex on the plane, so that the cut itself adds nothing. */
function ofHulls(hulls: readonly Float32Array[], up: Vec3, level: number): Submerged {
  const apex = scale(up, level);
  let [whole, volume, waterplane, moment] = [0, 0, 0, ZERO];
  for (const hull of hulls.map(hullProperties)) {
    whole += hull.volume;
    for (const triangle of hull.triangles) {
      const heights = triangle.map((corner) => dot(corner, up) - level);
      const [a, ...rest] = clipped(triangle, heights).map((corner) => subtract(corner, apex));
      for (let i = 1; i < rest.length; i++) {
        const [b, c] = [rest[i - 1], rest[i]];
        const part = dot(a, cross(b, c)) / 6;
        volume += part;
        moment = add(moment, scale(add(a, add(b, c)), part / 4));
        waterplane -= dot(up, cross(subtract(b, a), subtract(c, a))) / 2;
      }
    }
  }
  if (volume <= 0) return DRY;
  const centre = add(apex, scale(moment, 1 / volume));
  return { share: volume / whole, centre, sharePerMetre: Math.max(0, waterplane / whole) };
}

/** The plane is `level` m along `up`, a unit vector in the shape's space. `radius` holds the shape. */
export function submerged(shape: ShapeDef, radius: number, up: Vec3, level: number): Submerged {
  if (shape.type === 'sphere') return ofSphere(shape.radius, up, level);
  const { position: middle } = bulkOf(shape).frame;
  const reach = radius + length(middle);
  if (level <= -reach) return DRY;
  if (level >= reach) return { share: 1, centre: middle, sharePerMetre: 0 };
  const leaves = leavesOf(shape);
  const hulls = pointLists(shape).filter((_, i) => isConvex(leaves[i]));
  return ofHulls(hulls, up, level);
}
