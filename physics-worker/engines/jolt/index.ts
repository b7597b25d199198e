import type { Engine, EngineOptions } from '../../engine/engine';
import { createJoltBackend } from './backend';
import { loadAddon } from './load-addon';
import { sharingMeshBuilder } from './shapes';

export function load({ folder, threads }: EngineOptions): Engine {
  const addon = loadAddon(folder);
  const buildMesh = sharingMeshBuilder(addon);
  return {
    threads,
    createBackend: (def) =>
      createJoltBackend(new addon.World(def.capacity, threads), buildMesh, def),
  };
}
