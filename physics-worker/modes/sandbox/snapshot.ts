// A take's state as plain values. None is changed once made, so that undo and the timeline can keep
// any of them by reference.
import type { List, Map } from 'immutable';
import type { Break } from '../../../core/contracts/sandbox/breaks';
import { isBreakable } from '../../../core/document/breaking/rules';
import {
  bodiesOf,
  type Body,
  type Id,
  inherits,
  type Joint,
  type SceneDocument,
} from '../../../core/document/document';
import { isKeyed } from '../../../core/document/keyframes';
import type { Vec3 } from '../../../core/math/vectors';
import type { Motion } from '../../../core/physics/defs';
import { type LocalJoint, toLocalJoint } from '../../../core/physics/joint-frames';
import { STATE_FLOATS, stateAt } from '../../../core/physics/records';
import type { StepPlan } from '../../../core/physics/step-plan';

export { stateAt };

export interface LiveBody {
  id: Id;
  /** Its pose and velocities are those that it starts with. */
  def: Body;
  /** Rain and shots are not in the document. Their ids are below 0. */
  role: 'scene' | 'rain' | 'shot' | 'emitted' | 'piece';
  /** Orders rain and shots from oldest to newest. */
  age: number;
  /** The group that emitted it. */
  emitter?: Id;
  /** The body that it was a part of, its place among that one's pieces, and where in it it was. */
  piece?: { whole: LiveBody; index: number; centre: Vec3 };
  /** The tick up to which it has no friction, having been knocked out of a hole that it fits exactly. */
  slipsUntil?: number;
  isHidden?: boolean;
  /** Whether physics has taken over from its keyframes. */
  isReleased?: boolean;
}

export function motionOf({ def, isReleased }: LiveBody): Motion {
  if (!isKeyed(def)) return def.motion;
  return isReleased ? 'dynamic' : 'kinematic';
}

export interface LiveJoint extends Pick<Joint, 'id' | 'a' | 'b'> {
  local: LocalJoint;
}

/** Glued bodies, or pieces, that are one rigid body. */
export interface LiveCluster {
  members: readonly Id[];
  /** These two are as they were before any break, and count only among the members. */
  bonds: ReadonlyMap<Id, readonly Id[]>;
  /** Those that hold on to the ground. */
  anchors: ReadonlySet<Id>;
}

export interface Counters {
  /** Numbers the bodies that the take adds. */
  nextSerial: number;
  /** Boxes that the rain has dropped, and the share of the next one that is due. */
  drops: number;
  due: number;
}

/** All that is needed to go on from a point in time. */
export interface Snapshot {
  document: SceneDocument;
  joints: Map<Id, LiveJoint>;
  counters: Counters;
  /** Undefined at the start, when what is bonded follows from the bodies. */
  clusters?: readonly LiveCluster[];
  /** All so far. */
  breaks?: List<Break>;
  /** By slot, as are the state records. */
  bodies: readonly (LiveBody | undefined)[];
  states: Float32Array;
  /** How the world was stepping. It is only for show: a world that goes on from here plans anew. */
  plan?: StepPlan;
}

/** The snapshots before the pokes that can be undone, and after those that can be redone; newest last. */
export interface UndoStacks {
  undo: readonly Snapshot[];
  redo: readonly Snapshot[];
  /** The gesture of the last poke. */
  gesture?: string;
}

export const NOTHING_TO_UNDO: UndoStacks = { undo: [], redo: [] };

export function bodiesIn({ bodies }: Pick<Snapshot, 'bodies'>): LiveBody[] {
  return bodies.filter((body) => body !== undefined);
}

export function liveBody(document: SceneDocument, def: Body): LiveBody {
  return { id: def.id, def, role: 'scene', age: 0, isHidden: inherits(document, def.id, 'hidden') };
}

export function liveJoint({ entities }: SceneDocument, joint: Joint): LiveJoint {
  const { id, a, b } = joint;
  const [poseA, poseB] = [entities.get(a) as Body, b === undefined ? b : entities.get(b)];
  const local = toLocalJoint({ ...joint, measured: isBreakable(joint) }, poseA, poseB);
  const isInRagdoll = poseA.limb && poseB?.kind === 'body' && poseB.limb;
  return { id, a, b, local: isInRagdoll ? { ...local, mayGive: true } : local };
}

/** Tick 0, which depends on the document alone. */
export function startOf(document: SceneDocument): Snapshot {
  const defs = bodiesOf(document);
  const states = new Float32Array(defs.length * STATE_FLOATS);
  defs.forEach(({ position, rotation, velocity, angularVelocity }, slot) =>
    states.set([...position, ...rotation, ...velocity, ...angularVelocity], slot * STATE_FLOATS),
  );
  return {
    document,
    joints: document.joints.map((joint) => liveJoint(document, joint)),
    counters: { nextSerial: defs.length + document.joints.size, drops: 0, due: 0 },
    bodies: defs.map((def) => liveBody(document, def)),
    states,
  };
}
