// How the members of a cluster follow its carrier.
import {
  add,
  combinePoses,
  combinePosesInto,
  cross,
  invertPose,
  length,
  type Pose,
  rotate,
  subtract,
  type Vec3,
} from '../../../core/math/vectors';
import type { BodyState } from '../../../core/physics/defs';
import { type BodyId, slotOf } from '../../../core/physics/ids';
import { POSE_FLOATS, STATE_FLOATS, stateAt } from '../../../core/physics/records';
import { sizeOf } from '../stepping/traits';
import type { Member } from './member';

export interface Cluster {
  /** The body that the engine has in their place. It is static if the cluster is fixed. */
  carrier: BodyId;
  members: readonly Member[];
  /** Of their mass, in the carrier's space. */
  centre: Vec3;
}

/** The velocity at `to` of what has `motion` at `from`. Both are in the space that `motion` is the pose of. */
export const velocityAt = (motion: BodyState, from: Vec3, to: Vec3): Vec3 =>
  add(motion.velocity, cross(motion.angularVelocity, rotate(subtract(to, from), motion.rotation)));

export const memberState = (cluster: Cluster, member: Member, carrier: BodyState): BodyState => ({
  ...combinePoses(carrier, member.pose),
  velocity: velocityAt(carrier, cluster.centre, member.centre),
  angularVelocity: carrier.angularVelocity,
});

/** The state of the carrier in which a member has `state`. */
export function carrierState(cluster: Cluster, member: Member, state: BodyState): BodyState {
  const placed = { ...state, ...combinePoses(state, invertPose(member.pose)) };
  return { ...placed, velocity: velocityAt(placed, member.centre, cluster.centre) };
}

const pose = new Float64Array(7);

/** Fills their pose records from the carrier's. */
export function writeMemberPoses({ carrier, members }: Cluster, out: Float32Array): void {
  const from = slotOf(carrier) * POSE_FLOATS;
  for (const member of members) {
    const to = slotOf(member.id) * POSE_FLOATS;
    for (let i = 0; i < 7; i++) pose[i] = out[from + i + Number(i > 2)];
    combinePosesInto(pose, member.pose);
    for (let i = 0; i < 7; i++) out[to + i + Number(i > 2)] = pose[i];
    out[to + 3] = out[from + 3];
  }
}

/** Fills their state records from the carrier's. */
export function writeMemberStates({ carrier, members, centre }: Cluster, out: Float32Array): void {
  const from = slotOf(carrier) * STATE_FLOATS;
  const state = stateAt(out, slotOf(carrier));
  const isTurning = length(state.angularVelocity) > 0;
  for (const member of members) {
    const to = slotOf(member.id) * STATE_FLOATS;
    for (let i = 0; i < 7; i++) pose[i] = out[from + i];
    combinePosesInto(pose, member.pose);
    for (let i = 0; i < STATE_FLOATS; i++) out[to + i] = i < 7 ? pose[i] : out[from + i];
    if (isTurning) out.set(velocityAt(state, centre, member.centre), to + 7);
  }
}

/** The one whose box is nearest to a point in world space. */
export function memberAt({ members }: Cluster, carrier: Pose, point: Vec3): Member {
  const seenFrom = (frame: Pose, place: Vec3): Vec3 => {
    const { position, rotation } = invertPose(frame);
    return add(position, rotate(place, rotation));
  };
  const local = seenFrom(carrier, point);
  let [nearest, least] = [members[0], Infinity];
  for (const member of members) {
    if (length(subtract(local, member.centre)) - member.reach > least) continue;
    const { boxCentre, halfExtents } = sizeOf(member.def);
    const offset = subtract(seenFrom(member.pose, local), boxCentre);
    const distance = Math.max(...offset.map((part, k) => Math.abs(part) - halfExtents[k]));
    if (distance < least) [nearest, least] = [member, distance];
  }
  return nearest;
}
