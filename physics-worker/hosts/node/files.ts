import { createHash } from 'node:crypto';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, resolve, sep } from 'node:path';
import type { LevelSet } from '../../../core/contracts/breakout/level';
import type { Asset } from '../../../core/document/assets';
import { InputError, within, withinAsync } from '../../../core/document/input-error';
import { readLevelSet } from '../../../core/formats/levels/level-set';
import { checkFileSize, MAX_FILE_MB, MAX_SCENE_MB } from '../../../core/document/limits';
import { normalizePath } from '../../../core/formats/files/paths';
import {
  loadAssets,
  type LoadedAssets,
  type LoadedScene,
  readScene,
  type ReadSideFile,
} from '../../../core/formats/scene/read-scene';
import { type LoadedReplay, readReplay } from '../../../core/formats/replay/replay-file';
import type { OnProgress } from '../../../core/formats/files/tools';
import { nodeTools } from './tools';
import { hasObjects } from '../../../core/formats/scene/asset-loader';
import { freeBodies } from '../../../core/formats/scene/free-bodies';
import { openModelScene } from '../../../core/formats/scene/read-model-scene';

export { nodeTools };

export interface AssetFile extends Pick<LoadedAssets, 'files' | 'needs'> {
  /** The name for a scene to use, such as `3fa9c210/Crate.glb`. Equal content gets the same one. */
  file: string;
  asset: Asset;
  /** Where its files are on the disk. */
  paths: string[];
}

const REASONS: Partial<Record<string, string>> = {
  ENOENT: 'there is no such file',
  ENOTDIR: 'there is no such file',
  EACCES: 'you have no permission to read it',
};

export const isFolder = (path: string): boolean => existsSync(path) && statSync(path).isDirectory();

/** Reads a file that the user named. Throws InputError with the reason, but not the path. */
export function readInputFile(path: string, limitMb = MAX_FILE_MB): Uint8Array {
  try {
    const stats = statSync(path);
    if (!stats.isFile())
      throw new InputError(stats.isDirectory() ? 'it is a folder' : 'it is not a file');
    checkFileSize(stats.size, limitMb);
    return readFileSync(path);
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new InputError(REASONS[code] ?? message, { cause: error });
  }
}

function filesBeside(path: string): ReadSideFile {
  return (file) => readInputFile(resolve(dirname(path), file));
}

/** Where a file and those that it names are on the disk, so that no output replaces them. */
export function pathsRead(path: string, files: LoadedAssets['files']): string[] {
  return [resolve(path), ...[...files.keys()].map((file) => resolve(dirname(path), file))];
}

/** With a colon, a bare name would read as a URL. */
const localName = (path: string): string => basename(path).replace(/^(?=.*:)/, './');

/** Reads a scene file, or a glTF or OBJ file as a scene. */
export function readSceneFile(
  path: string,
  enginesFolder: string,
  { onProgress, dynamic }: { onProgress?: OnProgress; dynamic?: readonly string[] } = {},
): Promise<LoadedScene> {
  const tools = nodeTools(enginesFolder, onProgress);
  return withinAsync(path, async () => {
    const loaded = hasObjects(path)
      ? await (await openModelScene(localName(path), filesBeside(path), tools)).load()
      : await readScene(readInputFile(path, MAX_SCENE_MB), filesBeside(path), tools);
    return dynamic?.length ? freeBodies(loaded, dynamic, tools) : loaded;
  });
}

/** The same of a glTF or OBJ file, unless it holds only one object. */
export function readObjectsFile(
  path: string,
  enginesFolder: string,
  onProgress?: OnProgress,
): Promise<LoadedScene | undefined> {
  return withinAsync(path, async () => {
    const opened = await openModelScene(
      localName(path),
      filesBeside(path),
      nodeTools(enginesFolder, onProgress),
    );
    return opened.isLone ? undefined : opened.load();
  });
}

export function readReplayFile(
  path: string,
  enginesFolder: string,
  onProgress?: OnProgress,
): Promise<LoadedReplay> {
  return withinAsync(path, () =>
    readReplay(
      readInputFile(path, MAX_SCENE_MB),
      filesBeside(path),
      nodeTools(enginesFolder, onProgress),
    ),
  );
}

/** Gives a folder of their own to a model's files, deep enough to hold those that lie above the model. */
export function renamerFor(
  path: string,
  files: ReadonlyMap<string, Uint8Array>,
): (file: string) => string {
  const hash = createHash('sha256');
  for (const bytes of files.values()) hash.update(`${bytes.length}:`).update(bytes);
  const stepsUp = (file: string): number => file.split('/').filter((step) => step === '..').length;
  const depth = Math.max(...[...files.keys()].map(stepsUp));
  const parents = dirname(resolve(path)).split(sep).slice(1).filter(Boolean);
  const folders = Array.from({ length: depth }, (_, i) => parents.at(i - depth) ?? '_');
  const folder = [hash.digest('hex').slice(0, 8), ...folders].join('/');
  return (file) => normalizePath(`${folder}/${file}`);
}

/** Reads a model or a height map, and names its files for embedding in a scene. */
export async function readAssetFile(
  path: string,
  enginesFolder: string,
  onProgress?: OnProgress,
): Promise<AssetFile> {
  const name = `./${basename(path)}`;
  const tools = nodeTools(enginesFolder, onProgress);
  const loaded = await loadAssets([name], {}, filesBeside(path), tools, () => path);
  const rename = renamerFor(path, loaded.files);
  const files = new Map([...loaded.files].map(([file, bytes]) => [rename(file), bytes]));
  const [asset] = loaded.assets.values();
  const needs = new Map([[rename(name), [...files.keys()]]]);
  return { file: rename(name), asset, files, needs, paths: pathsRead(path, loaded.files) };
}

export function readLevelSetFile(path: string): LevelSet {
  return within(path, () => readLevelSet(basename(path), readInputFile(path)));
}
