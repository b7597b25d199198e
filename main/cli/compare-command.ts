import type { Command } from '@commander-js/extra-typings';
import { plural } from '../../core/text/words';
import { compareEngines } from '../../physics-worker/hosts/node/compare';
import { type ComparisonReport, FINDING_ROWS } from '../../core/contracts/compare';
import {
  chooseEngines,
  ENGINES_OPTION,
  JSON_OPTION,
  REALTIME_OPTION,
  SECONDS_OPTION,
  STEPS_OPTION,
  stepsOf,
  SUBSTEPS_OPTION,
  THREADS_OPTION,
  withAccuracy,
} from './options';
import { createProgress, printResult, table, warnOfEngines } from './output';
import { DYNAMIC_OPTION, openScene, SCENE_ARGUMENT } from './scene-input';

function describe({ accuracy, steps, seconds, engines }: ComparisonReport): string {
  const rows = FINDING_ROWS.map(({ label, unit, text }) => [
    unit ? `${label} (${unit})` : label,
    ...engines.map(text),
  ]);
  return [
    table(
      [
        `${steps} ${plural(steps, 'step')}, ${seconds.toFixed(2)} s, ${accuracy}`,
        ...engines.map(({ engine }) => engine),
      ],
      rows,
    ),
    ...engines.flatMap(({ engine, error }) => (error ? `${engine} stopped early: ${error}` : [])),
  ].join('\n');
}

export function addCommand(program: Command, enginesFolder: string): void {
  program
    .command('compare')
    .description('run a scene on several engines in lockstep, and report how they differ')
    .addArgument(SCENE_ARGUMENT)
    .addOption(DYNAMIC_OPTION)
    .addOption(ENGINES_OPTION)
    .addOption(STEPS_OPTION)
    .addOption(SECONDS_OPTION)
    .addOption(REALTIME_OPTION)
    .addOption(SUBSTEPS_OPTION)
    .addOption(THREADS_OPTION)
    .addOption(JSON_OPTION)
    .action(async (path, options) => {
      const { scene, assets } = await openScene(path, enginesFolder, options);
      const setup = { scene: withAccuracy(scene, options), assets };
      const contenders = await chooseEngines(enginesFolder, options);
      const progress = createProgress();
      const steps = stepsOf(options, scene.timestep);
      const report = await compareEngines(contenders, setup, steps, (share) =>
        progress('comparing', share),
      );
      warnOfEngines(report.engines);
      printResult(report, options.json, describe);
    });
}
