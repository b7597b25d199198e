import { clamp, IDENTITY_POSE, rotate, rotationFromZ } from '../../math/vectors';
import { toLocalJoint } from '../../physics/joint-frames';
import { generalForm } from '../../physics/joint-presets';
import type { Joint } from '../document';

/** The fields that make a joint one of another type. As a general one, it does just what it did. */
export function asType(joint: Joint, type: Joint['type']): Partial<Joint> {
  if (type === joint.type) return {};
  const axis = joint.rotation ? rotate([0, 0, 1], joint.rotation) : joint.axis;
  const turns = (each: Joint['type']): boolean => each === 'hinge' || each === 'cone';
  const [min, max] = joint.limits?.map((angle) => clamp(angle, -Math.PI, Math.PI)) ?? [];
  const plain: Partial<Joint> = {
    ...{ type, axis, rotation: undefined, rotationB: undefined, swing: undefined },
    ...{ axisLimits: undefined, drives: undefined, reference: undefined },
    limits: joint.limits && turns(type) && turns(joint.type) ? [min, max] : undefined,
  };
  if (type !== 'general') return plain;
  const local = toLocalJoint(joint, IDENTITY_POSE, undefined);
  const { rotation = rotationFromZ(axis), rotationB } = joint;
  return { ...plain, ...generalForm(local), anchor: local.inA.position, rotation, rotationB };
}
