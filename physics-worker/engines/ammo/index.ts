import type { Driver, EngineOptions } from '../../world/backend';
import { AmmoBackend } from './backend';
import { compileAmmo, Runtime } from './runtime';

export async function load({ folder }: EngineOptions): Promise<Driver> {
  const module = await compileAmmo(folder);
  return {
    threads: 1,
    // Bullet's search for the nearest points of two shapes is no finer than about 0.001 units.
    smallestBody: 0.02,
    createBackend: (def) => new AmmoBackend(new Runtime(module), def),
  };
}
