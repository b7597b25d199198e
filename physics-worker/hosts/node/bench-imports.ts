import type { EngineId } from '../../../core/contracts/engines/engines';
import { decomposeModel } from '../../../core/document/model-solid';
import { DEFAULT_QUALITY } from '../../../core/geometry/decomposition';
import { median } from '../../../core/math/quantile';
import { heightmapScene, propModel } from '../../benchmarks/imports';
import { loadVhacd } from '../../engines/vhacd';
import type { Contender } from './bench-checks';
import { onlyEngine, runScene } from './run';

export interface ImportTimes {
  /** To measure and decompose a prop of 10,000 triangles. */
  decomposeMs: number;
  /** From a decoded height map of 1,025 × 1,025 to the end of the first tick. */
  engines: { engine: EngineId; heightmapMs: number }[];
}

/** Each figure is a median, and each run starts from an asset that no cache knows. */
export async function benchImports(
  contenders: readonly Contender[],
  runs: number,
): Promise<ImportTimes> {
  function time<T>(make: () => T, work: (asset: T) => unknown): number {
    const once = (asset: T): number => {
      const start = performance.now();
      work(asset);
      return performance.now() - start;
    };
    return median(Array.from({ length: runs }, () => once(make())));
  }
  const vhacd = await loadVhacd();
  return {
    decomposeMs: time(propModel, (model) => decomposeModel(model, DEFAULT_QUALITY, vhacd)),
    engines: contenders.map((contender) => ({
      engine: contender.id,
      heightmapMs: time(heightmapScene, (setup) => runScene(onlyEngine(contender), setup, 1)),
    })),
  };
}
