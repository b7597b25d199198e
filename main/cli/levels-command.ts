import type { Command } from '@commander-js/extra-typings';
import { readLevelSetFile } from '../../physics-worker/hosts/node/files';
import { mustBreak } from '../../core/contracts/breakout/level';
import { InputError } from '../../core/document/input-error';
import { JSON_OPTION } from './options';
import { printResult, table } from './output';

interface SetReport {
  name: string;
  levels: { name: string; author: string; bricks: number; breakable: number }[];
  fault?: string;
}

function reportOn(path: string): SetReport {
  const { levels, ...set } = readLevelSetFile(path);
  return {
    ...set,
    levels: levels.map(({ name, author, bricks }) => ({
      name,
      author,
      bricks: bricks.length,
      breakable: bricks.filter(mustBreak).length,
    })),
  };
}

function describe({ name, levels }: SetReport): string {
  const rows = levels.map((level, i) => [
    String(i + 1),
    level.name,
    level.author,
    String(level.bricks),
    String(level.breakable),
  ]);
  return `${name}\n${table(['level', 'name', 'author', 'bricks', 'breakable'], rows)}`;
}

export function addCommand(program: Command): void {
  program
    .command('levels')
    .description('list the levels of .tumble-levels files and of LBreakout level sets')
    .argument('<file...>', 'level sets')
    .addOption(JSON_OPTION)
    .action((paths, { json }) => {
      const sets = paths.map(reportOn);
      printResult({ sets }, json, () => sets.map(describe).join('\n\n'));
      // A damaged set is bad input, though what could be read of it has been listed.
      const faults = sets.flatMap(({ fault }, i) => (fault ? [`${paths[i]}: ${fault}`] : []));
      if (faults.length > 0) throw new InputError(faults.join('\n'));
    });
}
