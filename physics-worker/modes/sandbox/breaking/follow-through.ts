// A contact moves only the brick that it is on. The shock that loosened the others carries them along,
// so they all get their shares of the striker's momentum at once.
import { sumOf } from '../../../../core/math/statistics';
import { dot, scale, subtract, type Vec3 } from '../../../../core/math/vectors';
import type { BodyId } from '../../../../core/physics/ids';
import type { World } from '../../../world/world';
import { inertMassOf } from './blows';
import type { Unit } from './damage';

/** The nearest unit leaves this many times as fast as the striker follows. */
const LEAD = 1.2;

/** Slows the striker, and gives the change of velocity that each unit is to get. `way` leads from it into them. */
export function followThrough<T extends Unit>(
  world: World,
  [struck, striker]: readonly BodyId[],
  way: Vec3,
  shocks: ReadonlyMap<T, number>,
): Map<T, Vec3> {
  const closing = dot(
    subtract(world.stateOf(striker).velocity, world.stateOf(struck).velocity),
    way,
  );
  if (closing <= 0) return new Map();
  const worst = Math.max(...shocks.values());
  const shares = [...shocks].map(
    ([unit, shock]) => [unit, LEAD * Math.sqrt(shock / worst)] as const,
  );
  const moved = sumOf(shares, ([{ mass }, share]) => mass * share);
  const speed = closing / (1 + moved / inertMassOf(world, striker));
  world.applyImpulse(striker, scale(way, -moved * speed));
  return new Map(shares.map(([unit, share]) => [unit, scale(way, share * speed)]));
}
