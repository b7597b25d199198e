// Takes in a new version of a model file as a three-way merge: what the file has changed comes in,
// and what has been set here stays.
import { groupBy } from '../../collections/group-by';
import { sameData } from '../../collections/same-data';
import type { Pose } from '../../math/vectors';
import { type Body, byId, type Entity, type Id, type Joint, type SceneDocument } from '../document';
import type { Draft, Edit, Update } from '../edit';
import { moveEdit } from '../move';
import { Namer } from '../names';

/** A model file as it opens by itself. */
export interface Version {
  file: string;
  document: SceneDocument;
}

/** By node: its names from the top down, and by its name alone where no other has that. */
function addressesOf({ document }: Version): Map<Entity, string[]> {
  const asset = [...document.assets.values()].at(0);
  const nodes = asset?.type === 'model' ? asset.original?.json.nodes : undefined;
  // An entity's own name may have been numbered, and that number may be another in the next version.
  const nameOf = ({ name, source }: Entity): string =>
    nodes && source ? (nodes[source.node].name ?? '') : name;
  const entities = [...document.entities.values()].sort(byId);
  const namesakes = groupBy(entities, nameOf);
  const counts = new Map<string, number>();
  return new Map(
    entities.map((entity) => {
      const names = [];
      for (let at: Entity | undefined = entity; at; at = document.entities.get(at.parent ?? NaN))
        names.push(nameOf(at));
      const path = JSON.stringify([entity.kind, ...names]);
      counts.set(path, (counts.get(path) ?? 0) + 1);
      const isUnique = names[0] !== '' && namesakes.get(names[0])?.length === 1;
      return [
        entity,
        [`${path}${counts.get(path)}`, ...(isUnique ? [entity.kind + names[0]] : [])],
      ];
    }),
  );
}

/** From each old entity to its new version: by path, or else by name, as after a change of parent. */
function match(old: Version, fresh: Version): Map<Entity, Entity> {
  const [before, after] = [addressesOf(old), addressesOf(fresh)];
  const pairs = new Map<Entity, Entity>();
  for (const way of [0, 1]) {
    const taken = new Set(pairs.values());
    const free = new Map(
      [...after].filter(([each]) => !taken.has(each)).map(([each, at]) => [at.at(way), each]),
    );
    for (const [entity, addresses] of before) {
      const next = addresses.length > way && !pairs.has(entity) && free.get(addresses[way]);
      if (next) pairs.set(entity, next);
    }
  }
  return pairs;
}

/** The new mesh, with the collider and the resizing that were chosen for the old one. */
function mergedShape(mine: Body['shape'], old: Body['shape'], fresh: Body['shape']): Body['shape'] {
  if (mine.type !== 'model' || old.type !== 'model' || fresh.type !== 'model')
    return sameData(mine, old) ? fresh : mine;
  const { collider, quality } =
    mine.collider === old.collider && mine.quality === old.quality ? fresh : mine;
  return {
    ...fresh,
    collider,
    quality,
    up: mine.up,
    scale: fresh.scale * (mine.scale / old.scale),
  };
}

const MERGED_APART = new Set([
  'id',
  'kind',
  'name',
  'parent',
  'source',
  'shape',
  'position',
  'rotation',
]);

function mergedFields(mine: Entity, old: Entity, fresh: Entity): Partial<Update> {
  const at = (entity: Entity, key: string): unknown => Reflect.get(entity, key);
  const keys = Object.keys({ ...old, ...fresh }).filter(
    (key) =>
      !MERGED_APART.has(key) &&
      sameData(at(mine, key), at(old, key)) &&
      !sameData(at(old, key), at(fresh, key)),
  );
  const areBodies = mine.kind === 'body' && old.kind === 'body' && fresh.kind === 'body';
  return {
    ...Object.fromEntries(keys.map((key) => [key, at(fresh, key)])),
    ...(areBodies && { shape: mergedShape(mine.shape, old.shape, fresh.shape) }),
    source: fresh.source,
  };
}

