import type { Assets, Heightmap, Model } from '../../document/assets';
import type { SceneDocument } from '../../document/schema';
import { checkScene } from '../../document/check-scene';
import { heightmapTerrain, modelShape, modelTerrain } from '../../document/colliders';
import type { ReadSideFile } from '../files/file-store';
import { InputError, within } from '../../document/input-error';
import { parseJson } from '../files/json';
import { checkFileSize, MAX_SCENE_MB } from '../../document/limits';
import { fileFields, filesNamedBy, loadAssets, type LoadedAssets } from './load-assets';
import { decodeText } from '../files/text';
import type { Tools } from '../files/tools';

export { checkScene, filesNamedBy, loadAssets };
export type { LoadedAssets, ReadSideFile, Tools };

export interface LoadedScene extends LoadedAssets {
  scene: SceneDocument;
}

function modelNamed(file: string, assets: Assets): Model {
  const asset = assets.get(file);
  if (asset?.type === 'model') return asset;
  throw new InputError('it is a height map, but a model (.glb, .gltf, .obj, .stl) is needed here');
}

function heightmapNamed(file: string, assets: Assets): Heightmap {
  const asset = assets.get(file);
  if (asset?.type === 'heightmap') return asset;
  throw new InputError('it is a model, but a height map (.png) is needed here');
}

/** Builds every collider that comes from a file, so that a fault is told with its field. */
export function checkColliders({ terrain, bodies }: SceneDocument, assets: Assets): void {
  if (terrain && 'file' in terrain) {
    within(`terrain.file: ${terrain.file}`, () =>
      terrain.type === 'mesh'
        ? modelTerrain(modelNamed(terrain.file, assets), terrain)
        : heightmapTerrain(heightmapNamed(terrain.file, assets), terrain.size),
    );
  }
  bodies.forEach(({ shape }, i) => {
    if (shape.type !== 'model') return;
    within(`bodies[${i}].shape.file: ${shape.file}`, () =>
      modelShape(modelNamed(shape.file, assets), shape, shape.collider),
    );
  });
}

/** Reads a scene and the files it names. A fault throws an InputError with field and reason. */
export async function readScene(
  bytes: Uint8Array,
  readSideFile: ReadSideFile,
  tools: Tools,
): Promise<LoadedScene> {
  checkFileSize(bytes.length, MAX_SCENE_MB);
  tools.onProgress?.(0, 'Reading the scene');
  const { scene, embedded } = checkScene(parseJson(decodeText(bytes)));
  const fields = fileFields(scene);
  const placeOf = (file: string): string => [fields.get(file), file].join(': ');
  const loaded = await loadAssets([...fields.keys()], embedded, readSideFile, tools, placeOf);
  tools.onProgress?.(fields.size / (fields.size + 1), 'Building colliders');
  checkColliders(scene, loaded.assets);
  return { scene, ...loaded };
}
