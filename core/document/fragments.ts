// A fragment of a model file is an asset of its own, with a name such as `room.glb#mesh=3`.

/**
 * A `mesh` is in its own space, and is shared. The others have their node's scale in them: what a
 * `node` draws, or the mesh of its `collider` or `trigger`. An `object` is of an OBJ file.
 */
const KINDS = ['mesh', 'node', 'collider', 'trigger', 'object'] as const;

export interface Fragment {
  kind: (typeof KINDS)[number];
  index: number;
}

const FRAGMENT = new RegExp(`#(${KINDS.join('|')})=(\\d+)$`);

export const fragmentName = (file: string, { kind, index }: Fragment): string =>
  `${file}#${kind}=${index}`;

export function splitFragment(name: string): { file: string; fragment?: Fragment } {
  const found = FRAGMENT.exec(name);
  if (!found) return { file: name };
  const fragment = { kind: found[1] as Fragment['kind'], index: Number(found[2]) };
  return { file: name.slice(0, found.index), fragment };
}
