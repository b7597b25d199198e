import type { Driver, Engine, EngineOptions } from '../world/backend';
import { EngineUnavailableError } from '../../core/physics/errors';
import { BEST_ENGINES, type EngineId, ENGINES } from '../../core/contracts/engines/engines';

/** What `<id>/index.ts` exports. */
interface Adapter {
  load: (options: EngineOptions) => Driver | Promise<Driver>;
}

/** Its code is fetched only now. Throws EngineUnavailableError if the engine cannot run here. */
export async function loadEngine(id: EngineId, options: EngineOptions): Promise<Engine> {
  const adapter = (await import(`./${id}/index.ts`)) as Adapter;
  const { name, stepCost, capabilities } = ENGINES[id];
  return { ...(await adapter.load(options)), name, stepCost, capabilities };
}

export interface LoadedEngine {
  id: EngineId;
  engine: Engine;
  /** The engines that were passed over, and why. */
  skipped: { id: EngineId; reason: string }[];
}

/** The preferred engine if it can run here, otherwise the best one that can. */
export async function loadBestEngine(
  preferred: EngineId,
  options: EngineOptions,
): Promise<LoadedEngine> {
  const skipped: LoadedEngine['skipped'] = [];
  for (const id of new Set([preferred, ...BEST_ENGINES])) {
    try {
      return { id, engine: await loadEngine(id, options), skipped };
    } catch (error) {
      if (!(error instanceof EngineUnavailableError)) throw error;
      skipped.push({ id, reason: error.message });
    }
  }
  throw new EngineUnavailableError(skipped.map(({ reason }) => reason).join(' '));
}
