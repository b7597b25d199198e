// The volume, centre of mass and inertia of each shape as a uniform solid.
import { type AbstractMatrix, Matrix } from 'ml-matrix';
import { memoized } from '../collections/cached';
import { sumOf } from '../math/statistics';
import { hullProperties } from './hull';
import { isInPlace } from './outer-points';
import { principalAxes } from './principal-axes';
import { taperedBulk } from './revolution';
import { type Bulk, isConvex, type Part, type ShapeDef } from './shape';
import {
  add,
  combinePoses,
  IDENTITY_POSE,
  rotate,
  scale,
  subtract,
  type Vec3,
  ZERO,
} from '../math/vectors';

/** In m: an empty shape weighs and turns as a cube of this side. */
export const EMPTY_SIDE = 0.1;

const centred = (volume: number, unitInertia: Vec3): Bulk => ({
  volume,
  frame: IDENTITY_POSE,
  unitInertia,
});

const NOTHING = centred(0, ZERO);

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

/** The mean of r·rᵀ over a part, along its compound's axes, with r from its own centre of mass. */
function secondMomentOf(part: Part): AbstractMatrix {
  if (part.shape.type === 'hull' && isInPlace(part))
    return hullProperties(part.shape.points).secondMoment;
  const { frame, unitInertia } = bulkOf(part.shape);
  const { rotation } = combinePoses(part, frame);
  const half = (unitInertia[0] + unitInertia[1] + unitInertia[2]) / 2;
  return unitInertia.reduce(
    (moment, inertia, index) => {
      const unit: Vec3 = [Number(index === 0), Number(index === 1), Number(index === 2)];
      const axis = Matrix.columnVector([...rotate(unit, rotation)]);
      return moment.add(axis.mmul(axis.transpose()).mul(half - inertia));
    },
    Matrix.zeros(3, 3),
  );
}

function bulkOfParts(parts: readonly Part[]): Bulk {
  const solids = parts
    .filter(({ shape }) => isConvex(shape))
    .map((part) => {
      const { volume, frame } = bulkOf(part.shape);
      return { volume, centre: combinePoses(part, frame).position, moment: secondMomentOf(part) };
    });
  if (solids.length === 0) return NOTHING;
  const volume = sumOf(solids, (solid) => solid.volume);
  const centre = solids.reduce(
    (sum, solid) => add(sum, scale(solid.centre, solid.volume / volume)),
    ZERO,
  );
  const moment = Matrix.zeros(3, 3);
  for (const solid of solids) {
    const arm = Matrix.columnVector([...subtract(solid.centre, centre)]);
    const aboutCentre = arm.mmul(arm.transpose()).add(solid.moment);
    moment.add(aboutCentre.mul(solid.volume / volume));
  }
  return { volume, ...principalAxes(centre, moment) };
}

function measure(shape: ShapeDef): Bulk {
  switch (shape.type) {
    case 'box': {
      const [x, y, z] = shape.size;
      return centred(x * y * z, scale([y * y + z * z, x * x + z * z, x * x + y * y], 1 / 12));
    }
    case 'sphere': {
      const { radius } = shape;
      return centred((4 / 3) * Math.PI * radius ** 3, scale([1, 1, 1], 0.4 * radius ** 2));
    }
    case 'capsule': {
      const { radius, height } = shape;
      const volume = Math.PI * radius ** 2 * (height - (2 / 3) * radius);
      return centred(volume, capsuleInertia(radius, height));
    }
    case 'cylinder': {
      const { radius, height } = shape;
      const across = radius ** 2 / 4 + height ** 2 / 12;
      return centred(Math.PI * radius ** 2 * height, [across, radius ** 2 / 2, across]);
    }
    case 'taperedCapsule':
    case 'taperedCylinder':
      return taperedBulk(shape);
    case 'hull':
      return hullProperties(shape.points);
    case 'compound':
      return shape.bulk ?? bulkOfParts(shape.parts);
    case 'empty':
      return measure({ type: 'box', size: [EMPTY_SIDE, EMPTY_SIDE, EMPTY_SIDE] });
    case 'mesh':
    case 'plane':
    case 'heightField':
      return NOTHING;
  }
}

/** A surface has none. Throws if a hull is flat. */
export const bulkOf = memoized(measure);
