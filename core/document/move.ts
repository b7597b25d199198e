import {
  combinePoses,
  combineRotations,
  invertPose,
  NO_ROTATION,
  type Pose,
  rotate,
  type Vec3,
} from '../math/vectors';
import { type Id, type Joint, jointsOf, type SceneDocument } from './document';
import type { Edit, Update } from './edit';
import { ropesFollowing } from './rigs/lay-rope';

/** The motion that takes one pose to another. */
export const motionBetween = (from: Pose, to: Pose): Pose => combinePoses(to, invertPose(from));

export const carry = (motion: Pose | undefined, position: Vec3): Vec3 =>
  motion ? combinePoses(motion, { position, rotation: NO_ROTATION }).position : position;

/** The frames of a cone or general joint, as its two ends turn. */
export function turnedFrames(
  { rotation, rotationB }: Joint,
  a: Pose,
  b: Pose,
): Pick<Joint, 'rotation' | 'rotationB'> {
  return {
    ...(rotation && { rotation: combineRotations(a.rotation, rotation) }),
    ...(rotationB && { rotationB: combineRotations(b.rotation, rotationB) }),
  };
}

function carried(joint: Joint, motions: ReadonlyMap<Id, Pose>, world: Pose | undefined): Update[] {
  const { id, type, anchor, anchorB, axis } = joint;
  const [a, b] = [motions.get(joint.a), joint.b === undefined ? world : motions.get(joint.b)];
  if (type === 'spring')
    return [{ id, anchor: carry(a, anchor), anchorB: carry(b, anchorB ?? anchor) }];
  if (!a || !b) return [];
  return [
    {
      id,
      anchor: carry(a, anchor),
      anchorB: anchorB && carry(b, anchorB),
      axis: rotate(axis, a.rotation),
      ...turnedFrames(joint, a, b),
    },
  ];
}

/**
 * Gives entities new poses. A joint goes along if both of its bodies move, and otherwise stays and
 * holds the body in its new place. One to the world goes along with its body's group. A spring's ends go with their bodies.
 */
export function moveEdit(document: SceneDocument, poses: ReadonlyMap<Id, Pose>): Edit {
  const update: Update[] = [];
  const motions = new Map<Id, Pose>();
  const joints = new Set<Joint>();
  for (const [id, pose] of poses) {
    const entity = document.entities.get(id);
    if (!entity) continue;
    update.push({ id, position: pose.position, rotation: pose.rotation });
    for (const joint of jointsOf(document, id)) {
      joints.add(joint);
      motions.set(id, motionBetween(entity, pose));
    }
  }
  const isInMovedGroup = (id: Id): boolean => poses.has(document.entities.get(id)?.parent ?? NaN);
  const ofJoints = [...joints].flatMap((joint) =>
    carried(joint, motions, isInMovedGroup(joint.a) ? motions.get(joint.a) : undefined),
  );
  const ofRopes = ropesFollowing(document, motions, (id, point) => carry(motions.get(id), point));
  return { update: [...update, ...ofJoints, ...ofRopes] };
}
