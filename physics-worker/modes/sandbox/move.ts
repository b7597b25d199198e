// Moving bodies in mid-run, which the document does not hear of.
import { endsOf, type Id } from '../../../core/document/document';
import { motionBetween } from '../../../core/document/move';
import { combinePoses, invertPose, type Pose } from '../../../core/math/vectors';
import { AT_REST } from '../../../core/physics/defs';
import { type LiveJoint, motionOf } from './snapshot';
import type { WorldSync } from './world-sync';

/** The joint, holding its other end where that now is, so that nothing snaps. A spring stretches. */
export function heldAsItStands(sync: WorldSync, joint: LiveJoint): LiveJoint {
  const { a, b, local } = joint;
  if (local.type === 'spring') return joint;
  const frame = combinePoses(sync.stateOf(a), local.inA);
  const inB = b === undefined ? frame : combinePoses(invertPose(sync.stateOf(b)), frame);
  return { ...joint, local: { ...local, inB } };
}

/** The page shows a body that has shattered where its piece in the last slot is. All go along. */
function piecesMoved(sync: WorldSync, to: Pose & { id: Id }): (Pose & { id: Id })[] {
  const shown = sync.bodies.findLast((body) => body?.piece?.whole.id === to.id);
  if (!shown) return [];
  const motion = motionBetween(sync.stateOf(shown.id), to);
  return sync.piecesOf(to.id).map(({ id }) => ({ id, ...combinePoses(motion, sync.stateOf(id)) }));
}

/** What is joined to them goes along. A joint to the world or a pinned body stays, and holds anew. */
export function move(sync: WorldSync, poses: readonly (Pose & { id: Id })[]): void {
  const present = poses.flatMap((to) => (sync.has(to.id) ? to : piecesMoved(sync, to)));
  const motions = new Map(present.map((to) => [to.id, motionBetween(sync.stateOf(to.id), to)]));
  const staying = new Map<Id, LiveJoint>();
  for (const [id, motion] of motions) {
    for (const joint of sync.joints.of(id)) {
      const other = endsOf(joint).find((end) => end !== id);
      if (joint.local.type === 'spring' || (other !== undefined && motions.has(other))) continue;
      if (other !== undefined && motionOf(sync.body(other)) === 'dynamic') {
        motions.set(other, motion);
      } else {
        const side = joint.a === id ? 'inA' : 'inB';
        const frame = combinePoses(sync.stateOf(id), joint.local[side]);
        const held = combinePoses(invertPose(combinePoses(motion, sync.stateOf(id))), frame);
        staying.set(joint.id, { ...joint, local: { ...joint.local, [side]: held } });
      }
    }
  }
  const targets = new Map<Id, Pose>(present.map((to) => [to.id, to]));
  for (const [id, motion] of motions) {
    const { position, rotation } = targets.get(id) ?? combinePoses(motion, sync.stateOf(id));
    sync.put(sync.body(id), { ...AT_REST, position, rotation });
  }
  sync.joints.put([...staying.values()]);
}
