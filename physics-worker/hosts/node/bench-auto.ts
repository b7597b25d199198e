import { type BenchScene, pileScene, steppedWith } from '../../benchmarks/pile';
import { ragdollScene, rigScene, tableTopScene } from '../../benchmarks/small-scenes';
import { median } from '../../../core/math/statistics';
import type { Contender, OnProgress } from './bench-checks';
import { onlyEngine, runScene } from './run';

export interface AutoCost {
  /** The pile's time at `auto` over its time at `realtime`. */
  pile: number;
  /** How many times faster than real time 200 small bodies run, a rig of 50 joints, and 20 ragdolls. */
  tableTop: number;
  rig: number;
  ragdolls: number;
}

/** The first five seconds, in which the small scenes do the most. */
const SMALL_TICKS = 300;

/** Each figure is a median. The two piles take turns, so that a busy spell slows both. */
export function measureAuto(
  contender: Contender,
  { bodies, steps, runs }: { bodies: number; steps: number; runs: number },
  onProgress: OnProgress,
): AutoCost {
  const msPerTick = (label: string, scene: BenchScene, ticks: number): number =>
    runScene(onlyEngine(contender), scene, ticks, ({ tickCount }) =>
      onProgress(`${contender.id}, ${label}`, tickCount / ticks),
    ).msPerStep;
  const medianOf = (measure: () => number): number => median(Array.from({ length: runs }, measure));
  const speedOf = (label: string, small: BenchScene): number =>
    medianOf(() => (1000 * small.scene.timestep) / msPerTick(label, small, SMALL_TICKS));
  const pileAt = (accuracy: 'auto' | 'realtime'): number =>
    msPerTick(`pile at ${accuracy}`, steppedWith(pileScene(bodies), { accuracy }), steps);

  return {
    pile: medianOf(() => pileAt('auto') / pileAt('realtime')),
    tableTop: speedOf('table top', tableTopScene(200)),
    rig: speedOf('rig', rigScene(50)),
    ragdolls: speedOf('ragdolls', ragdollScene(20)),
  };
}
