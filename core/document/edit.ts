// The one way to change a document.
import type { z } from 'zod';
import { sameData } from '../collections/same-data';
import type { Assets } from './assets';
import { checkGlue, checkPieceCount, wholeIfRecut } from './breaking/rules';
import { withBodiesRenamed } from './cameras';
import { applyChange, type Change, invert } from './change';
import {
  bodiesOf,
  type Body,
  bodyOf,
  type Group,
  type Id,
  type Item,
  itemOf,
  type Joint,
  type SceneDocument,
  type SceneSettings,
} from './document';
import { FieldChecker, type ITEM_SCHEMAS, settingsSchema } from './fields';
import { InputError, within } from './input-error';
import { atFirstKey, isKeyed, keysAfter } from './keyframes';
import { Namer, plainName } from './names';
import { withAssets } from './prepare-colliders';
import { checkBodyCount, checkEnvironment, checkSolid, checkTerrain, relationsIn } from './rules';
import { validate } from './validate';

type Drafted<T extends Item, Needed extends keyof T> = Partial<T> & Pick<T, 'kind' | Needed>;
type ShapeDraft = z.input<typeof ITEM_SCHEMAS.body>['shape'];

/**
 * A new item. What it leaves out gets its default, and a name that is taken gets a number. Items
 * that refer to each other take their ids from the document's `nextId` on.
 */
export type Draft =
  | (Omit<Drafted<Body, never>, 'shape'> & { shape: ShapeDraft })
  | Drafted<Group, never>
  | Drafted<Joint, 'type' | 'a' | 'anchor'>;

/** Undefined puts a field back to its default. A mass replaces a density, and the other way round. */
export type Update = { id: Id } & Partial<
  Omit<Body, 'kind'> & Omit<Group, 'kind'> & Omit<Joint, 'kind' | 'name'>
>;

/** A transaction: all of it happens, in this order, or none. */
export interface Edit {
  /** Models and height maps that the rest names. */
  assets?: Assets;
  add?: readonly Draft[];
  update?: readonly Update[];
  /** Whatever is under these goes too, and so do their joints. */
  remove?: readonly Id[];
  settings?: Partial<SceneSettings>;
}

export interface Applied {
  document: SceneDocument;
  change: Change;
  inverse: Change;
  /** In the order of `add`. */
  added: Id[];
}

function labelOf(document: SceneDocument, item: Draft | Item): string {
  if (item.name !== undefined || item.kind !== 'joint') return item.name ?? `The new ${item.kind}`;
  return `The joint of ${document.entities.get(item.a)?.name ?? 'a new body'}`;
}

function created(document: SceneDocument, drafts: readonly Draft[]): Item[] {
  const checker = new FieldChecker();
  const namer = new Namer((name) => document.names.has(name));
  const ids = new Set<Id>();
  let nextId = drafts.reduce((next, { id = -1 }) => Math.max(next, id + 1), document.nextId);
  return drafts.map((draft) => {
    const id = draft.id ?? nextId++;
    const name =
      draft.kind === 'joint'
        ? draft.name
        : namer.take(draft.name, draft.kind === 'body' ? plainName(draft.shape) : 'group');
    const named = { ...draft, id, name };
    return within(labelOf(document, named), () => {
      if (ids.has(id) || itemOf(document, id)) throw new InputError('id: it is taken');
      ids.add(id);
      const item = checker.create(named);
      return item.kind === 'body' ? atFirstKey(item) : item;
    });
  });
}

/** Puts the updated items into `items`. One that stays as it was is left out. */
function update(document: SceneDocument, items: Map<Id, Item>, updates: readonly Update[]): void {
  const checker = new FieldChecker();
  for (const given of updates) {
    const { id } = given;
    const item = items.get(id) ?? itemOf(document, id);
    if (!item) throw new InputError('That is no longer in the scene.');
    let fields = given;
    if (given.mass !== undefined) fields = { density: undefined, ...given };
    else if (given.density !== undefined) fields = { ...given, mass: undefined };
    if (item.kind === 'body' && isKeyed(item)) fields = { ...keysAfter(item, given), ...fields };
    const checked = within(labelOf(document, item), () => checker.update(item, fields));
    const next =
      checked.kind === 'body' ? atFirstKey(wholeIfRecut(item as Body, checked)) : checked;
    const differs = (key: string): boolean =>
      !sameData(Reflect.get(item, key), Reflect.get(next, key));
    if (Object.keys(fields).some(differs)) items.set(id, next);
  }
}

