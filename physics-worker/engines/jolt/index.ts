import type { Engine, EngineOptions } from '../../engine/engine';
import { createJoltBackend } from './backend';
import { loadAddon } from './load-addon';

export function load({ folder, threads }: EngineOptions): Engine {
  const addon = loadAddon(folder);
  return {
    threads,
    createBackend: (def) => createJoltBackend(new addon.World(def.capacity, threads), def),
  };
}