/** The file's own joints between two bodies are replaced, if the file has changed them. */
function jointsEdit(
  document: SceneDocument,
  versions: [SceneDocument, ReadonlyMap<Id, Id>][],
): { add: Draft[]; remove: Id[] } {
  const keyOf = ({ a, b, name }: Pick<Joint, 'a' | 'b' | 'name'>): string =>
    JSON.stringify([a, b, name]);
  const [old, fresh] = versions.map(([{ joints }, ids]) => {
    const here = [...joints.values()].sort(byId).flatMap((joint) => {
      const [a, b] = [ids.get(joint.a), ids.get(joint.b ?? NaN)];
      const isWhole = a !== undefined && (b !== undefined || joint.b === undefined);
      return isWhole ? { ...joint, id: undefined, a, b } : [];
    });
    return groupBy(here, keyOf);
  });
  const differs = (key: string): boolean => !sameData(old.get(key), fresh.get(key));
  return {
    add: [...fresh].flatMap(([key, joints]) => (differs(key) ? joints : [])),
    remove: [...document.joints.values()]
      .filter((joint) => old.has(keyOf(joint)) && differs(keyOf(joint)))
      .map(({ id }) => id),
  };
}

export function reloadEdit(document: SceneDocument, old: Version, fresh: Version): Edit {
  const pairs = match(old, fresh);
  const oldByNode = new Map(
    [...old.document.entities.values()].map((each) => [each.source?.node, each]),
  );
  /** From ids in each version to those in the document. A copy of an entity is not in them. */
  const [oldIds, freshIds] = [new Map<Id, Id>(), new Map<Id, Id>()];
  const kept: [mine: Entity, old: Entity, fresh: Entity][] = [];
  const gone = new Set<Id | undefined>();
  for (const mine of [...document.entities.values()].sort(byId)) {
    const before = mine.source?.file === old.file ? oldByNode.get(mine.source.node) : undefined;
    if (!before) continue;
    const after = pairs.get(before);
    if (after) kept.push([mine, before, after]);
    else gone.add(mine.id);
    if (oldIds.has(before.id)) continue;
    oldIds.set(before.id, mine.id);
    if (after) freshIds.set(after.id, mine.id);
  }
  const known = new Set(pairs.values());
  const added = [...fresh.document.entities.values()].filter((each) => !known.has(each)).sort(byId);
  added.forEach(({ id }, i) => freshIds.set(id, document.nextId + i));

  const poses = new Map<Id, Pose>();
  const update: Update[] = [...document.entities.values()]
    .filter(({ id, parent }) => gone.has(parent) && !gone.has(id))
    .map(({ id }) => ({ id, parent: undefined }));
  for (const [mine, before, after] of kept) {
    update.push({ id: mine.id, ...mergedFields(mine, before, after) });
    if (oldIds.get(before.id) !== mine.id) continue;
    if (!sameData([before.position, before.rotation], [after.position, after.rotation]))
      poses.set(mine.id, after);
    if (mine.parent === oldIds.get(before.parent ?? NaN))
      update.push({ id: mine.id, parent: freshIds.get(after.parent ?? NaN) });
  }
  // The name of something that goes is free only once the edit is over.
  const namer = new Namer(
    (name) => document.names.has(name) && !gone.has(document.names.get(name)),
  );
  added.forEach(({ name }, i) =>
    update.push({ id: document.nextId + i, name: namer.take(name, name) }),
  );

  const joints = jointsEdit(document, [
    [old.document, oldIds],
    [fresh.document, freshIds],
  ]);
  const drafts = added.map((each, i) => ({
    ...each,
    id: document.nextId + i,
    parent: freshIds.get(each.parent ?? NaN),
  }));
  return {
    assets: fresh.document.assets,
    add: [...drafts, ...joints.add],
    update: [...(moveEdit(document, poses).update ?? []), ...update],
    remove: [...gone, ...joints.remove].filter((id) => id !== undefined),
  };
}
