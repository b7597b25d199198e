// A take's state as plain values. None is changed once made, so that undo and the timeline can keep
// any of them by reference.
import type { Map } from 'immutable';
import {
  bodiesOf,
  type Body,
  type Id,
  inherits,
  type Joint,
  type SceneDocument,
} from '../../../core/document/document';
import { isKeyed } from '../../../core/document/keyframes';
import { quatAt, vec3At } from '../../../core/math/vectors';
import type { BodyState, Motion } from '../../../core/physics/defs';
import { type LocalJoint, toLocalJoint } from '../../../core/physics/joint-frames';
import { STATE_FLOATS } from '../../../core/physics/records';
import type { StepPlan } from '../../../core/physics/step-plan';

export interface LiveBody {
  id: Id;
  /** Its pose and velocities are those that it starts with. */
  def: Body;
  /** Rain and shots are not in the document. Their ids are below 0. */
  role: 'scene' | 'rain' | 'shot' | 'emitted';
  /** Orders rain and shots from oldest to newest. */
  age: number;
  /** The group that emitted it. */
  emitter?: Id;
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

export function stateAt(states: Float32Array, slot: number): BodyState {
  const at = slot * STATE_FLOATS;
  return {
    position: vec3At(states, at),
    rotation: quatAt(states, at + 3),
    velocity: vec3At(states, at + 7),
    angularVelocity: vec3At(states, at + 10),
  };
}

export function bodiesIn({ bodies }: Pick<Snapshot, 'bodies'>): LiveBody[] {
  return bodies.filter((body) => body !== undefined);
}

export function liveBody(document: SceneDocument, def: Body): LiveBody {
  return { id: def.id, def, role: 'scene', age: 0, isHidden: inherits(document, def.id, 'hidden') };
}

export function liveJoint({ entities }: SceneDocument, joint: Joint): LiveJoint {
  const { id, a, b } = joint;
  const [poseA, poseB] = [entities.get(a) as Body, b === undefined ? b : entities.get(b)];
  return { id, a, b, local: toLocalJoint(joint, poseA, poseB) };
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
