// Between a document and the flat lists of its file, in which items refer to each other by name.
import type { Assets } from './assets';
import { applyChange } from './change';
import { byId, emptyDocument, type Id, type Item, type SceneDocument } from './document';
import { InputError } from './input-error';
import { atFirstKey } from './keyframes';
import type { SceneData } from './schema';

/** An item without an id has the one after its predecessor's. So has one whose id is taken. */
function idsOf(items: readonly { id?: Id }[]): Id[] {
  const claims = new Map<Id | undefined, number>();
  items.forEach(({ id }, i) => claims.has(id) || claims.set(id, i));
  let last = -1;
  return items.map(({ id }, i) => {
    if (id !== undefined && claims.get(id) === i) return (last = id);
    while (claims.has(++last));
    claims.set(last, i);
    return last;
  });
}

/** Bodies, joints and groups, in that order and each in the file's. */
export function itemsIn({ bodies, joints, groups = [] }: SceneData): Item[] {
  const all = [...bodies, ...joints, ...groups];
  const ids = idsOf(all);
  const firstGroup = bodies.length + joints.length;
  const named = new Map([
    ...groups.map(({ name }, i) => [name, ids[firstGroup + i]] as const),
    ...bodies.map(({ name }, i) => [name, ids[i]] as const),
  ]);
  function find(place: string, name: string, what = 'body'): Id {
    const id = named.get(name);
    if (id === undefined) throw new InputError(`${place}: no ${what} is named "${name}"`);
    return id;
  }
  const parentOf = (place: string, name: string | undefined): { parent?: Id } =>
    name === undefined ? {} : { parent: find(`${place}.parent`, name, 'body or group') };

  return [
    ...bodies.map(({ parent, ...body }, i): Item => ({
      kind: 'body',
      ...atFirstKey(body),
      id: ids[i],
      ...parentOf(`bodies[${i}]`, parent),
    })),
    ...joints.map(({ a, b, ...joint }, i): Item => ({
      kind: 'joint',
      ...joint,
      id: ids[bodies.length + i],
      a: find(`joints[${i}].a`, a),
      ...(b !== undefined && { b: find(`joints[${i}].b`, b) }),
    })),
    ...groups.map(({ parent, ...group }, i): Item => ({
      kind: 'group',
      ...group,
      id: ids[firstGroup + i],
      ...parentOf(`groups[${i}]`, parent),
    })),
  ];
}

/** Of a scene that the reader has checked, or that `toSceneData` gave. */
export function toDocument(
  scene: SceneData,
  assets: Assets = new Map(),
  items = itemsIn(scene),
): SceneDocument {
  const settings: Partial<SceneData> = { ...scene };
  delete settings.groups;
  delete settings.bodies;
  delete settings.joints;
  return applyChange(emptyDocument(settings as SceneData, assets), { put: items, remove: [] });
}

/** Ids are given only where the order does not imply them. */
export function toSceneData({ settings, entities, joints }: SceneDocument): SceneData {
  const sorted = [...entities.values(), ...joints.values()].sort(byId);
  let last = -1;
  function listOf<T>(wanted: Item['kind']): T[] {
    return sorted
      .filter(({ kind }) => kind === wanted)
      .map((item) => {
        const { id, ...fields }: Partial<Item> & Pick<Item, 'id'> = item;
        const written: Record<string, unknown> = id === last + 1 ? fields : { id, ...fields };
        last = id;
        delete written.kind;
        for (const key of ['parent', 'a', 'b'])
          if (key in written) written[key] = entities.get(written[key] as Id)?.name;
        return written as T;
      });
  }
  const scene: SceneData = { ...settings, bodies: listOf('body'), joints: listOf('joint') };
  const groups: SceneData['groups'] = listOf('group');
  return groups.length > 0 ? { ...scene, groups } : scene;
}
