// The bonds that bodies start with, and what an edit in mid-run does to them.
import type { Body } from '../../../../core/document/document';
import { sameData } from '../../../../core/collections/same-data';
import type { LiveBody } from '../snapshot';
import type { WorldSync } from '../world-sync';
import { glue } from './glue';
import { canShatter, pieceOf, scatter } from './shatter';

/** For bodies that are on their own. The breakable ones are cut now, so that no tick has to. */
export function bond(sync: WorldSync, bodies: readonly LiveBody[]): void {
  for (const body of bodies) {
    const { fracture } = body.def;
    if (fracture && canShatter(sync, body) && fracture.remnants)
      scatter(sync, body, fracture.remnants);
  }
  glue(
    sync,
    bodies.filter(({ id, def }) => def.glue && sync.has(id)),
  );
}

function bondsOf(def: Body): unknown {
  const { shape, colliders, position, rotation, motion, keyframes, release, fracture, glue } = def;
  const cut = fracture && { ...fracture, strength: undefined, color: undefined };
  return [
    shape,
    colliders,
    position,
    rotation,
    motion,
    keyframes,
    release,
    cut,
    glue?.set,
    glue?.ground,
  ];
}

/** Whether an edit leaves a body's bonds as they are, broken or not. */
export const keepsBonds = (old: Body | undefined, next: Body): boolean =>
  old !== undefined &&
  (!(old.glue ?? old.fracture ?? next.glue ?? next.fracture) ||
    sameData(bondsOf(old), bondsOf(next)));

/** Gives the pieces of a body its new name, colour or material. */
export function updatePieces(sync: WorldSync, whole: LiveBody): void {
  for (const { id, piece } of sync.piecesOf(whole.id))
    if (piece) sync.put(pieceOf(sync, whole, piece.index, id));
}
