// The one way from a take to the document.
import type { Id } from '../../../core/document/document';
import type { Draft, Edit, Update } from '../../../core/document/edit';
import { isKeyed, keysFrom } from '../../../core/document/keyframes';
import { MAX_DISTANCE, MAX_SPEED, MAX_SPIN } from '../../../core/document/schema';
import { emitterFrom, fieldFrom, groupsWithVolumes } from '../../../core/document/volumes';
import { clamp, type Vec3, vec3At } from '../../../core/math/vectors';
import type { BodyState } from '../../../core/physics/defs';
import { toWorldJoint } from '../../../core/physics/joint-frames';
import { brokenJointsIn, glueUpdates, shatteredIn } from './breaking/remnants';
import { type LiveBody, type Snapshot, stateAt } from './snapshot';
import { madeByEmitters } from './systems/emitters';

const GROUP_NAMES = { rain: 'Rain', shot: 'Shots', emitted: 'Emitted' };

const within = (vector: Vec3, limit: number): Vec3 =>
  vec3At(
    vector.map((part) => clamp(part, -limit, limit)),
    0,
  );

/** A state that a document can hold, even of a body that has been falling for an hour. */
export function storable({ position, rotation, velocity, angularVelocity }: BodyState): BodyState {
  return {
    position: within(position, MAX_DISTANCE),
    rotation,
    velocity: within(velocity, MAX_SPEED),
    angularVelocity: within(angularVelocity, MAX_SPIN),
  };
}

/** What is left of a body's keys and release at a time, in s. */
function keyedFrom({ def, isReleased }: LiveBody, time: number): Partial<Update> {
  if (isReleased) return { motion: 'dynamic', keyframes: undefined, release: undefined };
  return {
    keyframes: keysFrom(def, time),
    release: def.release && Math.max(0, def.release - time),
  };
}

/** A ragdoll goes on with its clip from that time, or starts limp. */
function ragdollFrom({ def: { ragdoll }, isReleased }: LiveBody, time: number): Partial<Update> {
  if (!ragdoll) return {};
  if (isReleased) return { ragdoll: { ...ragdoll, limpAt: 0 } };
  const limpAt = ragdoll.limpAt && Math.max(0, ragdoll.limpAt - time);
  return { ragdoll: { ...ragdoll, limpAt, clipStart: ragdoll.clipStart + time } };
}

/**
 * Makes `document` start as a snapshot stands. Rain and shots join it, each in a group. Whatever
 * only one of the two has is left as it is.
 */
export function startHereEdit(
  snapshot: Snapshot,
  document: Snapshot['document'],
  firstId: Id,
  time: number,
): Edit {
  const { bodies, states, joints } = snapshot;
  const add: Draft[] = [];
  const update: Update[] = [];
  const groups = new Map<string, Id>();
  const poses = new Map<Id | undefined, BodyState>();
  function keep(body: LiveBody, shown: BodyState, broken?: Partial<Update>): void {
    const { id, def, role } = body;
    const state = storable(shown);
    if (role === 'piece') return void poses.set(id, state);
    if (role === 'scene') {
      if (!document.entities.has(id)) return;
      poses.set(id, state);
      const woken = state.velocity.some(Boolean) && { asleep: false };
      update.push({
        id,
        ...state,
        ...woken,
        ...(isKeyed(def) && keyedFrom(body, time)),
        ...broken,
        ...ragdollFrom(body, time),
      });
      return;
    }
    if (!groups.has(role)) {
      groups.set(role, firstId + groups.size);
      add.push({ kind: 'group', id: groups.get(role), name: GROUP_NAMES[role] });
    }
    add.push({ ...def, ...state, ...broken, id: undefined, parent: groups.get(role) });
  }
  bodies.forEach((body, slot) => body && keep(body, stateAt(states, slot)));
  for (const { whole, state, remnants } of shatteredIn(snapshot)) {
    const { fracture } = whole.def;
    keep(whole, state, {
      keyframes: undefined,
      release: undefined,
      fracture: fracture && { ...fracture, remnants },
    });
  }
  update.push(...glueUpdates(snapshot, document));
  for (const { id, a, b, local } of joints.values()) {
    const poseA = poses.get(a);
    const type = document.joints.get(id)?.type;
    if (!poseA || !type) continue;
    const { anchor, anchorB, axis, limits, length, rotation, rotationB } = toWorldJoint(
      // An axle is a hinge, whatever its vehicle has made of it.
      { ...local, type },
      poseA,
      poses.get(b),
    );
    update.push({
      id,
      anchor: within(anchor, MAX_DISTANCE),
      anchorB: anchorB && within(anchorB, MAX_DISTANCE),
      ...{ axis, limits, length, rotation, rotationB },
    });
  }
  const made = madeByEmitters({ bodies });
  for (const { id, field, emitter } of groupsWithVolumes(document))
    update.push({
      id,
      ...(field && { field: fieldFrom(field, time) }),
      ...(emitter && { emitter: emitterFrom(emitter, time, made.get(id) ?? 0) }),
    });
  return { add, update, remove: brokenJointsIn(snapshot) };
}
