import type { AccuracySettings } from '../../../core/physics/defs';
import type { EngineId } from '../../../core/contracts/engines/engines';
import {
  bowlMesh,
  isUnderPile,
  PILE_FRICTION,
  pileScene,
  steppedWith,
} from '../../benchmarks/pile';
import type { BareTimer } from '../../engines/havok/bare';
import type { PlanSummary } from '../../simulation/plan-log';
import { median } from '../../../core/math/statistics';
import { type AutoCost, measureAuto } from './bench-auto';
import {
  type Contender,
  findLargestPile,
  measureRest,
  type OnProgress,
  type RestCost,
  stackStands,
} from './bench-checks';
import { onlyEngine, type RunReport, runScene } from './run';

export interface BenchOptions extends AccuracySettings {
  bodies: number;
  steps: number;
  runs: number;
  /** How many bodies to time asleep and awake, if any. */
  asleep?: number;
  /** Whether to look for the largest pile that holds 60 ticks a second. */
  largest?: boolean;
  /** Whether to time what `auto` accuracy costs. */
  auto?: boolean;
  /** Takes its turns beside the engines. */
  timeBareHavok?: BareTimer;
}

export interface EngineBench extends PlanSummary {
  engine: EngineId;
  threads: number;
  /** The median of `runs`, which holds each run's mean. */
  msPerStep: number;
  runs: number[];
  /** From the fastest run to the slowest, as a share of the median. */
  spread: number;
  /** How many times as fast as the slowest engine of this benchmark. */
  speedup: number;
  /** How many times as long as the fastest it takes. */
  slowdown: number;
  overhead: number;
  lost: number;
  hash: string;
  stackStands: boolean;
  rest?: RestCost;
  largestPile?: number;
  auto?: AutoCost;
  /** The median step of Havok alone, and how many times as fast a whole tick is. */
  bareHavok?: { msPerStep: number; speedup: number };
}

/** Times the pile on each engine. The engines take turns, so that a busy spell slows them all. */
export function benchPile(
  engines: readonly Contender[],
  { bodies, steps, runs, asleep, largest, auto, timeBareHavok, accuracy, substeps }: BenchOptions,
  onProgress: OnProgress,
): EngineBench[] {
  const settings = { accuracy, substeps };
  const scene = steppedWith(pileScene(bodies), settings);
  const reports = engines.map((): RunReport[] => []);
  const bareTimes: number[] = [];
  for (let run = 1; run <= runs; run++) {
    if (timeBareHavok) {
      const { gravity, timestep, bodies: boxes } = scene.scene;
      const ground = { type: 'mesh', ...bowlMesh() } as const;
      const pile = { ground, boxes, friction: PILE_FRICTION, gravity, timestep };
      const label = `bare Havok, run ${run} of ${runs}`;
      bareTimes.push(timeBareHavok(pile, steps, (step) => onProgress(label, step / steps)));
    }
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
  const medians = times.map(median);
  return engines.map((contender, i) => ({
    engine: contender.id,
    threads: contender.engine.threads,
    accuracy,
    substeps: reports[i][0].substeps,
    reasons: reports[i][0].reasons,
    warnings: reports[i][0].warnings,
    msPerStep: medians[i],
    runs: times[i],
    spread: (Math.max(...times[i]) - Math.min(...times[i])) / medians[i],
    speedup: Math.max(...medians) / medians[i],
    slowdown: medians[i] / Math.min(...medians),
    overhead: median(reports[i].map(({ overhead }) => overhead)),
    lost: reports[i][0].bodies.filter(({ position }) => isUnderPile(position)).length,
    hash: reports[i][0].hash,
    stackStands: stackStands(contender, settings),
    rest: asleep ? measureRest(contender, asleep, settings, onProgress) : undefined,
    largestPile: largest ? findLargestPile(contender, settings, onProgress) : undefined,
    auto: auto ? measureAuto(contender, { bodies, steps, runs }, onProgress) : undefined,
    bareHavok: timeBareHavok && {
      msPerStep: median(bareTimes),
      speedup: median(bareTimes) / medians[i],
    },
  }));
}
