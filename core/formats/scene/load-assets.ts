import type { Asset } from '../../document/assets';
import type { SceneData } from '../../document/schema';
import { FileStore, type ReadSideFile, type SourceFile } from '../files/file-store';
import { InputError, withinAsync } from '../../document/input-error';
import { readHeightmap } from '../png/heightmap';
import { readObj } from '../obj/obj';
import { readStl } from '../stl/stl';
import { extensionOf, nameOf, refuseRemote } from '../files/paths';
import type { Tools } from '../files/tools';

export interface LoadedAssets {
  /** By the exact names that were asked for. */
  assets: Map<string, Asset>;
  /** The bytes of every file that was used, by normalised path from the scene's folder. */
  files: Map<string, Uint8Array>;
  /** For each of `assets`, the keys of `files` that it is read from. Its own comes first. */
  needs: Map<string, string[]>;
}

type Reader = (source: SourceFile, tools: Tools) => Asset | Promise<Asset>;

const readGltf: Reader = async (source, tools) =>
  (await import('../gltf/gltf')).readGltf(source, tools);

const READERS: Partial<Record<string, Reader>> = {
  '.glb': readGltf,
  '.gltf': readGltf,
  '.obj': readObj,
  '.stl': ({ bytes }) => readStl(bytes),
  '.png': ({ bytes }, tools) => readHeightmap(bytes, tools),
};

/** Each file that a scene names, with the first field that names it. */
export function fileFields({ terrain, bodies }: SceneData): Map<string, string> {
  const fields = new Map<string, string>();
  if (terrain && 'file' in terrain) fields.set(terrain.file, 'terrain.file');
  bodies.forEach(({ shape }, i) => {
    if (shape.type !== 'model' || fields.has(shape.file)) return;
    fields.set(shape.file, `bodies[${i}].shape.file`);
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
  const store = new FileStore(embedded, readSideFile);
  const loaded: LoadedAssets = { assets: new Map(), files: store.kept, needs: new Map() };
  const distinct = new Set(names);
  for (const name of distinct) {
    // The last share is for what follows the reading.
    tools.onProgress?.(loaded.assets.size / (distinct.size + 1), `Reading ${nameOf(name)}`);
    await withinAsync(placeOf(name), async () => {
      refuseRemote(name);
      const read = READERS[extensionOf(name)];
      if (!read) {
        throw new InputError('it must be a model (.glb, .gltf, .obj, .stl) or a height map (.png)');
      }
      const needs = new Set<string>();
      const source = store.open(name, needs);
      if (source.bytes.length === 0) throw new InputError('the file is empty');
      source.keep();
      loaded.assets.set(name, await read(source, tools));
      loaded.needs.set(name, [...needs]);
    });
  }
  return loaded;
}
