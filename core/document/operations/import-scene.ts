import { NO_ROTATION, rotationAbout, ZERO } from '../../math/vectors';
import type { Assets, Placement } from '../assets';
import type { SceneDocument } from '../document';
import { applyEdit, type Edit } from '../edit';
import { toDocument } from '../scene-data';
import type { SceneData } from '../schema';
import { copy, instantiate } from './clipboard';
import { scaleEdit, translation } from './transform';
import { boundsOfEntities } from './extent';

const Z_UP_TO_Y_UP = rotationAbout([1, 0, 0], -Math.PI / 2);

/** In m. */
const BELOW_GROUND = 0.01;

/** Adds another scene's entities and joints. An empty scene's rain, or a plane in their way, goes. */
export function importSceneEdit(
  document: SceneDocument,
  scene: SceneData,
  assets: Assets,
  { scale, up }: Placement,
): Edit {
  const given = toDocument(scene, assets);
  const ids = [...given.entities.keys()];
  const scaled =
    scale === 1
      ? given
      : applyEdit(given, scaleEdit(given, ids, translation(ZERO), [scale, scale, scale])).document;
  const fragment = { ...copy(scaled, ids), joints: [...scaled.joints.values()] };
  const turn = { position: ZERO, rotation: up === 'z' ? Z_UP_TO_Y_UP : NO_ROTATION };
  const { entities, settings } = document;
  const hasOwnGround = boundsOfEntities(fragment.entities, assets).min[1] < -BELOW_GROUND;
  const givesWay =
    entities.size === 0 && (settings.rain ?? (settings.terrain?.type === 'plane' && hasOwnGround));
  return {
    assets: fragment.assets,
    add: instantiate(fragment, turn, document.nextId, () => undefined),
    ...(givesWay && { settings: { rain: undefined, terrain: undefined, ...given.settings } }),
  };
}
