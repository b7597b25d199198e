import type { SceneData } from '../../document/schema';
import { checkColliders, checkScene } from '../../document/check-scene';
import type { ReadSideFile } from '../files/file-store';
import { parseJson } from '../files/json';
import { checkFileSize, MAX_SCENE_MB } from '../../document/limits';
import { fileFields, filesNamedBy, loadAssets, type LoadedAssets } from './load-assets';
import { loadColliders, loadCuts } from './load-colliders';
import { decodeText } from '../files/text';
import type { Tools } from '../files/tools';
import { solidShapesOf } from '../../document/body-shapes';

export { checkColliders, checkScene, filesNamedBy, loadAssets };
export type { LoadedAssets, ReadSideFile, Tools };

export interface LoadedScene extends LoadedAssets {
  scene: SceneData;
  /** Whether it is from a glTF file that says itself what moves. */
  hasPhysics?: boolean;
  /** What could not be taken over from a model file. */
  warnings?: string[];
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
  await loadColliders(scene.bodies.flatMap(solidShapesOf), loaded.assets, tools);
  checkColliders(scene, loaded.assets);
  await loadCuts(scene.bodies, loaded.assets, tools);
  return { scene, ...loaded };
}
