// Groups and parents. Poses are in world space, so none of this moves anything.
import { childrenOf, type Entity, type Id, type SceneDocument } from '../document';
import type { Edit } from '../edit';
import { boundsOfEntities, centreOf } from './extent';
import { entitiesIn, rootsOf } from './scope';
import { tidyVector } from './transform';

/** The parent that all of them have, if there is one. */
export function sharedParent(entities: readonly Entity[]): Id | undefined {
  const parent = entities.at(0)?.parent;
  return entities.every((entity) => entity.parent === parent) ? parent : undefined;
}

/** Without a parent, to the top. */
export function reparentEdit(document: SceneDocument, ids: Iterable<Id>, parent?: Id): Edit {
  return { update: rootsOf(entitiesIn(document, ids)).map(({ id }) => ({ id, parent })) };
}

export function groupEdit(document: SceneDocument, ids: Iterable<Id>): Edit {
  const entities = entitiesIn(document, ids);
  if (entities.length === 0) return {};
  const roots = rootsOf(entities);
  const id = document.nextId;
  const position = tidyVector(centreOf(boundsOfEntities(entities, document.assets)));
  return {
    add: [{ kind: 'group', id, position, parent: sharedParent(roots) }],
    update: roots.map((root) => ({ id: root.id, parent: id })),
  };
}

/** Removes the groups among `ids`, and hands what was in them to the nearest parent that stays. */
export function ungroupEdit(document: SceneDocument, ids: Iterable<Id>): Edit {
  const groups = new Set([...ids].filter((id) => document.entities.get(id)?.kind === 'group'));
  function heirOf(group: Id): Id | undefined {
    let id: Id | undefined = group;
    while (id !== undefined && groups.has(id)) id = document.entities.get(id)?.parent;
    return id;
  }
  const update = [...groups].flatMap((group) =>
    childrenOf(document, group)
      .filter(({ id }) => !groups.has(id))
      .map(({ id }) => ({ id, parent: heirOf(group) })),
  );
  return { update, remove: [...groups] };
}
