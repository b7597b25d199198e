// Havok's collision events are slow to read, so only bodies that may hit or bounce raise any.
import type { EventType } from '@babylonjs/havok';
import { lerp } from '../../../core/math/vectors';
import { CONTACT_GAP } from '../../world/backend';
import type { Havok } from './api';
import type { Body } from './body';
import type { Pairs } from './pairs';

/** Each change of a body's events costs it its cached contacts, so they stay on for so many steps. */
const LINGER = 6;
/** Among more bodies, one that cannot bounce hears only of contacts that begin: the rest cost more than the step. */
const CROWD = 200;

/** The bindings' enumerations are objects, which hold the number that a mask is made of. */
const bitOf = (type: EventType): number => (type as unknown as { value: number }).value;

const lendsBounce = (body: Body): boolean =>
  body.colliders.some(({ restitutionCombine: rule }) => rule === 'average' || rule === 'maximum');

export class Impacts {
  /** The bodies that raise events, with the steps that are left of that. */
  readonly #listening = new Map<Body, number>();
  /** The pairs that hit each other across a gap in the last step. */
  #arriving = new Set<number>();
  /** Of the whole world. */
  #needs: { lowestThreshold: number; hasRules: boolean } | undefined;

  constructor(
    private readonly havok: Havok,
    private readonly bodies: ReadonlyMap<bigint, Body>,
    private readonly slowestBounce: number,
  ) {}

  /** Call when a body has come, gone or changed its material. */
  noteChange(body: Body): void {
    this.#needs = undefined;
    if (!this.bodies.has(body.id[0])) this.#listening.delete(body);
    else if (body.impactThreshold === 0) this.#listen(body, Infinity);
  }

  /** Call before a step, for each body that is awake. Of two that close, one has half that speed. */
  review(body: Body): void {
    const { lowestThreshold } = (this.#needs ??= this.#findNeeds());
    const slowest = this.#mayBounce(body) ? this.slowestBounce : Infinity;
    const left = this.#listening.get(body) ?? 0;
    if (left === Infinity) return;
    if (2 * body.topSpeed >= Math.min(lowestThreshold, slowest)) this.#listen(body, LINGER);
    else if (left > 0) this.#listen(body, left - 1);
  }

  /** Adds the impact records of a step's pairs to `records`. */
  record(pairs: Pairs, records: number[]): void {
    const arriving = new Set<number>();
    for (const [key, { a, b, contacts }] of pairs) {
      const threshold = Math.min(a.impactThreshold, b.impactThreshold);
      const { onA, onB, normal, gap, closingSpeed } = contacts.reduce((fastest, one) =>
        one.closingSpeed > fastest.closingSpeed ? one : fastest,
      );
      const strength = Math.max(0, closingSpeed);
      // A hit late in a step is only stopped in the next, which is no new impact.
      if (strength < threshold || (threshold > 0 && this.#arriving.has(key))) continue;
      if (gap > CONTACT_GAP) arriving.add(key);
      const point = a.isStatic ? onA : b.isStatic ? onB : lerp(onA, onB, 0.5);
      const impulse = contacts.reduce((sum, one) => sum + one.impulse, 0);
      records.push(a.slot, b.slot, ...point, ...normal, strength, impulse);
    }
    this.#arriving = arriving;
  }

  #mayBounce({ colliders }: Body): boolean {
    return this.#needs?.hasRules === true || colliders.some((one) => one.restitution > 0);
  }

  #listen(body: Body, steps: number): void {
    const { havok } = this;
    const { COLLISION_STARTED, COLLISION_CONTINUED } = havok.EventType;
    const hearsAll = steps === Infinity || this.bodies.size <= CROWD || this.#mayBounce(body);
    const mask =
      steps > 0 ? bitOf(COLLISION_STARTED) | (hearsAll ? bitOf(COLLISION_CONTINUED) : 0) : 0;
    if (steps === 0 || !this.#listening.has(body)) havok.HP_Body_SetEventMask(body.id, mask);
    if (steps > 0) this.#listening.set(body, steps);
    else this.#listening.delete(body);
  }

  #findNeeds(): { lowestThreshold: number; hasRules: boolean } {
    let [lowestThreshold, hasRules] = [Infinity, false];
    for (const body of this.bodies.values()) {
      if (body.impactThreshold > 0)
        lowestThreshold = Math.min(lowestThreshold, body.impactThreshold);
      hasRules ||= lendsBounce(body);
    }
    return { lowestThreshold, hasRules };
  }
}
