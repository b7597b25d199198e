import {
  NO_ROTATION,
  type Quat,
  rotate,
  rotationAbout,
  scale as times,
  ZERO,
} from '../../math/vectors';
import type { Assets, Placement } from '../assets';
import { type SceneCamera, UP, withBodiesRenamed, withPlacements } from '../cameras';
import type { SceneDocument } from '../document';
import { applyEdit, type Edit } from '../edit';
import { Namer } from '../names';
import { toDocument } from '../scene-data';
import type { SceneData } from '../schema';
import { copy, instantiate } from './clipboard';
import { scaleEdit, translation } from './transform';
import { boundsOfEntities } from './extent';

const Z_UP_TO_Y_UP = rotationAbout([1, 0, 0], -Math.PI / 2);

/** In m. */
const BELOW_GROUND = 0.01;

/** The document's own, and then those that come in. One whose body gets another name stands still. */
function camerasWith(
  { settings: { cameras = [] }, names }: SceneDocument,
  added: readonly SceneCamera[],
  scale: number,
  turn: Quat,
): SceneCamera[] {
  const namer = new Namer((name) => cameras.some((camera) => camera.name === name));
  const following = withBodiesRenamed(added, (name) => (names.has(name) ? undefined : name));
  const placed = following.map((camera) =>
    withPlacements(
      { ...camera, name: namer.take(camera.name, '') },
      ({ position, target, up }) => ({
        position: rotate(times(position, scale), turn),
        target: rotate(times(target, scale), turn),
        up: turn === NO_ROTATION ? up : rotate(up ?? UP, turn),
      }),
    ),
  );
  return [...cameras, ...placed];
}

/** Adds another scene's entities, joints and cameras. An empty scene's rain, or a plane in their way, goes. */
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
    settings: {
      ...(givesWay && { rain: undefined, terrain: undefined, ...given.settings }),
      ...(scene.cameras && { cameras: camerasWith(document, scene.cameras, scale, turn.rotation) }),
    },
  };
}
