import { filesOf } from '../../document/body-shapes';
import { withinAsync } from '../../document/input-error';
import { splitFragment } from '../../document/fragments';
import type { SceneData } from '../../document/schema';
import { FileStore, type ReadSideFile } from '../files/file-store';
import { nameOf } from '../files/paths';
import type { Tools } from '../files/tools';
import { AssetLoader, type LoadedAssets } from './asset-loader';

export type { LoadedAssets };

/** Each file that a scene names, with the first field that names it. */
export function fileFields({ terrain, environment, bodies }: SceneData): Map<string, string> {
  const fields = new Map<string, string>();
  if (terrain && 'file' in terrain) fields.set(terrain.file, 'terrain.file');
  if (environment?.file) fields.set(environment.file, 'environment.file');
  bodies.forEach((body, i) => {
    for (const file of filesOf(body)) {
      const isOwn = body.shape.type === 'model' && body.shape.file === file;
      if (!fields.has(file)) fields.set(file, `bodies[${i}]${isOwn ? '.shape.file' : ''}`);
    }
  });
  return fields;
}

export const filesNamedBy = (scene: SceneData): string[] => [...fileFields(scene).keys()];

/** Reads models and height maps. A complaint starts with `placeOf` the file. */
export async function loadAssets(
  names: readonly string[],
  embedded: Record<string, string>,
  readSideFile: ReadSideFile,
  tools: Tools,
  placeOf = (name: string): string => name,
): Promise<LoadedAssets> {
  const loader = new AssetLoader(new FileStore(embedded, readSideFile), tools);
  const distinct = [...new Set(names)];
  for (const [done, name] of distinct.entries()) {
    // The last share is for what follows the reading.
    tools.onProgress?.(done / (distinct.length + 1), `Reading ${nameOf(splitFragment(name).file)}`);
    await withinAsync(placeOf(name), () => loader.load(name));
  }
  return loader.finish();
}
