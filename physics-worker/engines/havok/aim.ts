// A limit on several axes holds in one direction at a time: the one in which the joint is strained.
import { turnBetween } from '../../../core/math/rotations';
import {
  cross,
  invertRotation,
  length,
  multiply,
  NO_ROTATION,
  normalize,
  type Pose,
  rotate,
  rotationFromZ,
  subtract,
  type Vec3,
} from '../../../core/math/vectors';
import { AXIS_INDICES, type JointLimit } from '../../../core/physics/general-joint';

/** A constraint's axes, in the joint's two frames. */
export interface Aim {
  xInParent: Vec3;
  xInChild: Vec3;
  y: Vec3;
}

/** Such that the limit is one on x, for a child at this pose in its parent. Undefined without any strain. */
export function aimAt({ type, axes }: JointLimit, { position, rotation }: Pose): Aim | undefined {
  const [x, y, z] = AXIS_INDICES.map((axis) => Number(axes.includes(axis)));
  if (type === 'angular' && axes.length === 2) {
    const coneAxis = subtract([1, 1, 1], [x, y, z]);
    const swing = cross(coneAxis, rotate(coneAxis, rotation));
    if (length(swing) === 0) return undefined;
    const xInParent = normalize(swing);
    return { xInParent, xInChild: rotate(xInParent, invertRotation(rotation)), y: coneAxis };
  }
  const strain =
    type === 'linear' ? multiply(position, [x, y, z]) : turnBetween(NO_ROTATION, rotation);
  if (length(strain) === 0) return undefined;
  const direction = normalize(strain);
  return { xInParent: direction, xInChild: direction, y: rotate([0, 1, 0], rotationFromZ(strain)) };
}
