import type { Command } from '@commander-js/extra-typings';
import { plural } from '../../core/text/words';
import {
  type BenchOptions,
  benchPile,
  type EngineBench,
} from '../../physics-worker/hosts/node/bench';
import { benchBreaking, type BreakingTimes } from '../../physics-worker/hosts/node/bench-breaking';
import { BAKE, type BakeTimes, benchBake } from '../../physics-worker/hosts/node/bench-blender';
import { benchImports, type ImportTimes } from '../../physics-worker/hosts/node/bench-imports';
import { nodeTools } from '../../physics-worker/hosts/node/tools';
import { PILE_STEPS } from '../../physics-worker/benchmarks/pile';
import { MAX_SCENE_BODIES } from '../../core/document/limits';
import {
  chooseEngine,
  chooseEngines,
  ENGINES_OPTION,
  JSON_OPTION,
  numberFrom,
  REALTIME_OPTION,
  SUBSTEPS_OPTION,
  THREADS_OPTION,
} from './options';
import { createProgress, printResult, table, warnOfEngines } from './output';

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

/** A column is left out when it has no cell for the first engine. */
const COLUMNS: Record<string, (result: EngineBench) => string | undefined> = {
  engine: ({ engine }) => engine,
  threads: ({ threads }) => String(threads),
  'ms a step': ({ msPerStep }) => msPerStep.toFixed(2),
  spread: ({ spread }) => percent(spread),
  speed: ({ speedup }) => `${speedup.toFixed(2)}×`,
  slowdown: ({ slowdown }) => `${slowdown.toFixed(2)}×`,
  overhead: ({ overhead }) => percent(overhead),
  lost: ({ lost }) => String(lost),
  stack: ({ stackStands }) => (stackStands ? 'stands' : 'falls'),
  'ms awake': ({ rest }) => rest?.awakeMs.toFixed(2),
  'ms asleep': ({ rest }) =>
    rest && `${rest.asleepMs.toFixed(2)} (${percent(rest.asleepMs / rest.awakeMs)})`,
  'largest pile': ({ largestPile }) => largestPile?.toString(),
  'pile at auto': ({ auto }) => auto && `${auto.pile.toFixed(2)}×`,
  'table top': ({ auto }) => auto && `${auto.tableTop.toFixed(2)}× real time`,
  rig: ({ auto }) => auto && `${auto.rig.toFixed(2)}× real time`,
  ragdolls: ({ auto }) => auto && `${auto.ragdolls.toFixed(2)}× real time`,
  'against bare Havok': ({ bareHavok }) =>
    bareHavok && `${bareHavok.speedup.toFixed(2)}× (${bareHavok.msPerStep.toFixed(2)} ms)`,
  hash: ({ hash }) => hash,
  substeps: ({ accuracy, substeps }) =>
    accuracy === 'realtime' && substeps === 1 ? undefined : String(substeps),
};

function describe({
  bodies,
  steps,
  runs,
  accuracy,
  engines,
}: BenchOptions & { engines: EngineBench[] }): string {
  const columns = Object.entries(COLUMNS).filter(([, cell]) => cell(engines[0]) !== undefined);
  const head = columns.map(([name]) => name);
  const rows = engines.map((result) => columns.map(([, cell]) => cell(result) ?? ''));
  return `Pile of ${bodies} ${plural(bodies, 'box', 'boxes')}, ${steps} ${plural(steps, 'step')}, median of ${runs}, ${accuracy}\n\n${table(head, rows)}`;
}

function describeImports({ decomposeMs, engines }: ImportTimes): string {
  return table(
    ['', 'ms'],
    [
      ['Decompose a prop of 10,000 triangles', decomposeMs.toFixed(0)],
      ...engines.map(({ engine, heightmapMs }) => [
        `Start a height map of 1,025² on ${engine}`,
        heightmapMs.toFixed(0),
      ]),
      ...engines.map(({ engine, sceneMs }) => [
        `Open a glTF scene of 2,000 nodes on ${engine}`,
        sceneMs.toFixed(0),
      ]),
    ],
  );
}

