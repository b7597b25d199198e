// Bullet's 16 filter bits hold the collision groups three times over, once for each kind of body.
//
// The kinds keep bodies that are not dynamic from colliding with each other. They also give a plane
// two forms. Bullet finds only one contact a step on a true plane, so that a cube landing flat would
// be kicked by a corner: boxes land on a huge box instead. Other shapes would lose precision on
// that, and get the true plane.
import { type BodyDef, GROUP_BITS } from '../../../core/physics/defs';

const NOT_DYNAMIC = 0;
const BOX = GROUP_BITS;
const ROUNDED = 2 * GROUP_BITS;

export interface Filter {
  group: number;
  mask: number;
}

const forEveryKind = (bits: number): number =>
  (bits << NOT_DYNAMIC) | (bits << BOX) | (bits << ROUNDED);

export function bodyFilter({ motion, shape, group, mask }: BodyDef): Filter {
  if (motion === 'dynamic') {
    return { group: group << (shape.type === 'box' ? BOX : ROUNDED), mask: forEveryKind(mask) };
  }
  const boxes = shape.type === 'plane' ? 0 : mask << BOX;
  return { group: group << NOT_DYNAMIC, mask: boxes | (mask << ROUNDED) };
}

/** For the box that stands in for a plane. */
export function slabFilter({ group, mask }: BodyDef): Filter {
  return { group: group << NOT_DYNAMIC, mask: mask << BOX };
}

/** For rays and swept spheres, which meet the true plane. */
export function queryFilter(group: number, mask: number): Filter {
  return { group: group << ROUNDED, mask: forEveryKind(mask) };
}

/** For a ray that looks only for what a body cannot push away. */
export function obstacleFilter({ group, mask }: BodyDef): Filter {
  return { group: group << ROUNDED, mask: mask << NOT_DYNAMIC };
}
