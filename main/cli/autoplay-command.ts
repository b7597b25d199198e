import { type Command, Option } from '@commander-js/extra-typings';
import { autoplay } from '../../physics-worker/hosts/node/autoplay';
import { readLevelSetFile } from '../../physics-worker/hosts/node/files';
import { campaign } from '../../physics-worker/modes/breakout/campaign';
import { DIFFICULTY_IDS } from '../../core/contracts/breakout/game';
import { isPlayable, type Level } from '../../core/contracts/breakout/level';
import { InputError } from '../../core/document/input-error';
import { chooseEngine, ENGINE_OPTION, JSON_OPTION, numberFrom } from './options';
import { printResult, table, warn } from './output';

/** Counted from 1, in a file or else in the campaign. */
function findLevel(path: string | undefined, number: number): Level {
  const { levels, fault } = path === undefined ? campaign() : readLevelSetFile(path);
  const source = path ?? 'the campaign';
  const level = levels.at(number - 1);
  if (!level)
    throw new InputError(
      `${source}: ${fault ?? `there is no level ${number}; the last is ${levels.length}`}`,
    );
  if (!isPlayable(level)) throw new InputError(`${source}: level ${number} has no brick to break`);
  if (fault) warn(`${source}: ${fault}`);
  return level;
}

export function addCommand(program: Command, enginesFolder: string): void {
  program
    .command('autoplay')
    .description('let the autoplayer play one level of Breakout')
    .option(
      '--levels <file>',
      'a .tumble-levels file or an LBreakout level set (default: the campaign, which starts with Classic)',
    )
    .option('--level <n>', 'which level, counted from 1', numberFrom(1, 1e6), 1)
    .addOption(ENGINE_OPTION)
    .option(
      '--seed <n>',
      "the seed of the game's and the autoplayer's luck",
      numberFrom(0, 2 ** 32 - 1),
      1,
    )
    .option(
      '--seconds <s>',
      'simulated time after which it gives up',
      numberFrom(0, 1e6, 'number'),
      900,
    )
    .addOption(
      new Option('--difficulty <d>', 'how hard').choices(DIFFICULTY_IDS).default('normal' as const),
    )
    .addOption(JSON_OPTION)
    .action(async ({ levels, level: number, seed, seconds, difficulty, json, ...options }) => {
      const level = findLevel(levels, number);
      const { id, engine } = await chooseEngine(enginesFolder, options);
      const report = autoplay(engine, level, { seed, seconds, difficulty });
      printResult({ level: level.name, engine: id, ...report }, json, (result) => {
        const cells = Object.values({ ...result, seconds: result.seconds.toFixed(1) }).map(String);
        return table(Object.keys(result), [cells]);
      });
    });
}
