import type { Engine } from '../../engine/engine';
import type { EngineId } from '../../protocol/engines';
import { isUnderPile, pileScene } from '../../scene/pile';
import { onlyEngine, type RunReport, runScene } from './run';

export interface BenchOptions {
  bodies: number;
  steps: number;
  runs: number;
}

export interface EngineBench {
  engine: EngineId;
  threads: number;
  /** The median of `runs`, which holds each run's mean. */
  msPerStep: number;
  runs: number[];
  /** From the fastest run to the slowest, as a share of the median. */
  spread: number;
  /** How many times as fast as the slowest engine of this benchmark. */
  speedup: number;
  overhead: number;
  lost: number;
  hash: string;
}

function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
}

/** Times the pile on each engine. The engines take turns, so that a busy spell slows them all. */
export function benchPile(
  engines: readonly { id: EngineId; engine: Engine }[],
  { bodies, steps, runs }: BenchOptions,
  onProgress: (label: string, share: number) => void,
): EngineBench[] {
  const scene = pileScene(bodies);
  const reports = engines.map((): RunReport[] => []);
  for (let run = 1; run <= runs; run++) {
    engines.forEach(({ id, engine }, i) => {
      const label = `${id}, run ${run} of ${runs}`;
      reports[i].push(
        runScene(onlyEngine({ id, engine }), scene, steps, ({ tickCount }) =>
          onProgress(label, tickCount / steps),
        ),
      );
    });
  }

  const times = reports.map((all) => all.map(({ msPerStep }) => msPerStep));
  const slowest = Math.max(...times.map(median));
  return engines.map(({ id, engine }, i) => ({
    engine: id,
    threads: engine.threads,
    msPerStep: median(times[i]),
    runs: times[i],
    spread: (Math.max(...times[i]) - Math.min(...times[i])) / median(times[i]),
    speedup: slowest / median(times[i]),
    overhead: median(reports[i].map(({ overhead }) => overhead)),
    lost: reports[i][0].bodies.filter(({ position }) => isUnderPile(position)).length,
    hash: reports[i][0].hash,
  }));
}
