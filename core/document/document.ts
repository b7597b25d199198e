// The scene document: plain, immutable data. Its maps are persistent, so a changed copy shares all
// that did not change, and an edit costs the same in a large scene as in a small one.
import { Map, type Set } from 'immutable';
import type { Assets } from './assets';
import type { SceneBody, SceneData, SceneGroup, SceneJoint } from './schema';

/** Of an entity or a joint. It outlasts renaming, undo and saving. */
export type Id = number;

export interface Body extends Omit<SceneBody, 'id' | 'parent'> {
  kind: 'body';
  id: Id;
  parent?: Id;
}

export interface Group extends Omit<SceneGroup, 'id' | 'parent'> {
  kind: 'group';
  id: Id;
  parent?: Id;
}

/** In world space, with its bodies where they start. Without `b`, it holds `a` to the world. */
export interface Joint extends Omit<SceneJoint, 'id' | 'a' | 'b'> {
  kind: 'joint';
  id: Id;
  a: Id;
  b?: Id;
}

export type Entity = Body | Group;
export type Item = Entity | Joint;
export type SceneSettings = Omit<SceneData, 'groups' | 'bodies' | 'joints'>;

export interface SceneDocument {
  readonly settings: SceneSettings;
  readonly entities: Map<Id, Entity>;
  readonly joints: Map<Id, Joint>;
  /** Every model and height map that it has had, so that undo finds them. */
  readonly assets: Assets;
  /** No item has had this id or a higher one. */
  readonly nextId: Id;
  /** These three follow from the rest. An entity's dependents are its children and its joints. */
  readonly names: Map<string, Id>;
  readonly dependents: Map<Id, Set<Id>>;
  readonly bodyCount: number;
}

export function emptyDocument(settings: SceneSettings, assets: Assets): SceneDocument {
  const indexes = { names: Map<string, Id>(), dependents: Map<Id, Set<Id>>(), bodyCount: 0 };
  return { settings, entities: Map(), joints: Map(), assets, nextId: 0, ...indexes };
}

/** The order of the file, the outliner and the simulation. */
export const byId = (a: { id: Id }, b: { id: Id }): number => a.id - b.id;

export function itemOf({ entities, joints }: SceneDocument, id: Id): Item | undefined {
  return entities.get(id) ?? joints.get(id);
}

export function bodyOf({ entities }: SceneDocument, id: Id): Body | undefined {
  const entity = entities.get(id);
  return entity?.kind === 'body' ? entity : undefined;
}

export function bodiesOf({ entities }: SceneDocument): Body[] {
  return [...entities.values()].filter((entity) => entity.kind === 'body').sort(byId);
}

export const endsOf = ({ a, b }: Pick<Joint, 'a' | 'b'>): Id[] => (b === undefined ? [a] : [a, b]);

function dependentsIn<T extends Item>(items: Map<Id, T>, ids: Set<Id> | undefined): T[] {
  return ids ? [...ids].flatMap((id) => items.get(id) ?? []).sort(byId) : [];
}

export const childrenOf = (document: SceneDocument, id: Id): Entity[] =>
  dependentsIn(document.entities, document.dependents.get(id));

export const jointsOf = (document: SceneDocument, id: Id): Joint[] =>
  dependentsIn(document.joints, document.dependents.get(id));

/** These ids and those of everything under them, each once. */
export function withDescendants(document: SceneDocument, ids: Iterable<Id>): Id[] {
  const all = new globalThis.Set(ids);
  for (const id of all) for (const child of childrenOf(document, id)) all.add(child.id);
  return [...all];
}

/** Whether an entity, or any above it, is hidden or locked. */
export function inherits({ entities }: SceneDocument, id: Id, flag: 'hidden' | 'locked'): boolean {
  let entity = entities.get(id);
  while (entity && !entity[flag]) {
    entity = entity.parent === undefined ? undefined : entities.get(entity.parent);
  }
  return entity !== undefined;
}
