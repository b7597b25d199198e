// The rigs that a document has.
import { memoized } from '../../collections/cached';
import { bodyOf, byId, type Id, type SceneDocument } from '../document';
import { isRagdoll, type Ragdoll } from './ragdoll';
import { isRope, type Rope } from './rope';
import { type Chassis, isChassis } from './vehicle';

export interface Rigs {
  vehicles: Chassis[];
  ragdolls: Ragdoll[];
  ropes: Rope[];
}

const NONE: Rigs = { vehicles: [], ragdolls: [], ropes: [] };
const rigsAmong = memoized(search);

function search(entities: SceneDocument['entities']): Rigs {
  const bodies = [...entities.values()]
    .filter((entity) => entity.kind === 'body')
    .filter(({ vehicle, ragdoll, rope }) => vehicle ?? ragdoll ?? rope)
    .sort(byId);
  return {
    vehicles: bodies.filter(isChassis),
    ragdolls: bodies.filter(isRagdoll),
    ropes: bodies.filter(isRope),
  };
}

/** Each by its main body, in the order of their ids. */
export function rigsOf({ entities, joints }: SceneDocument): Rigs {
  // Every rig has joints, so a large pile is spared the search after each edit.
  return joints.size === 0 ? NONE : rigsAmong(entities);
}

/** The main body of the ragdoll or the rope that a body is a part of. Its other parts are its children. */
export function mainBodyOf(document: SceneDocument, id: Id): Ragdoll | Rope | undefined {
  const body = bodyOf(document, id);
  return [body, bodyOf(document, body?.parent ?? -1)].find((one) => isRagdoll(one) || isRope(one));
}

/** What a click on a body selects: a ragdoll or a rope is taken whole, with its group if it has one to itself. */
export function wholeOf(document: SceneDocument, id: Id): Id {
  const main = mainBodyOf(document, id);
  if (main?.parent === undefined) return main?.id ?? id;
  const isOwn = !bodyOf(document, main.parent) && document.dependents.get(main.parent)?.size === 1;
  return isOwn ? main.parent : main.id;
}

/** That of its group, or else its own. */
export const rigName = (document: SceneDocument, id: Id): string =>
  document.entities.get(wholeOf(document, id))?.name ?? '';