function withDependents(document: SceneDocument, ids: readonly Id[]): Set<Id> {
  const all = new Set(ids.filter((id) => itemOf(document, id)));
  for (const id of all) document.dependents.get(id)?.forEach((other) => void all.add(other));
  return all;
}

function settingsAfter({ settings }: SceneDocument, edit: Edit): Pick<Change, 'settings'> {
  if (!edit.settings) return {};
  const checked = validate(settingsSchema, { ...settings, ...edit.settings });
  // Those that stay the same stay the same objects, which is how their readers tell.
  const fields = Object.entries<unknown>(checked).flatMap(([key, value]) => {
    const old: unknown = Reflect.get(settings, key);
    return value === undefined ? [] : [[key, sameData(value, old) ? old : value]];
  });
  const next = Object.fromEntries(fields) as SceneSettings;
  return sameData(next, settings) ? {} : { settings: next };
}

/** Cameras name the bodies that they follow. Undefined if all those names still hold. */
function mendedCameras(before: SceneDocument, after: SceneDocument): SceneSettings['cameras'] {
  const { cameras = [] } = after.settings;
  if (!cameras.some(({ follow }) => follow)) return undefined;
  const rename = (name: string): string | undefined =>
    bodyOf(after, after.names.get(name) ?? before.names.get(name) ?? -1)?.name;
  const holds = cameras.every(({ follow }) => !follow || rename(follow.body) === follow.body);
  return holds ? undefined : withBodiesRenamed(cameras, rename);
}

/** Holds the result of a change to the rules. Throws an InputError that names item and cause. */
function checkChange(after: SceneDocument, { put, settings }: Change): void {
  checkBodyCount(after.bodyCount);
  checkTerrain(settings?.terrain, after.assets);
  checkEnvironment(settings?.environment, after.assets);
  if (put.some((item) => item.kind === 'body' && (item.fracture ?? item.glue))) {
    checkPieceCount(bodiesOf(after));
    checkGlue(bodiesOf(after), after.assets);
  }
  const checkRelations = relationsIn(after);
  for (const item of put) {
    within(labelOf(after, item), () => {
      checkRelations(item);
      if (item.kind === 'body') checkSolid(item, after.assets);
    });
  }
}

/** Throws an InputError that names the item and the cause, if the result would break a rule. */
export function applyEdit(before: SceneDocument, edit: Edit): Applied {
  const assets = edit.assets ? withAssets(before.assets, edit.assets) : before.assets;
  const added = created(before, edit.add ?? []);
  const items = new Map(added.map((item) => [item.id, item]));
  update(before, items, edit.update ?? []);
  const settings = settingsAfter(before, edit);
  const edited = applyChange(
    { ...before, assets },
    { put: [...items.values()], remove: [], ...settings },
  );

  const removed = withDependents(edited, edit.remove ?? []);
  const change = {
    put: [...items.values()].filter(({ id }) => !removed.has(id)),
    remove: [...removed].filter((id) => itemOf(before, id)),
    ...settings,
  };
  const document =
    removed.size > 0 ? applyChange({ ...before, assets, nextId: edited.nextId }, change) : edited;
  checkChange(document, change);
  const cameras = mendedCameras(before, document);
  if (cameras) return applyEdit(before, { ...edit, settings: { ...edit.settings, cameras } });
  return { document, change, inverse: invert(before, change), added: added.map(({ id }) => id) };
}

/** For a change that comes from outside, as a replay's does. */
export function applyCheckedChange(before: SceneDocument, change: Change): SceneDocument {
  const after = applyChange(before, change);
  const reshaped = change.put.filter(({ id, kind }) => (itemOf(before, id)?.kind ?? kind) !== kind);
  if (reshaped.length > 0 || change.remove.some((id) => after.dependents.has(id)))
    throw new InputError('it takes away what something else needs');
  checkChange(after, change);
  return after;
}
