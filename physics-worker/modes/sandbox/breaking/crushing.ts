// No engine reports a contact between a driven body and a fixed one, so those are found here. Nothing
// stops a driven body, so what it runs into gives way at any speed.
import type { Id } from '../../../../core/document/document';
import { carry } from '../../../../core/document/move';
import { touchingAny } from '../../../../core/geometry/touching';
import {
  add,
  invertRotation,
  length,
  rotate,
  scale,
  subtract,
  vec3At,
} from '../../../../core/math/vectors';
import { slotOf } from '../../../../core/physics/ids';
import { STATE_FLOATS } from '../../../../core/physics/records';
import { groupBy } from '../../../../core/collections/group-by';
import { sizeOf } from '../../../world/stepping/traits';
import { bodiesIn, motionOf } from '../snapshot';
import type { WorldSync } from '../world-sync';
import { type Breakable, type PlacedUnit, unitsOf } from './break-apart';
import { isFixed } from './cluster-sync';
import { placed } from './glue';

type Crush = [Breakable, Map<PlacedUnit, number>];

/** What the driven bodies will have run into by the next tick, with the shock that each unit gets. */
export function crushed(sync: WorldSync): Crush[] {
  const { world, clusters } = sync;
  const bodies = bodiesIn(sync);
  const rams = bodies.filter((body) => motionOf(body) === 'kinematic');
  if (rams.length === 0) return [];
  const fixed = [
    ...clusters.all.filter(isFixed).flatMap(({ members }) => members),
    ...bodies.filter(({ def }) => def.fracture && def.motion === 'static').map(({ id }) => id),
  ].map((id) => ({ id, handle: sync.handleOf(id) }));
  if (fixed.length === 0) return [];
  const states = world.states();

  return rams.flatMap(({ id }) => {
    const handle = sync.handleOf(id);
    const [{ velocity, angularVelocity }, size] = [
      world.stateOf(handle),
      sizeOf(world.defOf(handle)),
    ];
    if (length(velocity) + length(angularVelocity) === 0) return [];
    const now = placed(world, handle);
    const ram = { ...now, position: add(now.position, scale(velocity, world.def.timestep)) };
    const [middle, toRam] = [carry(ram, size.boxCentre), invertRotation(ram.rotation)];
    const near = fixed.filter((other) => {
      const { boxCentre, halfExtents } = sizeOf(world.defOf(other.handle));
      const place = vec3At(states, slotOf(other.handle) * STATE_FLOATS);
      const reach = length(boxCentre) + length(halfExtents);
      return rotate(subtract(place, middle), toRam).every(
        (part, k) => Math.abs(part) < size.halfExtents[k] + reach,
      );
    });
    if (near.length === 0) return [];
    const entered = touchingAny(
      near.map((other) => placed(world, other.handle)),
      [ram],
      { mustOverlap: true },
    );
    const ids = [...entered].map((place): Id => near[place].id);
    const speed = length(velocity) + (length(angularVelocity) * size.radius) / 2;

    return [...groupBy(ids, (one) => clusters.of(one) ?? sync.body(one))].map(
      ([target, own]): Crush => {
        const units = unitsOf(sync, target);
        const fromRam = ({ centre }: PlacedUnit): number => length(subtract(centre, middle));
        // Of a body that is whole, the nearest piece. The others follow as it reaches them.
        const struck =
          'members' in target
            ? units.filter(({ place }) => own.includes(target.members[place]))
            : units.toSorted((a, b) => fromRam(a) - fromRam(b)).slice(0, 1);
        return [target, new Map(struck.map((unit) => [unit, speed]))];
      },
    );
  });
}
