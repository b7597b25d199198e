import type { Accuracy } from '../../../core/physics/defs';
import { World } from '../../world/world';
import type { EngineId } from '../../../core/contracts/engines/engines';
import {
  EVERYDAY_IDS,
  EVERYDAY_SCENES,
  type EverydayId,
  judge,
  type Verdict,
} from '../../benchmarks/everyday';
import type { Contender, OnProgress } from './bench-checks';

export interface EverydayResult {
  id: EverydayId;
  right: string;
  runs: (Verdict & { engine: EngineId; accuracy: Accuracy })[];
}

/** Judges every everyday scene on each engine at each accuracy. */
export function runEveryday(
  contenders: readonly Contender[],
  accuracies: readonly Accuracy[],
  onProgress: OnProgress,
): EverydayResult[] {
  return EVERYDAY_IDS.map((id, index) => {
    const scene = EVERYDAY_SCENES[id];
    const runs = contenders.flatMap(({ id: engineId, engine }) =>
      accuracies.map((accuracy) => {
        const world = new World(engine, { accuracy });
        try {
          const [verdict] = judge(world, [{ scene }], () =>
            onProgress(id, index / EVERYDAY_IDS.length),
          );
          return { engine: engineId, accuracy, ...verdict };
        } finally {
          world.dispose();
        }
      }),
    );
    return { id, right: scene.right, runs };
  });
}
