import { type Command, Option } from '@commander-js/extra-typings';
import { ACCURACIES } from '../../core/physics/defs';
import { type EverydayResult, runEveryday } from '../../physics-worker/hosts/node/everyday';
import { chooseEngines, ENGINES_OPTION, JSON_OPTION, THREADS_OPTION } from './options';
import { createProgress, printResult, table } from './output';

function describe({ scenes }: { scenes: EverydayResult[] }): string {
  const columns = scenes[0].runs;
  const rows = scenes.map(({ id, right, runs }) => [
    id,
    ...runs.map(({ isRight }) => (isRight ? 'right' : 'wrong')),
    right,
  ]);
  const totals = columns.map(
    (_, column) =>
      `${scenes.filter(({ runs }) => runs[column].isRight).length} of ${scenes.length}`,
  );
  return table(
    ['', ...columns.map(({ engine }) => engine), ''],
    [
      ['scene', ...columns.map(({ accuracy }) => accuracy), 'what is right'],
      ...rows,
      ['right', ...totals, ''],
    ],
  );
}

export function addCommand(program: Command, enginesFolder: string): void {
  program
    .command('everyday')
    .description('show which everyday scenes each engine gets right')
    .addOption(ENGINES_OPTION)
    .addOption(
      new Option('--accuracy <level>', 'how finely to step (default: realtime and auto)').choices(
        ACCURACIES,
      ),
    )
    .addOption(THREADS_OPTION)
    .addOption(JSON_OPTION)
    .action(async ({ accuracy, json, ...options }) => {
      const contenders = await chooseEngines(enginesFolder, options);
      const scenes = runEveryday(
        contenders,
        accuracy ? [accuracy] : ['realtime', 'auto'],
        createProgress(),
      );
      printResult({ scenes }, json, describe);
    });
}