function describeBreaking({ cutMs, engines }: BreakingTimes): string {
  const rows = engines.map(({ engine, restRatio, collapseSpeed, fallen }) => [
    engine,
    `${restRatio.toFixed(2)}× a body asleep`,
    `${collapseSpeed.toFixed(2)}× real time`,
    String(fallen),
  ]);
  const wall = table(['engine', 'at rest', 'collapsing', 'bricks fallen'], rows);
  return `Cutting 5,000 triangles into 100 pieces: ${cutMs.toFixed(0)} ms\n\nA glued wall of 1,000 bricks\n\n${wall}`;
}

function describeBake({ bodies, steps, runs, blender, engines }: BakeTimes): string {
  const rows = engines.map(({ engine, threads, seconds, speedup }) => [
    `tumble run --out F.glb on ${engine}, threads: ${threads}`,
    seconds.toFixed(2),
    `${speedup.toFixed(2)}×`,
  ]);
  const theirs = [
    `Blender ${blender.version}, its simulation alone`,
    blender.seconds.toFixed(2),
    '1.00×',
  ];
  return `Bake of ${bodies} ${plural(bodies, 'box', 'boxes')}, ${steps} ${plural(steps, 'step')}, median of ${runs}\n\n${table(['', 's', 'speed'], [theirs, ...rows])}`;
}

/** The words that started this process, up to its command. */
const ownProgram = (): string[] => [
  process.execPath,
  ...process.argv.slice(1, process.argv.indexOf('bench')),
];

export function addCommand(program: Command, enginesFolder: string): void {
  program
    .command('bench')
    .description('time the engines on a pile of boxes')
    .option('--bodies <n>', 'how many boxes', numberFrom(1, MAX_SCENE_BODIES), 5000)
    .addOption(ENGINES_OPTION)
    .option('--steps <n>', 'steps in a run', numberFrom(1, 1e6), PILE_STEPS)
    .option('--runs <n>', 'runs on each engine', numberFrom(1, 100), 3)
    .option('--one-thread', 'also time each threaded engine on one thread')
    .option(
      '--asleep <n>',
      'also time this many resting boxes, asleep and awake',
      numberFrom(1, MAX_SCENE_BODIES),
    )
    .option('--largest', 'also find the largest pile that holds 60 ticks a second')
    .option('--auto', 'also time auto accuracy on the pile, a table top, a rig and ragdolls')
    .option(
      '--imports',
      'in place of the pile, time a concave collider, a large height map and a large scene',
    )
    .option('--breaking', 'in place of the pile, time the cutting of a prop, and a glued wall')
    .option('--bare-havok', 'also time the pile on Havok alone, without Tumble')
    .option(
      '--blender [program]',
      `in place of the pile, time a whole bake of ${BAKE.bodies} boxes against Blender`,
    )
    .addOption(REALTIME_OPTION)
    .addOption(SUBSTEPS_OPTION)
    .addOption(THREADS_OPTION)
    .addOption(JSON_OPTION)
    .action(
      async ({ oneThread, imports, breaking, bareHavok, blender, json, ...options }, command) => {
        const contenders = [];
        for (const chosen of await chooseEngines(enginesFolder, options)) {
          contenders.push(chosen);
          if (oneThread && chosen.engine.threads > 1)
            contenders.push(await chooseEngine(enginesFolder, { engine: chosen.id, threads: 1 }));
        }
        if (breaking)
          return printResult(benchBreaking(contenders, options.runs), json, describeBreaking);
        if (imports)
          return printResult(
            await benchImports(contenders, options.runs, nodeTools(enginesFolder)),
            json,
            describeImports,
          );
        if (blender) {
          const [bodies, steps] = (['bodies', 'steps'] as const).map((name) =>
            command.getOptionValueSource(name) === 'default' ? BAKE[name] : options[name],
          );
          const programs = {
            blender: blender === true ? 'blender' : blender,
            tumble: ownProgram(),
          };
          const bake = { bodies, steps, runs: options.runs, ...programs };
          return printResult(benchBake(contenders, bake, createProgress()), json, describeBake);
        }
        const { bodies, steps, runs, accuracy } = options;
        const bare = bareHavok && (await import('../../physics-worker/engines/havok/bare'));
        const timeBareHavok = await bare?.loadBareHavok(enginesFolder, () => performance.now());
        const engines = benchPile(contenders, { ...options, timeBareHavok }, createProgress());
        warnOfEngines(engines);
        printResult({ bodies, steps, runs, accuracy, engines }, json, describe);
      },
    );
}
