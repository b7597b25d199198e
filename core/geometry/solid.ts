// What adapters need to know of a shape, for engines that work it out otherwise or not at all.
import { compoundProperties } from './compound';
import type { ShapeDef } from './shape';
import { hullProperties } from './hull';
import { length, NO_ROTATION, type Pose, scale, subtract, type Vec3, ZERO } from '../math/vectors';
import type { PrincipalAxes } from './principal-axes';

export interface Solid extends PrincipalAxes {
  /** The radius of a sphere that fits inside: about the centre of mass, or a compound's thickest hull's. */
  innerRadius: number;
  /** The radius of a sphere about the centre of mass that holds it all. */
  outerRadius: number;
}

const CENTRED: Pose = { position: ZERO, rotation: NO_ROTATION };

const centred = (unitInertia: Vec3, innerRadius: number, outerRadius: number): Solid => ({
  frame: CENTRED,
  unitInertia,
  innerRadius,
  outerRadius,
});

function capsuleInertia(radius: number, height: number): Vec3 {
  const shaft = height - 2 * radius;
  // The shares of the mass in the shaft, and in the two round ends.
  const inShaft = shaft / (shaft + (4 / 3) * radius);
  const inEnds = 1 - inShaft;
  const along = (inShaft / 2 + 0.4 * inEnds) * radius ** 2;
  const across =
    inShaft * (radius ** 2 / 4 + shaft ** 2 / 12) +
    inEnds * (0.4 * radius ** 2 + shaft ** 2 / 4 + (3 / 8) * shaft * radius);
  return [across, along, across];
}

function ofHulls(hulls: readonly Float32Array[], { frame, unitInertia }: PrincipalAxes): Solid {
  let innerRadius = 0;
  let outerRadius = 0;
  for (const hull of hulls.map(hullProperties)) {
    innerRadius = Math.max(innerRadius, hull.innerRadius);
    for (const corner of hull.corners) {
      outerRadius = Math.max(outerRadius, length(subtract(corner, frame.position)));
    }
  }
  return { frame, unitInertia, innerRadius, outerRadius };
}

export function solidOf(shape: ShapeDef): Solid {
  switch (shape.type) {
    case 'box': {
      const [xx, yy, zz] = shape.size.map((side) => side * side);
      const inertia = scale([yy + zz, xx + zz, xx + yy], 1 / 12);
      return centred(inertia, Math.min(...shape.size) / 2, length(shape.size) / 2);
    }
    case 'sphere':
      return centred(scale([1, 1, 1], 0.4 * shape.radius ** 2), shape.radius, shape.radius);
    case 'capsule':
      return centred(capsuleInertia(shape.radius, shape.height), shape.radius, shape.height / 2);
    case 'cylinder': {
      const { radius, height } = shape;
      const across = radius ** 2 / 4 + height ** 2 / 12;
      const inertia: Vec3 = [across, radius ** 2 / 2, across];
      return centred(inertia, Math.min(radius, height / 2), Math.hypot(radius, height / 2));
    }
    case 'hull':
      return ofHulls([shape.points], hullProperties(shape.points));
    case 'compound':
      return ofHulls(shape.hulls, compoundProperties(shape.hulls));
    case 'mesh':
    case 'plane':
      return centred(ZERO, 0, Infinity);
  }
}
