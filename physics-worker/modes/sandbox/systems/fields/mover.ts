import type { Id } from '../../../../../core/document/document';
import type { BodyDef, BodyState } from '../../../../../core/physics/defs';
import type { BodyId } from '../../../../../core/physics/ids';
import { add, rotate, type Vec3 } from '../../../../../core/math/vectors';
import { type Size, sizeOf } from '../../../../world/stepping/traits';
import { stateAt } from '../../snapshot';
import type { WorldSync } from '../../world-sync';

/** A dynamic body as it stands before a step. */
export interface Mover extends BodyState {
  id: Id;
  handle: BodyId;
  def: Readonly<BodyDef>;
  size: Size;
  /** In kg. */
  mass: number;
  /** Its centre of mass, in world space. */
  centre: Vec3;
}

export function moversIn(sync: WorldSync): Mover[] {
  const { world } = sync;
  const states = world.states();
  const movers: Mover[] = [];
  sync.bodies.forEach((body, slot) => {
    if (!body) return;
    const handle = sync.handleOf(body.id);
    const [def, mass] = [world.defOf(handle), world.massOf(handle)];
    if (mass === 0) return;
    const [state, size] = [stateAt(states, slot), sizeOf(def)];
    const centre = add(state.position, rotate(size.centreOfMass, state.rotation));
    movers.push({ ...state, id: body.id, handle, def, size, mass, centre });
  });
  return movers;
}
