// How far a blow reaches into what is bonded, and what that falls apart into.
import type { Id } from '../../../../core/document/document';
import { length, subtract, type Vec3 } from '../../../../core/math/vectors';
import type { LiveCluster } from '../snapshot';
import { partsOf } from './cluster-sync';

/** A piece or a glued body, in world space. */
export interface Unit {
  centre: Vec3;
  mass: number;
  /** In m/s. */
  strength: number;
}

export interface Blow {
  /** In m/s, along the contact's normal. */
  speed: number;
  /** In kg: of what struck. Infinity for what cannot be pushed. */
  mass: number;
  /** Where the two meet. */
  patch: readonly Vec3[];
  /** In m: the scale on which it fades, from the volume of the smaller of the two. */
  radius: number;
}

/** A shock falls to 1/e over this many of a blow's radii. */
const DECAY = 1.25;
/** What gets less than this many times its strength comes away in clumps, and the rest one by one. */
const CLUMPING = 1.35;

/** What is left of a blow's speed, in energy, once it has set this many kg moving. */
export const sharedSpeed = ({ speed, mass }: Pick<Blow, 'speed' | 'mass'>, moved: number): number =>
  speed / Math.sqrt(1 + moved / mass);

/**
 * The shock in m/s that each unit gets, for those that it breaks loose; nearest first. The nearest
 * gets all of a landing on rigid ground, which is what makes a strength mean what it says.
 */
export function shocksOf<T extends Unit>(units: readonly T[], blow: Blow): Map<T, number> {
  const ranked = units
    .map((unit) => {
      let distance = Infinity;
      for (const point of blow.patch)
        distance = Math.min(distance, length(subtract(unit.centre, point)));
      return { unit, distance };
    })
    .sort((a, b) => a.distance - b.distance);
  const shocks = new Map<T, number>();
  let moved = 0;
  for (const { unit, distance } of ranked) {
    const fading = Math.exp((ranked[0].distance - distance) / (DECAY * blow.radius));
    const shock = fading * sharedSpeed(blow, moved + unit.mass);
    if (shock <= unit.strength) continue;
    shocks.set(unit, shock);
    moved += unit.mass;
  }
  return shocks;
}

/** `overloads` has, for each member that breaks loose, its shock over its strength; nearest first. */
export function split(cluster: LiveCluster, overloads: ReadonlyMap<Id, number>): LiveCluster[] {
  const left = new Set(overloads.keys());
  const mayClump = (id: Id): boolean => left.has(id) && (overloads.get(id) ?? 0) < CLUMPING;
  const loose: LiveCluster[] = [];
  for (const id of left) {
    // The first is always alone, so that every break makes something smaller.
    const others = loose.length > 0 && mayClump(id) ? cluster.bonds.get(id)?.filter(mayClump) : [];
    const members = [id, ...(others ?? [])];
    for (const member of members) left.delete(member);
    loose.push({ ...cluster, members, anchors: new Set() });
  }
  const held = cluster.members.filter((id) => !overloads.has(id));
  return [...partsOf(cluster, held), ...loose];
}
