import { init } from '@dimforge/rapier3d-simd-compat';
import type { Driver } from '../../world/backend';
import { RapierBackend } from './backend';

/** The package carries its WebAssembly inside it. All worlds share the one instance. */
export async function load(): Promise<Driver> {
  await init();
  return { threads: 1, createBackend: (def) => new RapierBackend(def) };
}
