// A piece of a model file is an asset of its own, with a name such as `room.glb#mesh=3`.

/**
 * A `mesh` is in its own space, and is shared. The others have their node's scale in them: what a
 * `node` draws, or the mesh of its `collider` or `trigger`. An `object` is of an OBJ file.
 */
export const PIECE_KINDS = ['mesh', 'node', 'collider', 'trigger', 'object'] as const;

export interface Piece {
  kind: (typeof PIECE_KINDS)[number];
  index: number;
}

const FRAGMENT = new RegExp(`#(${PIECE_KINDS.join('|')})=(\\d+)$`);

export const pieceName = (file: string, { kind, index }: Piece): string =>
  `${file}#${kind}=${index}`;

export function splitPiece(name: string): { file: string; piece?: Piece } {
  const found = FRAGMENT.exec(name);
  if (!found) return { file: name };
  const piece = { kind: found[1] as Piece['kind'], index: Number(found[2]) };
  return { file: name.slice(0, found.index), piece };
}
