import createHavok from '@babylonjs/havok';
import { readBinary } from '../binaries';
import type { Havok } from './api';

const instances = new Map<string, Promise<Havok>>();

/** All worlds share one instance: unlike Bullet's, Havok's results do not depend on addresses. */
export function loadHavok(folder: string): Promise<Havok> {
  const instance =
    instances.get(folder) ?? createHavok({ wasmBinary: readBinary(folder, 'havok.wasm').buffer });
  instances.set(folder, instance);
  return instance;
}
