import { MAX_BODIES } from './defs';

declare const brand: unique symbol;

/** A slot and the count of bodies that have had it, so an id is never valid again once removed. */
export type BodyId = number & { readonly [brand]: 'body' };
export type JointId = number & { readonly [brand]: 'joint' };

export function bodyId(slot: number, generation: number): BodyId {
  return (generation * MAX_BODIES + slot) as BodyId;
}

/** Where a body's pose is in a frame. */
export function slotOf(id: BodyId): number {
  return id % MAX_BODIES;
}
