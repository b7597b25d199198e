import type { Poke } from '../../../../../core/contracts/sandbox/commands';
import type { Id, SceneDocument } from '../../../../../core/document/document';
import { carry } from '../../../../../core/document/move';
import { rigsOf } from '../../../../../core/document/rigs/rigs';
import {
  blastTick,
  groupsWithVolumes,
  isField,
  reachIn,
} from '../../../../../core/document/volumes';
import { invertPose, length, subtract } from '../../../../../core/math/vectors';
import { type BodyId, slotOf } from '../../../../../core/physics/ids';
import type { System } from '../../../../simulation/system';
import type { ImpactEvent } from '../../../../world/impact-events';
import { BLAST } from '../../pokes';
import { stateAt } from '../../snapshot';
import type { WorldSync } from '../../world-sync';
import { Puppet } from './puppet';

/** A hit counts if its momentum would give the whole ragdoll this many m/s. */
const LEAST_KNOCK = 0.05;

function isStruckBy(poke: Poke, puppet: Puppet): boolean {
  if (poke.type === 'explode')
    return length(subtract(puppet.position, poke.point)) < BLAST.reach * (poke.scale ?? 1);
  if (poke.type === 'push') return [poke.id, ...(poke.others ?? [])].some((id) => puppet.has(id));
  return poke.type === 'grab' && puppet.has(poke.id);
}

/** Holds each ragdoll in its pose or its clip, until its time comes or something hits it. */
export class Ragdolls implements System {
  #known: { document?: SceneDocument; puppets: Puppet[] } = { puppets: [] };
  /** Those that a hit would fell, and every body's state before this step. */
  #standing: Puppet[] = [];
  #before = new Float32Array();

  /** `tick` gives the one that the world stands at. */
  constructor(
    private readonly sync: WorldSync,
    private readonly tick: () => number,
  ) {}

  beforeStep(): void {
    const { timestep } = this.sync.settings;
    const now = this.tick() * timestep;
    const held = this.#held();
    for (const puppet of held) {
      const { limpAt = Infinity, limpWhenHit } = puppet.settings;
      if (now + timestep / 2 > limpAt || (limpWhenHit && this.#isInBlast(puppet))) puppet.goLimp();
      else puppet.play(now, now + timestep);
    }
    this.#standing = held.filter((puppet) => puppet.isHeld && puppet.settings.limpWhenHit);
    if (this.#standing.length > 0) this.#before = this.sync.world.states().slice();
  }

  afterStep(impacts: readonly ImpactEvent[]): void {
    if (this.#standing.length === 0) return;
    const { sync } = this;
    const idOf = (body: BodyId): Id | undefined =>
      sync.world.has(body) ? sync.bodies[slotOf(body)]?.id : undefined;
    const hits = impacts.flatMap(({ a, b }) =>
      [
        [a, b],
        [b, a],
      ].flatMap(([limb, other]) => {
        const [puppet, hitter] = [this.#standing.find((one) => one.has(idOf(limb))), idOf(other)];
        if (!puppet || hitter === undefined) return [];
        const momentum =
          sync.world.massOf(other) * length(stateAt(this.#before, slotOf(other)).velocity);
        return momentum > LEAST_KNOCK * puppet.mass ? { puppet, hitter } : [];
      }),
    );
    this.#takeBack(hits.map(({ hitter }) => hitter));
    for (const { puppet } of hits) if (puppet.isHeld) puppet.goLimp();
  }

  /** Call it before a poke, which would do nothing to limbs that are held. */
  beforePoke(poke: Poke): void {
    for (const puppet of this.#held())
      if (puppet.settings.limpWhenHit && isStruckBy(poke, puppet)) puppet.goLimp();
  }

  /** Of a field that goes off in this tick. */
  #isInBlast({ position }: Puppet): boolean {
    const { document, settings } = this.sync;
    return groupsWithVolumes(document)
      .filter(isField)
      .filter(
        ({ field }) =>
          field.type === 'blast' && blastTick(field, settings.timestep) === this.tick(),
      )
      .some((group) => reachIn(group.field.volume, carry(invertPose(group), position)) <= 1);
  }

  #held(): Puppet[] {
    const { sync } = this;
    const { document } = sync;
    if (this.#known.document !== document)
      this.#known = {
        document,
        puppets: rigsOf(document).ragdolls.map((root) => new Puppet(sync, root)),
      };
    return this.#known.puppets.filter(({ isHeld }) => isHeld);
  }

  /**
   * A held limb stops whatever hits it, as a wall would. So that gets its velocity back, with all that
   * is joined to it, and in the next step it meets the limp ragdoll with their true masses.
   */
  #takeBack(hitters: readonly Id[]): void {
    const { sync } = this;
    const all = new Set(hitters);
    for (const id of all) {
      const body = sync.handleOf(id);
      if (sync.world.massOf(body) === 0) continue;
      const { velocity, angularVelocity } = stateAt(this.#before, slotOf(body));
      sync.world.setVelocity(body, velocity, angularVelocity);
      for (const { a, b = a } of sync.joints.of(id)) all.add(a).add(b);
    }
  }
}
