import type { EngineId } from '../../../core/contracts/engines/engines';
import { decomposeModel } from '../../../core/document/model-solid';
import { DEFAULT_QUALITY } from '../../../core/geometry/decomposition';
import { median } from '../../../core/math/statistics';
import { heightmapScene, largeGlb, propModel } from '../../benchmarks/imports';
import type { BenchScene } from '../../benchmarks/pile';
import type { Tools } from '../../../core/formats/files/tools';
import { openModelScene } from '../../../core/formats/scene/read-model-scene';
import type { Contender } from './bench-checks';
import { onlyEngine, runScene } from './run';

export interface ImportTimes {
  /** To measure and decompose a prop of 10,000 triangles. */
  decomposeMs: number;
  engines: {
    engine: EngineId;
    /** From a decoded height map of 1,025 × 1,025 to the end of the first tick. */
    heightmapMs: number;
    /** From the bytes of a glTF scene of 2,000 nodes over 50 meshes to the end of the first tick. */
    sceneMs: number;
  }[];
}

/** Each figure is a median, and each run starts from an asset that no cache knows. */
export async function benchImports(
  contenders: readonly Contender[],
  runs: number,
  tools: Tools,
): Promise<ImportTimes> {
  async function time<T>(make: () => T, work: (asset: T) => unknown): Promise<number> {
    const times = [];
    for (let run = 0; run < runs; run++) {
      const [asset, start] = [make(), performance.now()];
      await work(asset);
      times.push(performance.now() - start);
    }
    return median(times);
  }
  const [vhacd, glb] = [await tools.vhacd(), await largeGlb()];
  const decomposeMs = await time(propModel, (model) =>
    decomposeModel(model, DEFAULT_QUALITY, vhacd),
  );
  const engines = [];
  for (const contender of contenders) {
    const start = (setup: BenchScene): unknown => runScene(onlyEngine(contender), setup, 1);
    const open = async (bytes: Uint8Array): Promise<unknown> =>
      start(await (await openModelScene('large.glb', () => bytes, tools)).load());
    const heightmapMs = await time(heightmapScene, start);
    engines.push({ engine: contender.id, heightmapMs, sceneMs: await time(() => glb, open) });
  }
  return { decomposeMs, engines };
}
