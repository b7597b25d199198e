// What `tumble bench` measures besides the pile's time.
import type { AccuracySettings } from '../../../core/physics/defs';
import type { Engine } from '../../world/backend';
import { length, subtract } from '../../../core/math/vectors';
import type { EngineId } from '../../../core/contracts/engines/engines';
import {
  type BenchScene,
  fieldScene,
  PILE_STEPS,
  pileScene,
  stackScene,
  steppedWith,
} from '../../benchmarks/pile';
import { MAX_SCENE_BODIES } from '../../../core/document/limits';
import { median } from '../../../core/math/statistics';
import { onlyEngine, runScene } from './run';

export interface Contender {
  id: EngineId;
  engine: Engine;
}

export type OnProgress = (label: string, share: number) => void;

export interface RestCost {
  bodies: number;
  /** The median tick of the same cubes, with sleep off and once they sleep. */
  awakeMs: number;
  asleepMs: number;
}

const TICKS_A_SECOND = 60;
const STACK = { cubes: 10, seconds: 60, /** In m. */ maxDrift: 0.5 };
/** Every engine has put a cube to sleep well within the first half. */
const REST_TICKS = { awake: 60, asleep: 360 };
/** The largest pile is found to this many boxes. */
const PILE_PRECISION = 125;

/** In ms. */
function timeEachTick(
  contender: Contender,
  scene: BenchScene,
  ticks: number,
  onProgress: (share: number) => void,
): number[] {
  const times: number[] = [];
  let start: number | undefined;
  runScene(onlyEngine(contender), scene, ticks, () => {
    if (start !== undefined) times.push(performance.now() - start);
    onProgress(times.length / ticks);
    start = performance.now();
  });
  return times;
}

/** Whether ten cubes are still on top of each other after a minute with sleep off. */
export function stackStands(contender: Contender, settings: AccuracySettings): boolean {
  const stack = steppedWith(stackScene(STACK.cubes), settings);
  const { bodies } = runScene(onlyEngine(contender), stack, STACK.seconds * TICKS_A_SECOND);
  return stack.scene.bodies.every(
    ({ position }, i) => length(subtract(bodies[i].position, position)) < STACK.maxDrift,
  );
}

export function measureRest(
  contender: Contender,
  bodies: number,
  settings: AccuracySettings,
  onProgress: OnProgress,
): RestCost {
  const [awakeMs, asleepMs] = (['awake', 'asleep'] as const).map((state) => {
    const scene = steppedWith(fieldScene(bodies, state === 'asleep'), settings);
    const times = timeEachTick(contender, scene, REST_TICKS[state], (share) =>
      onProgress(`${contender.id}, ${state}`, share),
    );
    return median(times.slice(times.length / 2));
  });
  return { bodies, awakeMs, asleepMs };
}

/** The most boxes with which no simulated second of the pile takes longer than a real one. */
export function findLargestPile(
  contender: Contender,
  settings: AccuracySettings,
  onProgress: OnProgress,
): number {
  function keepsUp(boxes: number): boolean {
    const pile = steppedWith(pileScene(boxes), settings);
    const times = timeEachTick(contender, pile, PILE_STEPS, (share) =>
      onProgress(`${contender.id}, trying ${boxes} boxes`, share),
    );
    const secondFrom = (tick: number): number =>
      times.slice(tick, tick + TICKS_A_SECOND).reduce((sum, ms) => sum + ms, 0);
    return times.every((_, tick) => secondFrom(tick) <= 1000);
  }

  let [holds, fails] = [0, 8 * PILE_PRECISION];
  while (fails <= MAX_SCENE_BODIES && keepsUp(fails)) [holds, fails] = [fails, 2 * fails];
  while (fails - holds > PILE_PRECISION) {
    const between = (holds + fails) / 2;
    if (between <= MAX_SCENE_BODIES && keepsUp(between)) holds = between;
    else fails = between;
  }
  return holds;
}
