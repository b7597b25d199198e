import { type Command, InvalidArgumentError } from '@commander-js/extra-typings';
import { extname } from 'node:path';
import { SETTLE_LIMIT } from '../../core/contracts/sandbox/messages';
import { withinAsync } from '../../core/document/input-error';
import { nodeTools, pathsRead } from '../../physics-worker/hosts/node/files';
import { type SettleReport, settleScene } from '../../physics-worker/hosts/node/settle';
import { chooseEngine, ENGINE_OPTION, JSON_OPTION, numberFrom, THREADS_OPTION } from './options';
import { prepareOutFile } from './out-file';
import { createProgress, printResult, table, vector, warn } from './output';
import { DYNAMIC_OPTION, openScene } from './scene-input';

const LISTED_BODIES = 50;

function describe({ engine, seconds, atRest, bodies }: SettleReport & { engine: string }): string {
  const rows = bodies
    .slice(0, LISTED_BODIES)
    .map(({ name, position, state }) => [name, vector(position), state]);
  const more = bodies.length - rows.length;
  return [
    `${engine}: ${atRest ? 'all at rest' : 'stopped'} after ${seconds.toFixed(2)} s`,
    '',
    table(['body', 'position (m)', 'state'], rows),
    ...(more > 0 ? [`… and ${more} more; --json lists all`] : []),
  ].join('\n');
}

function glbFile(path: string): string {
  if (extname(path).toLowerCase() !== '.glb')
    throw new InvalidArgumentError('It must end in .glb.');
  return path;
}

export function addCommand(program: Command, enginesFolder: string): void {
  program
    .command('settle')
    .description('let bodies fall until all rests, and write the same file with their new poses')
    .argument('<scene>', 'a .glb or .gltf file, or a .tumble file that was made from one')
    .requiredOption('--out <file>', 'the .glb file to write', glbFile)
    .addOption(DYNAMIC_OPTION)
    .option(
      '--seconds <s>',
      'the most time to simulate',
      numberFrom(0.1, 1e5, 'number'),
      SETTLE_LIMIT,
    )
    .addOption(ENGINE_OPTION)
    .addOption(THREADS_OPTION)
    .addOption(JSON_OPTION)
    .action(async (path, { out, seconds, ...options }) => {
      const loaded = await openScene(path, enginesFolder, options);
      const write = prepareOutFile(out, pathsRead(path, loaded.files));
      const { id, engine } = await chooseEngine(enginesFolder, options);
      const progress = createProgress();
      const tools = nodeTools(enginesFolder, (share, label) => progress(label, share));
      const { report, chunks } = await withinAsync(path, () =>
        settleScene(engine, loaded, seconds, tools),
      );
      for (const warning of report.warnings) warn(warning);
      await write(chunks);
      printResult({ engine: id, ...report }, options.json, describe);
    });
}
