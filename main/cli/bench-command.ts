import type { Command } from '@commander-js/extra-typings';
import { EngineUnavailableError } from '../../physics-worker/engine/errors';
import {
  type BenchOptions,
  benchPile,
  type EngineBench,
} from '../../physics-worker/hosts/node/bench';
import { ENGINE_IDS } from '../../physics-worker/protocol/engines';
import { PILE_STEPS } from '../../physics-worker/scene/pile';
import { MAX_SCENE_BODIES } from '../../physics-worker/scene/limits';
import { chooseEngine, engineList, JSON_OPTION, numberFrom, THREADS_OPTION } from './options';
import { createProgress, printResult, table, warn } from './output';

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

function describe({
  bodies,
  steps,
  runs,
  engines,
}: BenchOptions & { engines: EngineBench[] }): string {
  const rows = engines.map((result) => [
    result.engine,
    String(result.threads),
    result.msPerStep.toFixed(2),
    percent(result.spread),
    `${result.speedup.toFixed(2)}×`,
    percent(result.overhead),
    String(result.lost),
    result.hash,
  ]);
  const head = ['engine', 'threads', 'ms a step', 'spread', 'speed', 'overhead', 'lost', 'hash'];
  return `Pile of ${bodies} boxes, ${steps} steps, median of ${runs}\n\n${table(head, rows)}`;
}

export function addBenchCommand(program: Command, enginesFolder: string): void {
  program
    .command('bench')
    .description('time the engines on a pile of boxes')
    .option('--bodies <n>', 'how many boxes', numberFrom(1, MAX_SCENE_BODIES), 5000)
    .option('--engines <a,b>', 'which engines (default: all that can run here)', engineList)
    .option('--steps <n>', 'steps in a run', numberFrom(1, 1e6), PILE_STEPS)
    .option('--runs <n>', 'runs on each engine', numberFrom(1, 100), 3)
    .addOption(THREADS_OPTION)
    .addOption(JSON_OPTION)
    .action(async ({ bodies, steps, runs, threads, engines: named, json }) => {
      const loaded = [];
      for (const engine of named ?? ENGINE_IDS) {
        try {
          loaded.push(await chooseEngine(enginesFolder, { engine, threads }));
        } catch (error) {
          if (named || !(error instanceof EngineUnavailableError)) throw error;
          warn(`leaving out ${engine}. ${error.message}`);
        }
      }
      const engines = benchPile(loaded, { bodies, steps, runs }, createProgress());
      printResult({ bodies, steps, runs, engines }, json, describe);
    });
}
