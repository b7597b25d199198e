import type { Command } from '@commander-js/extra-typings';
import { compareEngines } from '../../physics-worker/hosts/node/compare';
import { readSceneFile } from '../../physics-worker/hosts/node/files';
import { type ComparisonReport, FINDING_ROWS } from '../../physics-worker/protocol/compare';
import {
  chooseEngines,
  ENGINES_OPTION,
  JSON_OPTION,
  SECONDS_OPTION,
  STEPS_OPTION,
  stepsOf,
  THREADS_OPTION,
} from './options';
import { createProgress, printResult, table } from './output';

function describe({ steps, seconds, engines }: ComparisonReport): string {
  const rows = FINDING_ROWS.map(({ label, unit, text }) => [
    unit ? `${label} (${unit})` : label,
    ...engines.map(text),
  ]);
  return [
    table(
      [`${steps} steps, ${seconds.toFixed(2)} s`, ...engines.map(({ engine }) => engine)],
      rows,
    ),
    ...engines.flatMap(({ engine, error }) => (error ? `${engine} stopped early: ${error}` : [])),
  ].join('\n');
}

export function addCompareCommand(program: Command, enginesFolder: string): void {
  program
    .command('compare')
    .description('run a scene on several engines in lockstep, and report how they differ')
    .argument('<scene>', 'a .tumble file')
    .addOption(ENGINES_OPTION)
    .addOption(STEPS_OPTION)
    .addOption(SECONDS_OPTION)
    .addOption(THREADS_OPTION)
    .addOption(JSON_OPTION)
    .action(async (path, options) => {
      const setup = await readSceneFile(path, enginesFolder);
      const contenders = await chooseEngines(enginesFolder, options);
      const progress = createProgress();
      const steps = stepsOf(options, setup.scene.timestep);
      const report = await compareEngines(contenders, setup, steps, (share) =>
        progress('comparing', share),
      );
      printResult(report, options.json, describe);
    });
}
