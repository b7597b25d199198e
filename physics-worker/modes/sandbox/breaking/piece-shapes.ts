import type { ModelShape } from '../../../../core/contracts/sandbox/messages';
import type { Asset, Model } from '../../../../core/document/assets';
import {
  paintedOf,
  pieceModel,
  piecePalette,
} from '../../../../core/document/breaking/piece-models';
import type { BodyPiece } from '../../../../core/document/breaking/pieces';
import type { Body } from '../../../../core/document/document';
import type { ColliderCache } from '../collider-cache';

/** For writers, which know only shapes: gives each piece one, whose model it adds to `assets`. */
export function pieceShapes(
  colliders: ColliderCache,
  assets: Map<string, Asset>,
): (whole: Body, index: number) => ModelShape {
  const sets = new Map<BodyPiece[], Map<string, { name: string; palette: Model }>>();
  return (whole, index) => {
    const [pieces, painted] = [colliders.piecesOf(whole), paintedOf(whole)];
    const known = sets.get(pieces) ?? new Map<string, { name: string; palette: Model }>();
    const key = [painted.color, painted.fracture?.color].join();
    const set = known.get(key) ?? {
      name: `#pieces=${assets.size}`,
      palette: piecePalette(painted, assets),
    };
    sets.set(pieces, known.set(key, set));
    const file = `${set.name}/${index}`;
    if (!assets.has(file)) assets.set(file, pieceModel(set.palette, painted, pieces[index]));
    return { type: 'model', file, collider: 'hull', scale: 1, up: 'y' };
  };
}
