import type { EngineId } from '../../../core/contracts/engines/engines';
import { piecesOf } from '../../../core/document/breaking/pieces';
import { fractureSchema } from '../../../core/document/breaking/schema';
import { modelSchema } from '../../../core/document/shape-schema';
import { median } from '../../../core/math/statistics';
import { collapsingWall, sleepingBrick, standingWall } from '../../benchmarks/breaking';
import { propModel } from '../../benchmarks/imports';
import type { BenchScene } from '../../benchmarks/pile';
import type { Contender } from './bench-checks';
import { onlyEngine, runScene } from './run';

export interface BreakingTimes {
  /** To cut a prop of 5,000 triangles into 100 pieces, with their colliders. */
  cutMs: number;
  engines: {
    engine: EngineId;
    /** A tick of a glued wall of 1,000 bricks at rest, over one of a single body asleep. */
    restRatio: number;
    /** Simulated seconds for each real one, over its collapse. */
    collapseSpeed: number;
    /** How many of its bricks have left its plane by then. */
    fallen: number;
  }[];
}

const TICKS = { warm: 600, rest: 6000, collapse: 300 };

function timeCut(): number {
  const [assets, start] = [new Map([['prop', propModel(5000)]]), performance.now()];
  const shape = modelSchema.parse({ type: 'model', file: 'prop' });
  piecesOf(shape, fractureSchema.parse({ pieces: 100 }), assets);
  return performance.now() - start;
}

/** In ms, once it has settled and the code is compiled. */
function restingTick(contender: Contender, scene: BenchScene): number {
  const times: number[] = [];
  runScene(onlyEngine(contender), scene, TICKS.warm + TICKS.rest, () =>
    times.push(performance.now()),
  );
  return median(times.slice(TICKS.warm + 1).map((time, i) => time - times[TICKS.warm + i]));
}

/** Each figure is a median. */
export function benchBreaking(contenders: readonly Contender[], runs: number): BreakingTimes {
  const repeat = <T>(work: () => T): T[] => Array.from({ length: runs }, work);
  return {
    cutMs: median(repeat(timeCut)),
    engines: contenders.map((contender) => {
      const ratios = repeat(
        () => restingTick(contender, standingWall()) / restingTick(contender, sleepingBrick()),
      );
      const wall = collapsingWall();
      const collapses = repeat(() => runScene(onlyEngine(contender), wall, TICKS.collapse));
      return {
        engine: contender.id,
        restRatio: median(ratios),
        collapseSpeed: (1000 * wall.scene.timestep) / median(collapses.map((run) => run.msPerStep)),
        fallen: collapses[0].bodies
          .slice(0, -1)
          .filter(({ position }) => Math.abs(position[2]) > 0.1).length,
      };
    }),
  };
}
