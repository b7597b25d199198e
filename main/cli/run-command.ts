import { type Command, Option } from '@commander-js/extra-typings';
import { readSceneFile } from '../../physics-worker/hosts/node/files';
import { type RunReport, runScene } from '../../physics-worker/hosts/node/run';
import { chooseEngine, ENGINE_OPTION, JSON_OPTION, numberFrom, THREADS_OPTION } from './options';
import { createProgress, printResult, table } from './output';

const DEFAULT_SECONDS = 10;
const LISTED_BODIES = 50;

const vector = (parts: readonly number[]): string =>
  parts.map((part) => part.toFixed(3).padStart(8)).join(' ');

function describe({
  engine,
  steps,
  hash,
  msPerStep,
  bodies,
}: RunReport & { engine: string }): string {
  const lines = [`${engine}: ${steps} steps, ${msPerStep.toFixed(3)} ms a step, hash ${hash}`];
  const rows = bodies
    .slice(0, LISTED_BODIES)
    .map(({ name, position, velocity, mass }) => [
      name,
      vector(position),
      vector(velocity),
      mass.toFixed(3),
    ]);
  if (rows.length > 0)
    lines.push('', table(['body', 'position (m)', 'velocity (m/s)', 'mass (kg)'], rows));
  if (bodies.length > rows.length)
    lines.push(`… and ${bodies.length - rows.length} more; --json lists all`);
  return lines.join('\n');
}

export function addRunCommand(program: Command, enginesFolder: string): void {
  program
    .command('run')
    .description('run a scene without a window, and report where its bodies end')
    .argument('<scene>', 'a .tumble file')
    .addOption(ENGINE_OPTION)
    .addOption(
      new Option('--steps <n>', 'how many steps to run')
        .argParser(numberFrom(0, 1e9))
        .conflicts('seconds'),
    )
    .option(
      '--seconds <s>',
      'how much time to simulate',
      numberFrom(0, 1e7, 'number'),
      DEFAULT_SECONDS,
    )
    .addOption(THREADS_OPTION)
    .addOption(JSON_OPTION)
    .action(async (path, options) => {
      const scene = readSceneFile(path);
      const { id, engine } = await chooseEngine(enginesFolder, options);
      const steps = options.steps ?? Math.round(options.seconds / scene.timestep);
      const progress = createProgress();
      const report = runScene(engine, scene, steps, (share) => progress('running', share));
      printResult({ engine: id, threads: engine.threads, ...report }, options.json, describe);
    });
}
