// A model file that the user opens, drops or imports: as a scene, as one model, or both to choose from.
import { basename } from 'node:path';
import type { ModelOffer, Reloaded } from '../../core/contracts/ipc/documents';
import { withFilesRenamed } from '../../core/document/body-shapes';
import { buildHulls } from '../../core/document/colliders';
import { InputError } from '../../core/document/input-error';
import type { OnProgress } from '../../core/formats/files/tools';
import { hasObjects } from '../../core/formats/scene/asset-loader';
import { openModelScene } from '../../core/formats/scene/read-model-scene';
import type { LoadedAssets, LoadedScene } from '../../core/formats/scene/read-scene';
import {
  nodeTools,
  pathsRead,
  readSceneFile,
  readAssetFile,
  readObjectsFile,
  renamerFor,
} from '../../physics-worker/hosts/node/files';

/**
 * How a file has come. One that is handed over by the system is a scene if it can be, and one that
 * is opened if it looks like one. For the rest the user says how it is meant.
 */
export type Intent = 'hand-over' | 'open' | 'import';

/** A model of this many objects or fewer is more likely one prop than a scene. */
const MOST_PARTS_OF_A_PROP = 3;

type ReadModel = (LoadedScene | (LoadedAssets & { offer: ModelOffer })) & { paths: string[] };

const orFault = <T>(reading: Promise<T>): Promise<T | InputError> =>
  reading.catch((error: unknown) => {
    if (error instanceof InputError) return error;
    throw error;
  });

/** With names that no other file in a scene has. */
function forImport(path: string, { scene, assets, files, needs }: LoadedScene): LoadedScene {
  const rename = renamerFor(path, files);
  const renamed = <T>(map: Map<string, T>): Map<string, T> =>
    new Map([...map].map(([key, value]) => [rename(key), value]));
  return {
    scene: {
      ...scene,
      bodies: scene.bodies.map((body) => withFilesRenamed(body, rename)),
      groups: scene.groups?.map((group) => withFilesRenamed(group, rename)),
    },
    assets: renamed(assets),
    files: renamed(files),
    needs: renamed(new Map([...needs].map(([name, used]) => [name, used.map(rename)]))),
  };
}

export async function readModel(
  path: string,
  intent: Intent,
  enginesFolder: string,
  onProgress: OnProgress,
): Promise<ReadModel> {
  const objects = hasObjects(path)
    ? await orFault(readObjectsFile(path, enginesFolder, onProgress))
    : undefined;
  const whole = objects instanceof InputError ? undefined : objects;
  const asScene = whole && { ...whole, paths: pathsRead(path, whole.files) };
  const prefersScene =
    whole !== undefined &&
    (whole.hasPhysics === true || whole.scene.bodies.length > MOST_PARTS_OF_A_PROP);
  if (asScene && (intent === 'hand-over' || (intent === 'open' && prefersScene))) return asScene;

  const one = await orFault(readAssetFile(path, enginesFolder, onProgress));
  // Some cannot be one model, as when they have too many triangles for that, or need their physics.
  if (one instanceof InputError && !whole) throw objects instanceof InputError ? objects : one;
  const parts = whole && forImport(path, whole);
  const offer: ModelOffer = {
    name: basename(path),
    scene: parts?.scene,
    warnings: whole?.warnings ?? [],
    prefersScene,
  };
  const read = {
    offer,
    assets: parts?.assets ?? new Map<string, never>(),
    files: parts?.files ?? new Map<string, never>(),
    needs: parts?.needs ?? new Map<string, never>(),
    paths: asScene?.paths ?? [],
  };
  if (one instanceof InputError) return read;

  const { file, asset, files, needs, paths } = one;
  onProgress(0.5, 'Building colliders');
  if (asset.type === 'model') {
    buildHulls(asset);
    if (objects instanceof InputError)
      asset.warnings.unshift(`It cannot be a scene. ${objects.message.replace(`${path}: `, '')}`);
  }
  return {
    offer: { ...offer, file },
    assets: new Map([...read.assets, [file, asset]]),
    files: new Map([...read.files, ...files]),
    needs: new Map([...read.needs, ...needs]),
    paths: [...read.paths, ...paths],
  };
}

/** A model file as it is at `path` now, and as the scene has it under the name `file`. */
export async function readVersions(
  path: string,
  { file, files }: { file: string; files: LoadedAssets['files'] },
  enginesFolder: string,
  onProgress: OnProgress,
): Promise<LoadedAssets & { versions: Omit<Reloaded, 'kind' | 'delivery'>; paths: string[] }> {
  if (!hasObjects(path)) throw new InputError(`${path}: it must be a .glb, .gltf or .obj file`);
  const read = await readSceneFile(path, enginesFolder, { onProgress });
  const { scene, ...fresh } = forImport(path, read);
  const tools = nodeTools(enginesFolder, onProgress);
  const old = await (await openModelScene(file, filesIn(files), tools)).load();
  const versions = {
    old: { file, scene: old.scene },
    fresh: { file: scene.bodies.at(0)?.source?.file ?? file, scene },
    warnings: read.warnings ?? [],
  };
  const assets = new Map([...old.assets, ...fresh.assets]);
  return { ...fresh, assets, versions, paths: pathsRead(path, read.files) };
}

export const filesIn =
  (files: LoadedAssets['files']) =>
  (file: string): Uint8Array => {
    const bytes = files.get(file);
    if (!bytes) throw new InputError('there is no such file');
    return bytes;
  };
