// The step has resolved a collision as if nothing could break: a truck stands still before a wall.
// Giving every body in that collision the same share of its velocity back keeps their momentum, and
// lets the next step resolve it again, with the pieces.
import { endsOf } from '../../../../core/document/document';
import { carry } from '../../../../core/document/move';
import { add, length, lerp, scale, subtract, type Vec3 } from '../../../../core/math/vectors';
import type { BodyState } from '../../../../core/physics/defs';
import { type BodyId, slotOf } from '../../../../core/physics/ids';
import { STATE_FLOATS, stateAt } from '../../../../core/physics/records';
import { sizeOf } from '../../../world/stepping/traits';
import { bodiesIn } from '../snapshot';
import type { WorldSync } from '../world-sync';

export interface Collision {
  /** Carriers, where they are in clusters. */
  pair: readonly BodyId[];
  /** How much of it to take back, from 0 to 1. */
  share: number;
}

interface Jolt {
  body: BodyId;
  after: BodyState;
  /** As it would move had it met nothing. */
  free: Pick<BodyState, 'velocity' | 'angularVelocity'>;
  /** In N·s. */
  impulse: number;
  centre: Vec3;
  radius: number;
}

/** A body took part if it got this share of the largest impulse of the two that met. */
const PART_TAKEN = 0.01;

function joltsOf(sync: WorldSync, before: Float32Array): Map<BodyId, Jolt> {
  const { world } = sync;
  const [states, { gravity, timestep }] = [world.states(), world.def];
  const jolts = new Map<BodyId, Jolt>();
  for (const { id } of bodiesIn(sync)) {
    const body = world.carrierOf(sync.handleOf(id));
    const slot = slotOf(body);
    if (jolts.has(body) || slot * STATE_FLOATS >= before.length) continue;
    const [def, mass] = [world.defOf(body), world.massOf(body)];
    const [{ velocity, angularVelocity }, after] = [stateAt(before, slot), stateAt(states, slot)];
    if (mass === 0 || length(velocity) + length(after.velocity) === 0) continue;
    const fallen = add(velocity, scale(gravity, def.gravityScale * timestep));
    const { centreOfMass, radius } = sizeOf(def);
    jolts.set(body, {
      ...{ body, after, radius },
      free: { velocity: fallen, angularVelocity },
      impulse: mass * length(subtract(after.velocity, fallen)),
      centre: carry(after, centreOfMass),
    });
  }
  return jolts;
}

const areNear = ({ centre: a, radius }: Jolt, { centre: b, radius: other }: Jolt): boolean =>
  (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 + (a[2] - b[2]) ** 2 <= (radius + other) ** 2;

function jointedTo(sync: WorldSync): Map<BodyId, BodyId[]> {
  const partners = new Map<BodyId, BodyId[]>();
  for (const joint of sync.joints.all.values()) {
    const ends = endsOf(joint).map((id) => sync.world.carrierOf(sync.handleOf(id)));
    for (const end of ends) partners.set(end, [...(partners.get(end) ?? []), ...ends]);
  }
  return partners;
}

/** `before` has the states before the step. A body in several collisions goes with the first. */
export function rewind(
  sync: WorldSync,
  before: Float32Array,
  collisions: readonly Collision[],
): void {
  const [left, partners] = [joltsOf(sync, before), jointedTo(sync)];
  for (const { pair, share } of collisions) {
    const first = pair.flatMap((body) => left.get(body) ?? []);
    if (first.length === 0) continue;
    const least = PART_TAKEN * Math.max(...first.map(({ impulse }) => impulse));
    const candidates = new Set([...left.values()].filter(({ impulse }) => impulse >= least));
    const involved = new Set(first);
    // A set's iterator reaches what is added on the way.
    for (const jolt of involved) {
      const { body, after, free } = jolt;
      left.delete(body);
      for (const other of candidates) {
        if (!areNear(jolt, other)) continue;
        candidates.delete(other);
        involved.add(other);
      }
      for (const other of partners.get(body)?.flatMap((end) => left.get(end) ?? []) ?? [])
        involved.add(other);
      sync.world.setVelocity(
        body,
        lerp(after.velocity, free.velocity, share),
        lerp(after.angularVelocity, free.angularVelocity, share),
      );
    }
  }
}
