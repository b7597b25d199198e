// Breaks the bonds that a shock is too much for.
import type { Break } from '../../../../core/contracts/sandbox/breaks';
import type { Id } from '../../../../core/document/document';
import { carry } from '../../../../core/document/move';
import { bodyMass } from '../../../../core/document/solids';
import { Random } from '../../../../core/math/random';
import { sumOf } from '../../../../core/math/statistics';
import { add, length, scale, subtract, type Vec3, ZERO } from '../../../../core/math/vectors';
import { slotOf } from '../../../../core/physics/ids';
import { stateAt } from '../../../../core/physics/records';
import { sizeOf } from '../../../world/stepping/traits';
import { bodiesIn, type LiveBody, type LiveCluster } from '../snapshot';
import type { WorldSync } from '../world-sync';
import { split, type Unit } from './damage';
import { canShatter, shatter } from './shatter';

/** A body that is still whole, or a cluster. */
export type Breakable = LiveBody | LiveCluster;

/** By its place among a body's pieces, or among a cluster's members. */
export interface PlacedUnit extends Unit {
  place: number;
}

/** The units that come loose. */
export interface Loosened {
  /** In m/s, the worst first. */
  shocks: Map<PlacedUnit, number>;
  /** Changes of velocity. */
  pushes?: Map<PlacedUnit, Vec3>;
  /** Whether it ran into what stands still or into rubble, so that nothing has to get out of a hole. */
  hasLanded?: boolean;
}

/** Pieces spring apart at this share of their shock, which would else leave them standing as they were. */
const BURST = 0.16;
/** What is knocked loose slips for as long as its shock would take to carry it so far, and no longer. */
const SLIP = { radii: 5, seconds: 0.25 };

/** Of the bonds that it has, or would have, in a cluster. */
export const bondStrengthOf = ({ def, piece }: LiveBody): number =>
  (piece ? piece.whole.def.fracture : def.glue)?.strength ?? Infinity;

export function unitsOf(sync: WorldSync, target: Breakable): PlacedUnit[] {
  const { world, colliders } = sync;
  if ('members' in target) {
    const states = world.states();
    return target.members.map((id, place) => {
      const handle = sync.handleOf(id);
      const { centreOfMass } = sizeOf(world.defOf(handle));
      const centre = carry(stateAt(states, slotOf(handle)), centreOfMass);
      return { place, centre, mass: world.massOf(handle), strength: bondStrengthOf(sync.body(id)) };
    });
  }
  const { id, def } = target;
  if (!def.fracture || !canShatter(sync, target)) return [];
  const [pose, { strength }] = [sync.stateOf(id), def.fracture];
  const mass = bodyMass({ ...def, mass: def.mass || undefined }, colliders.assets);
  return colliders.piecesOf(def).map(({ centre, share }, place) => {
    return { place, centre: carry(pose, centre), mass: share * mass, strength };
  });
}

/** Outwards from their middle, with no momentum on the whole but for their `pushes`. */
function burst(sync: WorldSync, members: readonly Id[], { shocks, pushes }: Loosened): void {
  const units = [...shocks.keys()];
  const mass = sumOf(units, (unit) => unit.mass);
  const mean = (values: readonly Vec3[]): Vec3 =>
    values.reduce((sum, value, i) => add(sum, scale(value, units[i].mass / mass)), ZERO);
  const middle = mean(units.map(({ centre }) => centre));
  const random = new Random(members[0] + sync.breaks.size);
  const kicks = [...shocks].map(([{ centre }, shock]) => {
    const away = subtract(centre, middle);
    const way = add(scale(away, 1 / (length(away) || 1)), random.vector(0.5));
    return scale(way, BURST * shock);
  });
  const drift = mean(kicks);
  units.forEach((unit, i) => {
    const impulse = scale(subtract(kicks[i], drift), unit.mass);
    const handle = sync.handleOf(members[unit.place]);
    const aside = random.vector(sizeOf(sync.world.defOf(handle)).thickness / 4);
    sync.world.applyImpulse(handle, impulse, add(unit.centre, aside));
    sync.world.applyImpulse(handle, scale(pushes?.get(unit) ?? ZERO, unit.mass));
  });
}

/** Between faces that fit exactly, any friction locks: a cannonball would bounce off loose bricks. */
function letSlip(
  sync: WorldSync,
  members: readonly Id[],
  shocks: Loosened['shocks'],
  tick: number,
): void {
  const { world } = sync;
  for (const [{ place }, shock] of shocks) {
    const body = sync.body(members[place]);
    const { radius } = sizeOf(world.defOf(sync.handleOf(body.id)));
    const seconds = Math.min(SLIP.seconds, (SLIP.radii * radius) / shock);
    sync.put({ ...body, slipsUntil: tick + Math.ceil(seconds / world.def.timestep) });
  }
  sync.clusters.mend();
}

export function breakApart(
  sync: WorldSync,
  target: Breakable,
  loosened: Loosened,
  tick: number,
): void {
  const { shocks } = loosened;
  const isCluster = 'members' in target;
  if (!isCluster) sync.clusters.release([target.id]);
  const cluster = isCluster ? target : shatter(sync, target);
  const { members } = cluster;
  const overloads = [...shocks].map(
    ([unit, shock]) => [members[unit.place], shock / unit.strength] as const,
  );
  sync.clusters.replace(isCluster ? [cluster] : [], split(cluster, new Map(overloads)));
  if (!loosened.hasLanded) letSlip(sync, members, shocks, tick);
  burst(sync, members, loosened);

  const [[{ place, centre }, speed]] = shocks;
  const { def, piece } = sync.body(members[place]);
  const noted: Break = {
    ...{ tick, point: centre, speed, loosened: shocks.size },
    kind: piece ? 'fracture' : 'glue',
    name: (piece?.whole.def ?? def).name,
  };
  sync.breaks = sync.breaks.push(noted);
}

/** Breaks what a blast would give more than its strength. Call it before the blast's impulses. */
export function breakByBlast(
  sync: WorldSync,
  speedAt: (point: Vec3) => number,
  tick: number,
): void {
  const breakEach = (targets: readonly Breakable[]): void => {
    for (const target of targets) {
      const shocks = unitsOf(sync, target)
        .map((unit) => [unit, speedAt(unit.centre)] as const)
        .filter(([{ strength }, shock]) => shock > strength)
        .sort((a, b) => b[1] - a[1]);
      if (shocks.length > 0) breakApart(sync, target, { shocks: new Map(shocks) }, tick);
    }
  };
  breakEach(sync.clusters.all);
  breakEach(bodiesIn(sync).filter(({ def }) => def.fracture));
}
