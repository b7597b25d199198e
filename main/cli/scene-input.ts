// How a command takes its scene.
import { Argument, Option } from '@commander-js/extra-typings';
import type { LoadedScene } from '../../core/formats/scene/read-scene';
import { readSceneFile } from '../../physics-worker/hosts/node/files';
import { warn } from './output';

export const SCENE_ARGUMENT = new Argument('<scene>', 'a .tumble, .glb, .gltf or .obj file');

export const DYNAMIC_OPTION = new Option(
  '--dynamic <glob>',
  'set free the bodies and groups with such names (repeatable)',
).argParser((glob: string, earlier: string[] | undefined) => [...(earlier ?? []), glob]);

export async function openScene(
  path: string,
  enginesFolder: string,
  { dynamic }: { dynamic?: string[] },
): Promise<LoadedScene> {
  const loaded = await readSceneFile(path, enginesFolder, { dynamic });
  for (const text of loaded.warnings ?? []) warn(`${path}: ${text}`);
  return loaded;
}
