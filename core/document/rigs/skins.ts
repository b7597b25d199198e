import type { SceneDocument } from '../document';
import { isOriginal } from '../volumes';
import { ragdollSkin } from './ragdoll-skin';
import { rigsOf } from './rigs';
import { ropeSkin } from './rope-skin';
import type { Skin } from './skin';

/** Of its ragdolls and its ropes, but for those that an emitter only copies from. */
export function skinsOf(document: SceneDocument): Skin[] {
  const { ragdolls, ropes } = rigsOf(document);
  return [
    ...ragdolls.flatMap((root) => ragdollSkin(document, root) ?? []),
    ...ropes.map((first) => ropeSkin(document, first)),
  ].filter(({ bodies }) => !isOriginal(document, bodies[0].id));
}
