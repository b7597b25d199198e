import type { Engine, EngineOptions } from '../../world/backend';
import { AmmoBackend } from './backend';
import { compileAmmo, Runtime } from './runtime';

export async function load({ folder }: EngineOptions): Promise<Engine> {
  const module = await compileAmmo(folder);
  return { threads: 1, createBackend: (def) => new AmmoBackend(new Runtime(module), def) };
}
