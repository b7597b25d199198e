import { InvalidArgumentError, Option } from '@commander-js/extra-typings';
import { availableParallelism } from 'node:os';
import { ACCURACIES, type AccuracySettings, MAX_SUBSTEPS } from '../../core/physics/defs';
import { EngineUnavailableError } from '../../core/physics/errors';
import {
  loadBestEngine,
  loadEngine,
  type LoadedEngine,
} from '../../physics-worker/engines/registry';
import { DEFAULT_ENGINE, ENGINE_IDS, type EngineId } from '../../core/contracts/engines/engines';
import { warn } from './output';

const MAX_THREADS = 256;

export function numberFrom(
  min: number,
  max: number,
  kind: 'number' | 'whole number' = 'whole number',
) {
  return (text: string): number => {
    const value = text.trim() === '' ? NaN : Number(text);
    if (value >= min && value <= max && (kind === 'number' || Number.isInteger(value)))
      return value;
    throw new InvalidArgumentError(`It must be a ${kind} from ${min} to ${max}.`);
  };
}

function engineList(text: string): EngineId[] {
  const ids = text.split(',').map((name) => {
    const id = ENGINE_IDS.find((known) => known === name.trim());
    if (!id) throw new InvalidArgumentError(`"${name}" is not one of ${ENGINE_IDS.join(', ')}.`);
    return id;
  });
  return [...new Set(ids)];
}

export const JSON_OPTION = new Option('--json', 'print one JSON value in place of a table');

export const ENGINE_OPTION = new Option(
  '--engine <id>',
  'the engine (default: the best that can run here)',
).choices(ENGINE_IDS);

export const ENGINES_OPTION = new Option(
  '--engines <ids>',
  'engines, separated by commas (default: all that can run here)',
).argParser(engineList);

export const STEPS_OPTION = new Option('--steps <n>', 'how many steps to run')
  .argParser(numberFrom(0, 1e9))
  .conflicts('seconds');

export const SECONDS_OPTION = new Option('--seconds <s>', 'how much time to simulate')
  .argParser(numberFrom(0, 1e7, 'number'))
  .default(10);

export function stepsOf(
  { steps, seconds }: { steps?: number; seconds: number },
  timestep: number,
): number {
  return steps ?? Math.round(seconds / timestep);
}

export const ACCURACY_OPTION = new Option(
  '--accuracy <level>',
  "how finely to step (default: the scene's)",
).choices(ACCURACIES);

/** Engines are measured against each other as a game would run them. */
export const REALTIME_OPTION = new Option('--accuracy <level>', 'how finely to step')
  .choices(ACCURACIES)
  .default('realtime' as const);

export const SUBSTEPS_OPTION = new Option(
  '--substeps <n>',
  "the engine's steps in a tick, in place of what the accuracy chooses",
).argParser(numberFrom(1, MAX_SUBSTEPS));

/** An accuracy that is asked for also sets aside the scene's own count of substeps. */
export function withAccuracy<T extends AccuracySettings>(
  scene: T,
  { accuracy, substeps }: Partial<AccuracySettings>,
): T {
  if (accuracy) return { ...scene, accuracy, substeps };
  return { ...scene, substeps: substeps ?? scene.substeps };
}

export const THREADS_OPTION = new Option(
  '--threads <n>',
  'threads for engines that can use several',
)
  .argParser(numberFrom(1, MAX_THREADS))
  .default(Math.min(availableParallelism(), MAX_THREADS), 'all cores');

/** An engine that was asked for by name is never replaced; the default one is, with a warning. */
export async function chooseEngine(
  folder: string,
  { engine: id, threads = 1 }: { engine?: EngineId; threads?: number },
): Promise<Pick<LoadedEngine, 'id' | 'engine'>> {
  if (id) return { id, engine: await loadEngine(id, { folder, threads }) };
  const best = await loadBestEngine(DEFAULT_ENGINE, { folder, threads });
  for (const { reason } of best.skipped) warn(`using ${best.id}. ${reason}`);
  return best;
}

/** Those that were named, or else all that can run here, with a warning for each that cannot. */
export async function chooseEngines(
  folder: string,
  { engines: named, threads }: { engines?: EngineId[]; threads: number },
): Promise<Pick<LoadedEngine, 'id' | 'engine'>[]> {
  const chosen = [];
  for (const id of named ?? ENGINE_IDS) {
    try {
      chosen.push({ id, engine: await loadEngine(id, { folder, threads }) });
    } catch (error) {
      if (named || !(error instanceof EngineUnavailableError)) throw error;
      warn(`leaving out ${id}. ${error.message}`);
    }
  }
  return chosen;
}
