// What an edit did, as plain data: for undo, for the worker, for the autosave and for replays.
import { Set as PersistentSet } from 'immutable';
import {
  endsOf,
  type Id,
  type Item,
  itemOf,
  type SceneDocument,
  type SceneSettings,
} from './document';

export interface Change {
  /** Items that are new or different, whole. */
  put: readonly Item[];
  remove: readonly Id[];
  /** All of them, if any is different. */
  settings?: SceneSettings;
}

export const isEmpty = ({ put, remove, settings }: Change): boolean =>
  put.length === 0 && remove.length === 0 && !settings;

function ownersOf(item: Item): Id[] {
  if (item.kind === 'joint') return endsOf(item);
  return item.parent === undefined ? [] : [item.parent];
}

/** Whether the indexes say the same of both. */
function isIndexedAlike(a: Item | undefined, b: Item | undefined): boolean {
  if (!a || !b || a.kind !== b.kind) return false;
  if (a.kind === 'joint') return b.kind === 'joint' && a.a === b.a && a.b === b.b;
  return b.kind !== 'joint' && a.name === b.name && a.parent === b.parent;
}

/** Repeats a change that `applyEdit` has made. It checks nothing. */
export function applyChange(document: SceneDocument, change: Change): SceneDocument {
  const entities = document.entities.asMutable();
  const joints = document.joints.asMutable();
  const names = document.names.asMutable();
  const dependents = document.dependents.asMutable();
  let { nextId, bodyCount } = document;

  const reindexed = change.put.filter((item) => !isIndexedAlike(item, itemOf(document, item.id)));
  for (const id of [...change.remove, ...reindexed.map((item) => item.id)]) {
    const old = itemOf(document, id);
    if (!old) continue;
    if (old.kind === 'joint') joints.delete(id);
    else entities.delete(id);
    if (old.kind !== 'joint') names.delete(old.name);
    if (old.kind === 'body') bodyCount--;
    for (const owner of ownersOf(old)) {
      const others = dependents.get(owner)?.delete(id);
      if (others?.size) dependents.set(owner, others);
      else dependents.delete(owner);
    }
  }
  for (const item of reindexed) {
    // A name stays with its first owner, which is how the rules find a second.
    if (item.kind !== 'joint' && !names.has(item.name)) names.set(item.name, item.id);
    if (item.kind === 'body') bodyCount++;
    for (const owner of ownersOf(item))
      dependents.set(owner, (dependents.get(owner) ?? PersistentSet()).add(item.id));
    nextId = Math.max(nextId, item.id + 1);
  }
  for (const item of change.put) {
    if (item.kind === 'joint') joints.set(item.id, item);
    else entities.set(item.id, item);
  }
  return {
    settings: change.settings ?? document.settings,
    entities: entities.asImmutable(),
    joints: joints.asImmutable(),
    assets: document.assets,
    nextId,
    // The same map if the tree is as it was, which is how an outliner tells.
    names: reindexed.length + change.remove.length > 0 ? names.asImmutable() : document.names,
    dependents: dependents.asImmutable(),
    bodyCount,
  };
}

/** The change that makes the items with these ids as they are in `target`. */
function changeTo(target: SceneDocument, ids: Iterable<Id>, hasSettings: boolean): Change {
  const put: Item[] = [];
  const remove: Id[] = [];
  for (const id of ids) {
    const item = itemOf(target, id);
    if (item) put.push(item);
    else remove.push(id);
  }
  return { put, remove, ...(hasSettings && { settings: target.settings }) };
}

const idsIn = ({ put, remove }: Change): Id[] => [...put.map(({ id }) => id), ...remove];

/** What takes back a change of `before`. */
export function invert(before: SceneDocument, change: Change): Change {
  return changeTo(before, idsIn(change), change.settings !== undefined);
}

/** One change that does what these two do in turn. */
export function compose(first: Change, second: Change): Change {
  const later = new Set(idsIn(second));
  const settings = second.settings ?? first.settings;
  return {
    put: [...first.put.filter(({ id }) => !later.has(id)), ...second.put],
    remove: [...first.remove.filter((id) => !later.has(id)), ...second.remove],
    ...(settings && { settings }),
  };
}

/** The change from one document to another. It looks at every item of both. */
export function difference(from: SceneDocument, to: SceneDocument): Change {
  const ids = [from, to].flatMap(({ entities, joints }) => [...entities.keys(), ...joints.keys()]);
  const changed = new Set(ids.filter((id) => itemOf(from, id) !== itemOf(to, id)));
  return changeTo(to, changed, from.settings !== to.settings);
}
