import type { Engine, EngineOptions } from '../../world/backend';
import { createNativeBackend } from '../native/backend';
import { sharingMeshBuilder } from '../native/mesh-builder';
import { loadAddon } from './load-addon';
import { addShape } from './shapes';

export function load({ folder, threads }: EngineOptions): Engine {
  const addon = loadAddon(folder);
  const buildMesh = sharingMeshBuilder(addon);
  return {
    threads,
    smallestBody: 0.1,
    createBackend(def) {
      const native = new addon.World(def.capacity, threads);
      return {
        ...createNativeBackend(
          native,
          (shape) => addShape(native, buildMesh, shape, def.unitsPerMetre),
          def,
        ),
        isAtRest: () => native.isAtRest(),
      };
    },
  };
}
