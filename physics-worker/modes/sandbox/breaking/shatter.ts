// Puts a breakable body's pieces in its place.
import type { BodyPiece } from '../../../../core/document/breaking/pieces';
import type { Remnant } from '../../../../core/document/breaking/schema';
import type { Body, Id } from '../../../../core/document/document';
import { carry } from '../../../../core/document/move';
import { bodyMass } from '../../../../core/document/solids';
import {
  add,
  combinePoses,
  cross,
  invertPose,
  length,
  rotate,
  scale,
  subtract,
  type Vec3,
  ZERO,
} from '../../../../core/math/vectors';
import { groupBy } from '../../../../core/collections/group-by';
import type { BodyState } from '../../../../core/physics/defs';
import type { LiveBody, LiveCluster, LiveJoint } from '../snapshot';
import type { WorldSync } from '../world-sync';
import { partsOf } from './cluster-sync';
import { groundOf, heldBy } from './glue';

/** What only a whole body has. */
const AS_A_PIECE = {
  shape: { type: 'empty' },
  motion: 'dynamic',
  ...{ asleep: false, locks: [], sensors: undefined },
  ...{ mass: undefined, centreOfMass: undefined, inertia: undefined },
  ...{ keyframes: undefined, release: undefined, fracture: undefined, glue: undefined },
} satisfies Partial<Body>;

/** The piece of `whole` with this index. It weighs its share, whatever its collider's volume. */
export function pieceOf(sync: WorldSync, whole: LiveBody, index: number, id: Id): LiveBody {
  const { def } = whole;
  const { colliders, share, volume, centre } = sync.colliders.piecesOf(def)[index];
  const mass = def.mass || bodyMass({ ...def, mass: undefined }, sync.colliders.assets);
  const name = `${def.name} piece ${index + 1}`;
  return {
    ...whole,
    ...{ id, role: 'piece', piece: { whole, index, centre } },
    def: { ...def, ...AS_A_PIECE, id, name, colliders, density: (share * mass) / volume },
  };
}

/** The state of a piece of what has `motion` at the point `from` of its own. */
function stateIn(motion: BodyState, from: Vec3, { centre }: BodyPiece): BodyState {
  const arm = rotate(subtract(centre, from), motion.rotation);
  const velocity = add(motion.velocity, cross(motion.angularVelocity, arm));
  return { ...motion, position: carry(motion, centre), velocity };
}

/** Each of its joints goes to the piece that is nearest to the anchor. Gives the pieces as one cluster. */
function replaceByPieces(sync: WorldSync, whole: LiveBody, states: BodyState[]): LiveCluster {
  const pieces = sync.colliders.piecesOf(whole.def);
  const ids = pieces.map(() => ~sync.takeSerial());
  const pose = sync.stateOf(whole.id);
  const joints = sync.joints.of(whole.id).map((joint): LiveJoint => {
    const [end, side] = joint.a === whole.id ? (['a', 'inA'] as const) : (['b', 'inB'] as const);
    const frame = combinePoses(pose, joint.local[side]);
    const distances = states.map(({ position }) => length(subtract(position, frame.position)));
    const nearest = distances.indexOf(Math.min(...distances));
    const held = combinePoses(invertPose(states[nearest]), frame);
    return { ...joint, [end]: ids[nearest], local: { ...joint.local, [side]: held } };
  });
  sync.remove(whole.id);
  ids.forEach((id, index) => sync.put(pieceOf(sync, whole, index, id), states[index]));
  sync.joints.put(joints);
  const bonds = new Map(ids.map((id, i) => [id, pieces[i].neighbours.map((k) => ids[k])]));
  return { members: ids, bonds, anchors: new Set() };
}

/** The pieces by which a pinned body is held: those that touch the ground, or else those of its rim. */
function anchorsOf(sync: WorldSync, { def }: LiveBody, ids: readonly Id[]): Set<Id> {
  const held = heldBy(sync, ids, groundOf(sync.world));
  if (held.length > 0) return new Set(held);
  const { min, max } = sync.colliders.bounds(def.shape);
  const sides = subtract(max, min);
  const across = sides.indexOf(Math.min(...sides));
  const isOnRim = ({ centre, bounds }: BodyPiece): boolean =>
    sides.some((side, k) => {
      const room = Math.min(centre[k] + bounds.min[k] - min[k], max[k] - centre[k] - bounds.max[k]);
      return k !== across && room < side / 100;
    });
  const pieces = sync.colliders.piecesOf(def);
  return new Set(ids.filter((_, index) => isOnRim(pieces[index])));
}

/** Whether it has pieces, and the world has room for them and for their clusters. */
export function canShatter({ world, colliders }: WorldSync, { def }: LiveBody): boolean {
  const count = colliders.piecesOf(def).length;
  return count > 1 && world.bodyCount + 2 * count < world.def.capacity;
}

/** They move on as it did, with all of its momentum. The cluster that is given has yet to be formed. */
export function shatter(sync: WorldSync, whole: LiveBody): LiveCluster {
  const pieces = sync.colliders.piecesOf(whole.def);
  const middle = pieces.reduce((sum, { centre, share }) => add(sum, scale(centre, share)), ZERO);
  const motion = sync.stateOf(whole.id);
  const cluster = replaceByPieces(
    sync,
    whole,
    pieces.map((piece) => stateIn(motion, middle, piece)),
  );
  if (whole.def.motion !== 'static') return cluster;
  return { ...cluster, anchors: anchorsOf(sync, whole, cluster.members) };
}

/** For a body that starts in pieces. One that no remnant names stays where it is in the whole. */
export function scatter(sync: WorldSync, whole: LiveBody, remnants: readonly Remnant[]): void {
  const pieces = sync.colliders.piecesOf(whole.def);
  const start = sync.stateOf(whole.id);
  const states = pieces.map((piece) => stateIn(start, ZERO, piece));
  const owners = new Map(
    remnants.flatMap((one) => one.pieces.map((index) => [index, one] as const)),
  );
  pieces.forEach((piece, index) => {
    const remnant = owners.get(index);
    if (!remnant) return;
    const motion = {
      ...combinePoses(start, remnant),
      velocity: rotate(remnant.velocity, start.rotation),
      angularVelocity: rotate(remnant.angularVelocity, start.rotation),
    };
    states[index] = stateIn(motion, (pieces.at(remnant.pieces[0]) ?? piece).centre, piece);
  });
  const cluster = replaceByPieces(sync, whole, states);
  const groups = groupBy(pieces.keys(), (index) => owners.get(index));
  const parts = [...groups].flatMap(([remnant, indices]) => {
    const members = indices.map((index) => cluster.members[index]);
    const anchors = remnant?.pinned ? anchorsOf(sync, whole, cluster.members) : cluster.anchors;
    return partsOf({ ...cluster, anchors }, members);
  });
  sync.clusters.replace([], parts);
}
