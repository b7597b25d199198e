// The rigs that a document has.
import { byId, type SceneDocument } from '../document';
import { type Chassis, isChassis } from './vehicle';

export interface Rigs {
  vehicles: Chassis[];
}

const NONE: Rigs = { vehicles: [] };
const known = new WeakMap<SceneDocument['entities'], Rigs>();

function search(entities: SceneDocument['entities']): Rigs {
  const rigs: Rigs = { vehicles: [] };
  entities.forEach((entity) => {
    if (entity.kind === 'body' && isChassis(entity)) rigs.vehicles.push(entity);
  });
  rigs.vehicles.sort(byId);
  return rigs;
}

/** Each by its main body, in the order of their ids. */
export function rigsOf({ entities, joints }: SceneDocument): Rigs {
  // Every rig has joints, so a large pile is spared the search after each edit.
  if (joints.size === 0) return NONE;
  const rigs = known.get(entities) ?? search(entities);
  known.set(entities, rigs);
  return rigs;
}
