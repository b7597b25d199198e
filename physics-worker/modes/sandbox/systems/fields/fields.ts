import {
  blastTick,
  type FieldGroup,
  groupsWithVolumes,
  isField,
  reachIn,
  strengthAt,
} from '../../../../../core/document/volumes';
import {
  combineRotations,
  invertRotation,
  length,
  rotate,
  scale,
  subtract,
  type Vec3,
} from '../../../../../core/math/vectors';
import type { System } from '../../../../simulation/system';
import type { World } from '../../../../world/world';
import { breakByBlast } from '../../breaking/break-apart';
import type { WorldSync } from '../../world-sync';
import { FLOWS } from './flows';
import { type Mover, moversIn } from './mover';
import { float } from './water';

function act(world: World, group: FieldGroup, strength: number, body: Mover): void {
  const { type, volume } = group.field;
  if (type === 'water') return float(world, group, strength, body);
  const { timestep } = world.def;
  const toOwn = invertRotation(group.rotation);
  const centre = rotate(subtract(body.centre, group.position), toOwn);
  if (reachIn(volume, centre) > 1) return;
  const rotation = combineRotations(toOwn, body.rotation);
  const velocity = rotate(body.velocity, toOwn);
  const change = FLOWS[type]({ body, centre, rotation, velocity, volume, strength, timestep });
  const impulse = scale(rotate(change, group.rotation), body.mass);
  if (length(impulse) === 0) return;
  if (type === 'blast') world.applyImpulse(body.handle, impulse);
  else world.applyForce(body.handle, scale(impulse, 1 / timestep));
}

function blastSpeedAt(
  { field, position, rotation }: FieldGroup,
  strength: number,
  point: Vec3,
): number {
  const local = rotate(subtract(point, position), invertRotation(rotation));
  return Math.abs(strength) * (1 - reachIn(field.volume, local));
}

/** Wind, attractors, vortices, blasts and water. `tick` gives the one that the world stands at. */
export function fields(sync: WorldSync, tick: () => number): System {
  return {
    beforeStep() {
      const { timestep } = sync.settings;
      let movers: Mover[] | undefined;
      for (const group of groupsWithVolumes(sync.document).filter(isField)) {
        if (group.field.type === 'blast' && blastTick(group.field, timestep) !== tick()) continue;
        const strength = strengthAt(group.field, tick() * timestep);
        // A field that is off lets its bodies sleep.
        if (strength === 0) continue;
        if (group.field.type === 'blast') {
          breakByBlast(sync, (point) => blastSpeedAt(group, strength, point), tick() + 1);
          movers = undefined;
        }
        for (const body of (movers ??= moversIn(sync))) act(sync.world, group, strength, body);
      }
    },
  };
}
