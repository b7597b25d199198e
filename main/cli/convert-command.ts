import type { Command } from '@commander-js/extra-typings';
import { InputError } from '../../core/document/input-error';
import { toDocument } from '../../core/document/scene-data';
import { extensionOf } from '../../core/formats/files/paths';
import type { LoadedScene } from '../../core/formats/scene/read-scene';
import { writeScene } from '../../core/formats/scene/write-scene';
import { pathsRead } from '../../physics-worker/hosts/node/files';
import { JSON_OPTION } from './options';
import { prepareOutFile } from './out-file';
import { printResult, warn } from './output';
import { DYNAMIC_OPTION, openScene, SCENE_ARGUMENT } from './scene-input';

interface Written {
  chunks: Uint8Array[];
  warnings: string[];
}

const asGltf =
  (format: 'glb' | 'gltf') =>
  async ({ scene, assets }: LoadedScene): Promise<Written> => {
    const { writePhysics } = await import('../../core/formats/gltf/physics/write-physics');
    return writePhysics(toDocument(scene, assets), format);
  };

const WRITERS: Partial<Record<string, (loaded: LoadedScene) => Written | Promise<Written>>> = {
  '.tumble': ({ scene, files }) => ({ chunks: [writeScene(scene, files)], warnings: [] }),
  '.glb': asGltf('glb'),
  '.gltf': asGltf('gltf'),
};

export function addCommand(program: Command, enginesFolder: string): void {
  program
    .command('convert')
    .description('convert between a scene file and glTF with physics')
    .addArgument(SCENE_ARGUMENT)
    .argument('<out>', 'a .tumble, .glb or .gltf file')
    .addOption(DYNAMIC_OPTION)
    .addOption(JSON_OPTION)
    .action(async (path, out, options) => {
      const writer = WRITERS[extensionOf(out)];
      if (!writer) throw new InputError(`${out}: it must end in .tumble, .glb or .gltf`);
      const loaded = await openScene(path, enginesFolder, options);
      const write = prepareOutFile(out, pathsRead(path, loaded.files));
      const { chunks, warnings } = await writer(loaded);
      await write(chunks);
      for (const text of warnings) warn(`${out}: ${text}`);
      const { bodies, joints } = loaded.scene;
      printResult(
        {
          out,
          bodies: bodies.length,
          joints: joints.length,
          warnings: [...(loaded.warnings ?? []), ...warnings],
        },
        options.json,
        (result) => `Wrote ${out}. Bodies: ${result.bodies}. Joints: ${result.joints}.`,
      );
    });
}
