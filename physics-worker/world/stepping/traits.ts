// What stepping needs to know of a body that can move.
import type { BodyDef } from '../../../core/physics/defs';
import type { ShapeDef } from '../../../core/geometry/shape';
import { EMPTY_SIDE } from '../../../core/geometry/bulk';
import { pointLists } from '../../../core/geometry/outer-points';
import { collisionShape } from '../../../core/physics/collision-shape';
import { hasOwnSpread, massOf, solidOfBody } from '../../../core/physics/mass';
import { length, scale, type Vec3, ZERO } from '../../../core/math/vectors';
import { solidOf } from '../../../core/geometry/solid';

/** In m. */
export interface Size {
  /** Its thinnest side: 0 for a mesh. */
  thickness: number;
  /** Of a sphere that holds it. */
  radius: number;
  /** The box about it, in its own frame. */
  boxCentre: Vec3;
  halfExtents: Vec3;
  isSphere: boolean;
  /** In its own frame. */
  centreOfMass: Vec3;
  /** The least and the greatest moment of inertia of 1 kg, in m². */
  unitInertia: readonly [least: number, greatest: number];
}

export interface Traits extends Size {
  slot: number;
  def: Readonly<BodyDef>;
  /** In kg: 0 for a kinematic body. */
  mass: number;
}

export const resistsRolling = (def: BodyDef): boolean =>
  def.rollingFriction > 0 || def.spinningFriction > 0;

type Box = Pick<Size, 'boxCentre' | 'halfExtents'>;

function boxAbout(lists: readonly Float32Array[]): Box {
  const min = [Infinity, Infinity, Infinity];
  const max = [-Infinity, -Infinity, -Infinity];
  for (const points of lists) {
    points.forEach((value, at) => {
      min[at % 3] = Math.min(min[at % 3], value);
      max[at % 3] = Math.max(max[at % 3], value);
    });
  }
  return {
    boxCentre: [(min[0] + max[0]) / 2, (min[1] + max[1]) / 2, (min[2] + max[2]) / 2],
    halfExtents: [(max[0] - min[0]) / 2, (max[1] - min[1]) / 2, (max[2] - min[2]) / 2],
  };
}

function boxOf(shape: ShapeDef): Box {
  switch (shape.type) {
    case 'box':
      return { boxCentre: ZERO, halfExtents: scale(shape.size, 0.5) };
    case 'sphere':
      return { boxCentre: ZERO, halfExtents: [shape.radius, shape.radius, shape.radius] };
    case 'capsule':
    case 'cylinder':
      return { boxCentre: ZERO, halfExtents: [shape.radius, shape.height / 2, shape.radius] };
    case 'empty':
      return boxOf({ type: 'sphere', radius: EMPTY_SIDE / 2 });
    case 'plane':
      return { boxCentre: ZERO, halfExtents: [Infinity, 0, Infinity] };
    default:
      return boxAbout(pointLists(shape));
  }
}

function measure(shape: ShapeDef): Size {
  const { innerRadius, outerRadius, unitInertia, frame } = solidOf(shape);
  const box = boxOf(shape);
  return {
    ...box,
    thickness: 2 * innerRadius,
    radius: Math.min(outerRadius, length(box.boxCentre) + length(box.halfExtents)),
    isSphere: shape.type === 'sphere',
    centreOfMass: frame.position,
    unitInertia: [Math.min(...unitInertia), Math.max(...unitInertia)],
  };
}

const sizes = new WeakMap<ShapeDef, Size>();

export function sizeOf(def: BodyDef): Size {
  const shape = collisionShape(def.shape, def.motion);
  const size = sizes.get(shape) ?? measure(shape);
  sizes.set(shape, size);
  if (!hasOwnSpread(def)) return size;
  const { frame, unitInertia } = solidOfBody(def);
  const finite = unitInertia.filter((moment) => moment > 0);
  return {
    ...size,
    centreOfMass: frame.position,
    unitInertia: finite.length > 0 ? [Math.min(...finite), Math.max(...finite)] : size.unitInertia,
  };
}

export function traitsOf(slot: number, def: BodyDef): Traits {
  const size = sizeOf(def);
  // Spelled out, since a spread makes objects that are slow to read in a loop over thousands.
  return {
    slot,
    def,
    mass: massOf(def),
    thickness: size.thickness,
    radius: size.radius,
    boxCentre: size.boxCentre,
    halfExtents: size.halfExtents,
    isSphere: size.isSphere,
    centreOfMass: size.centreOfMass,
    unitInertia: size.unitInertia,
  };
}
