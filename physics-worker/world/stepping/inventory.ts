import type { BodyDef } from '../../../core/physics/defs';
import type { SlotJoint } from '../backend';
import { type Need, Needs, needsOfBody, needsOfJoint } from '../needs';
import { type DynamicAt, type Group, groupsOf } from './groups';
import { resistsRolling, type Traits, traitsOf } from './traits';

export interface Census {
  /** Dynamic and kinematic bodies, in the order of their slots. */
  movers: readonly Traits[];
  dynamics: readonly Traits[];
  /** Of dynamic bodies, in m. Infinity if there is none. */
  thinnest: number;
  medianRadius: number;
  /** The one that gravity moves farthest for its thickness. */
  mostFragile: Traits | undefined;
  /** The heaviest dynamic body's mass over the lightest one's, debris apart. */
  massRatio: number;
  debrisCount: number;
}

function censusOf(movers: Traits[]): Census {
  const dynamics = movers.filter(({ mass }) => mass > 0);
  let [thinnest, lightest, heaviest] = [Infinity, Infinity, 0];
  let [mostFragile, fragility]: [Traits | undefined, number] = [undefined, 0];
  for (const body of dynamics) {
    const { thickness, mass, def } = body;
    const own = Math.abs(def.gravityScale) / thickness;
    if (own > fragility) [mostFragile, fragility] = [body, own];
    thinnest = Math.min(thinnest, thickness);
    if (!def.isDebris) lightest = Math.min(lightest, mass);
    heaviest = Math.max(heaviest, mass);
  }
  const debrisCount = dynamics.reduce((sum, { def }) => sum + Number(def.isDebris ?? false), 0);
  const radii = Float64Array.from(dynamics, ({ radius }) => radius).sort();
  const medianRadius = radii.at(radii.length >> 1) ?? Infinity;
  return {
    movers,
    dynamics,
    thinnest,
    medianRadius,
    mostFragile,
    massRatio: heaviest / lightest,
    debrisCount,
  };
}

/** A world's bodies and joints by slot, with summaries that last until one of them changes. */
export class Inventory {
  readonly needs = new Needs();
  readonly #measuredJoints = new Set<number>();
  readonly #joints = new Map<number, SlotJoint>();
  readonly #defs: (BodyDef | undefined)[] = [];
  readonly #needsAt: (Need[] | undefined)[] = [];
  readonly #movers: (Traits | undefined)[] = [];
  readonly #resistingRolling = new Set<number>();
  #dynamicCount = 0;
  #census: Census | undefined;
  #rigs: Group[] | undefined;

  get joints(): ReadonlyMap<number, SlotJoint> {
    return this.#joints;
  }

  get measuredJoints(): ReadonlySet<number> {
    return this.#measuredJoints;
  }

  /** Costs nothing, unlike the census. */
  get dynamicCount(): number {
    return this.#dynamicCount;
  }

  get census(): Census {
    return (this.#census ??= censusOf(this.#movers.filter((body) => body !== undefined)));
  }

  /** The groups of jointed bodies. The same array until a joint or one of their masses changes. */
  get rigs(): readonly Group[] {
    return (this.#rigs ??= groupsOf(this.#joints.values(), this.dynamicAt));
  }

  /** Whether any body has rolling or spinning friction. */
  get resistsRolling(): boolean {
    return this.#resistingRolling.size > 0;
  }

  defAt(slot: number): BodyDef | undefined {
    return this.#defs[slot];
  }

  readonly dynamicAt: DynamicAt = (slot) => {
    const body = slot === undefined ? undefined : this.#movers[slot];
    return body?.mass ? body : undefined;
  };

  /** Adds, changes, or without a def removes. */
  setBody(slot: number, def: BodyDef | undefined): void {
    if (def && this.#defs[slot]) this.#rigs = undefined;
    const countOf = (one: BodyDef | undefined): number => Number(one?.motion === 'dynamic');
    this.#dynamicCount += countOf(def) - countOf(this.#defs[slot]);
    this.#defs[slot] = def;
    this.needs.count(this.#needsAt[slot] ?? [], -1);
    this.needs.count((this.#needsAt[slot] = def ? needsOfBody(def) : []), 1);
    this.#movers[slot] = def && def.motion !== 'static' ? traitsOf(slot, def) : undefined;
    this.#census = undefined;
    if (def && resistsRolling(def)) this.#resistingRolling.add(slot);
    else this.#resistingRolling.delete(slot);
  }

  /** Adds, or without a joint removes. */
  setJoint(id: number, joint: SlotJoint | undefined): void {
    const counted = joint ?? this.#joints.get(id);
    if (counted) this.needs.count(needsOfJoint(counted), joint ? 1 : -1);
    if (joint?.measured) this.#measuredJoints.add(id);
    else this.#measuredJoints.delete(id);
    if (joint) this.#joints.set(id, joint);
    else this.#joints.delete(id);
    this.#rigs = undefined;
  }
}
