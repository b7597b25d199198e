import type { Driver, EngineOptions } from '../../world/backend';
import { createNativeBackend } from '../native/backend';
import { sharingMeshBuilder } from '../native/mesh-builder';
import { loadAddon } from './load-addon';
import { addShape } from './shapes';
import { surfaceRecord } from './surface';

export function load({ folder }: EngineOptions): Driver {
  const addon = loadAddon(folder);
  const buildMesh = sharingMeshBuilder(addon);
  return {
    threads: 1,
    isDoublePrecision: true,
    createBackend(def) {
      const native = new addon.World(def.capacity, 1);
      native.setSurface(surfaceRecord(def.engineSettings));
      return {
        ...createNativeBackend(native, (shape) => addShape(native, buildMesh, shape), def),
        setEngineSettings: (settings) => native.setSurface(surfaceRecord(settings)),
      };
    },
  };
}
