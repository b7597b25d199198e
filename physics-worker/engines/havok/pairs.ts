// What Havok's collision events say of a step.
import type { ContactPoint } from '@babylonjs/havok';
import { dot, scale, subtract, type Vec3 } from '../../../core/math/vectors';
import { combineFriction, combineRestitution } from '../../../core/physics/colliders';
import { MAX_BODIES } from '../../../core/physics/defs';
import { CONTACT_GAP } from '../../world/backend';
import type { Space } from './api';
import type { Body } from './body';

/** As things stood before the step. */
export interface Contact {
  onA: Vec3;
  onB: Vec3;
  /** From a to b. */
  normal: Vec3;
  gap: number;
  closingSpeed: number;
  friction: number;
  restitution: number;
  /** What the step passed on here. */
  impulse: number;
}

export interface Pair {
  /** In the lower slot. */
  a: Body;
  b: Body;
  contacts: Contact[];
}

/** By `pairKey`. */
export type Pairs = Map<number, Pair>;

/** One body's side of a contact. Its `normal` points at the other. */
export interface Side {
  body: Body;
  point: Vec3;
  normal: Vec3;
  part: number;
}

export const pairKey = (a: Body, b: Body): number =>
  Math.min(a.slot, b.slot) * MAX_BODIES + Math.max(a.slot, b.slot);

export function sideAt(bodies: ReadonlyMap<bigint, Body>, at: ContactPoint): Side | undefined {
  const body = bodies.get(at[0][0]);
  return body && { body, part: body.partAt(at), point: at[3], normal: at[4] };
}

export function addContact(pairs: Pairs, one: Side, other: Side, impulse: number): void {
  const isInOrder = one.body.slot < other.body.slot;
  const [{ body: a, point: onA, part: inA }, { body: b, point: onB, part: inB }] = isInOrder
    ? [one, other]
    : [other, one];
  const normal = isInOrder ? one.normal : scale(one.normal, -1);
  const gap = dot(subtract(onB, onA), normal);
  // Havok keeps near misses too, but acts only if the gap closes.
  if (gap > CONTACT_GAP && impulse === 0) return;
  const closing = subtract(
    a.velocityAt(onA, a.stateBeforeStep),
    b.velocityAt(onB, b.stateBeforeStep),
  );
  const [ofA, ofB] = [a.colliders[inA], b.colliders[inB]];
  const contact: Contact = {
    onA,
    onB,
    normal,
    gap,
    closingSpeed: dot(closing, normal),
    friction: combineFriction(ofA, ofB),
    restitution: combineRestitution(ofA, ofB),
    impulse,
  };
  const key = pairKey(a, b);
  if (!pairs.get(key)?.contacts.push(contact)) pairs.set(key, { a, b, contacts: [contact] });
}

/** Of the last step, among the bodies that raise events. */
export function readPairs({ havok, world }: Space, bodies: ReadonlyMap<bigint, Body>): Pairs {
  const pairs: Pairs = new Map();
  const address = Number(world[0]);
  let [, event] = havok.HP_World_GetCollisionEvents(world);
  for (; event; event = havok.HP_World_GetNextCollisionEvent(address, event)) {
    const [type, first, second, impulse] = havok.HP_Event_AsCollision(event)[1];
    const [one, other] = [sideAt(bodies, first), sideAt(bodies, second)];
    if (one && other && type !== havok.EventType.COLLISION_FINISHED)
      addContact(pairs, one, other, impulse);
  }
  return pairs;
}
