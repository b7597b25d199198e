import type { SceneDocument } from '../../../../core/document/document';
import { sumOf } from '../../../../core/math/statistics';
import { scale, type Vec3 } from '../../../../core/math/vectors';
import { slotOf } from '../../../../core/physics/ids';
import type { System } from '../../../simulation/system';
import type { ImpactEvent } from '../../../world/impact-events';
import { inertMassOf, patchOf, speedOf } from '../breaking/blows';
import {
  bondStrengthOf,
  type Breakable,
  breakApart,
  type Loosened,
  unitsOf,
} from '../breaking/break-apart';
import { crushed } from '../breaking/crushing';
import { sharedSpeed, shocksOf } from '../breaking/damage';
import { followThrough } from '../breaking/follow-through';
import { type Collision, rewind } from '../breaking/rewind';
import type { WorldSync } from '../world-sync';

interface Damage extends Collision, Loosened {
  /** From what struck into what breaks, unless that has landed. */
  way?: Vec3;
}

/** However little breaks, a collision costs this much of its speed, which pays for the burst. */
const MOST_GIVEN_BACK = 0.96;

/** The first and worst damage to a target takes in the units of any others. */
function note(damages: Map<Breakable, Damage>, target: Breakable, damage: Damage): void {
  const known = damages.get(target)?.shocks;
  if (!known) {
    if (damage.shocks.size > 0) damages.set(target, damage);
    return;
  }
  const taken = new Set([...known.keys()].map(({ place }) => place));
  for (const [unit, shock] of damage.shocks) if (!taken.has(unit.place)) known.set(unit, shock);
}

/**
 * Breaks bodies and glue that are hit hard enough. It goes by closing speeds, which every engine
 * knows exactly. Impulses would not do: they grow with restitution, and are spread over substeps.
 */
export class Breaking implements System {
  #fragile: { document?: SceneDocument; isAny: boolean } = { isAny: false };
  /** The states before the step, while anything can break. */
  #before: { version: number; states: Float32Array } | undefined;

  /** `tick` gives the one that the world stands at. */
  constructor(
    private readonly sync: WorldSync,
    private readonly tick: () => number,
  ) {}

  beforeStep(): void {
    const { world, clusters } = this.sync;
    clusters.mend();
    if (clusters.all.length === 0 && !this.#hasFracture()) this.#before = undefined;
    else if (this.#before?.version !== world.version)
      this.#before = { version: world.version, states: world.states().slice() };
  }

  afterStep(impacts: readonly ImpactEvent[]): void {
    const { sync } = this;
    if (!this.#before || this.#before.version === sync.world.version) return;
    const before = this.#before.states;
    const damages = new Map<Breakable, Damage>();
    for (const impact of impacts.toSorted((a, b) => b.strength - a.strength)) {
      this.#assess(impact, 'a', before, damages);
      this.#assess(impact, 'b', before, damages);
    }
    if (damages.size > 0) rewind(sync, before, [...damages.values()]);
    for (const damage of damages.values())
      damage.pushes =
        damage.way && followThrough(sync.world, damage.pair, damage.way, damage.shocks);
    for (const [target, shocks] of crushed(sync))
      note(damages, target, { pair: [], share: 0, shocks });
    // Clusters first: a member that shatters leaves its own, which is then another.
    const isWhole = ([target]: [Breakable, Damage]): number => Number('def' in target);
    for (const [target, damage] of [...damages].sort((a, b) => isWhole(a) - isWhole(b)))
      breakApart(sync, target, damage, this.tick());
  }

  #hasFracture(): boolean {
    const { document } = this.sync;
    if (this.#fragile.document !== document) {
      const isAny = document.entities.some((one) => one.kind === 'body' && Boolean(one.fracture));
      this.#fragile = { document, isAny };
    }
    return this.#fragile.isAny;
  }

  /** Adds what the impact does to one of its two bodies, and to the cluster that this is in. */
  #assess(
    impact: ImpactEvent,
    side: 'a' | 'b',
    before: Float32Array,
    damages: Map<Breakable, Damage>,
  ): void {
    const { sync } = this;
    const { world } = sync;
    const body = sync.bodies[slotOf(impact[side])];
    if (!body) return;
    const cluster = impact.strength > bondStrengthOf(body) ? sync.clusters.of(body.id) : undefined;
    const whole = impact.strength > (body.def.fracture?.strength ?? Infinity) ? body : undefined;
    if (!cluster && !whole) return;

    const pair = [impact[side], impact[side === 'a' ? 'b' : 'a']].map((id) => world.carrierOf(id));
    const [own, mass] = pair.map((carrier) => inertMassOf(world, carrier));
    const speed = speedOf(world, before, impact, pair);
    const holds = sharedSpeed({ speed, mass }, world.massOf(impact[side])) <= bondStrengthOf(body);
    for (const target of [holds ? undefined : cluster, whole]) {
      if (!target) continue;
      const blow = { speed, mass, ...patchOf(world, impact, pair) };
      const shocks = shocksOf(unitsOf(sync, target), blow);
      // Breaking a unit loose takes the energy that it would have at its strength.
      const spent = sumOf([...shocks.keys()], (one) => one.mass * one.strength ** 2);
      const left = 1 - (spent * (1 / own + 1 / mass)) / speed ** 2;
      const share = Math.min(MOST_GIVEN_BACK, Math.sqrt(Math.max(0, left)));
      const { motion, isDebris } = world.defOf(pair[1]);
      const hasLanded = motion === 'static' || (isDebris && own < Infinity);
      const way = hasLanded ? undefined : scale(impact.normal, side === 'a' ? -1 : 1);
      note(damages, target, { pair, share, shocks, hasLanded, way });
    }
  }
}
