import type { GLTF } from '@gltf-transform/core';

const LISTS = [
  ...['accessors', 'bufferViews', 'images', 'samplers'],
  ...['textures', 'materials', 'meshes', 'skins', 'nodes'],
] as const;
type List = (typeof LISTS)[number];
type Lists = Partial<Record<string, unknown[]>>;

/** The list that the numbers under each key point into, in what Tumble writes. */
const REFERENCES: Partial<Record<string, List>> = {
  attributes: 'accessors',
  indices: 'accessors',
  bufferView: 'bufferViews',
  source: 'images',
  sampler: 'samplers',
  index: 'textures',
  material: 'materials',
  mesh: 'meshes',
  children: 'nodes',
  skin: 'skins',
  joints: 'nodes',
  inverseBindMatrices: 'accessors',
};

/** Adds the lists of a scene that Tumble wrote, whose data starts at `byteOffset` of `target`'s. */
export function mergeJson(target: GLTF.IGLTF, added: GLTF.IGLTF, byteOffset: number): void {
  const [into, from] = [target, added] as unknown as Lists[];
  const counts = new Map(LISTS.map((list) => [list, into[list]?.length ?? 0]));
  function renumbered(value: unknown, list?: List): unknown {
    if (typeof value === 'number') return list ? value + (counts.get(list) ?? 0) : value;
    if (typeof value !== 'object' || value === null) return value;
    if (Array.isArray(value)) return value.map((item) => renumbered(item, list));
    const fields = Object.entries(value);
    return Object.fromEntries(
      fields.map(([key, field]) => [key, renumbered(field, list ?? REFERENCES[key])]),
    );
  }
  for (const list of LISTS) {
    if (from[list]) into[list] = [...(into[list] ?? []), ...(renumbered(from[list]) as unknown[])];
  }
  for (const view of target.bufferViews?.slice(counts.get('bufferViews')) ?? [])
    view.byteOffset = (view.byteOffset ?? 0) + byteOffset;
  for (const key of ['extensionsUsed', 'extensionsRequired'] as const)
    if (added[key]) target[key] = [...new Set([...(target[key] ?? []), ...added[key]])];
}
