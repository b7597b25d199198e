import type { Driver, EngineOptions } from '../../world/backend';
import { HavokBackend } from './backend';
import { loadHavok } from './runtime';
import { SMALLEST_BODY } from './tuning';

export async function load({ folder }: EngineOptions): Promise<Driver> {
  const havok = await loadHavok(folder);
  return {
    threads: 1,
    smallestBody: SMALLEST_BODY,
    createBackend: (def) => new HavokBackend(havok, def),
  };
}
