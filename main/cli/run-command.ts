import { type Command, InvalidArgumentError } from '@commander-js/extra-typings';
import { extname } from 'node:path';
import { plural } from '../../core/text/words';
import { pathsRead } from '../../physics-worker/hosts/node/files';
import { onlyEngine, type RunReport, runScene } from '../../physics-worker/hosts/node/run';
import { type MotionExport, startMotionExport } from '../../physics-worker/modes/sandbox/motion';
import type { Emit } from '../../physics-worker/modes/sandbox/emit';
import { InputError } from '../../core/document/input-error';
import { MAX_FPS, type MotionFormat } from '../../core/formats/motion/motion';
import {
  ACCURACY_OPTION,
  chooseEngine,
  ENGINE_OPTION,
  JSON_OPTION,
  numberFrom,
  SECONDS_OPTION,
  STEPS_OPTION,
  stepsOf,
  SUBSTEPS_OPTION,
  THREADS_OPTION,
  withAccuracy,
} from './options';
import { prepareOutFile } from './out-file';
import { createProgress, printResult, table, vector, warn } from './output';
import { DYNAMIC_OPTION, openScene, SCENE_ARGUMENT } from './scene-input';

const LISTED_BODIES = 50;

function describe({
  engine,
  steps,
  hash,
  msPerStep,
  accuracy,
  substeps,
  reasons,
  bodies,
  triggerEvents,
  breaks,
}: RunReport & { engine: string }): string {
  const lines = [
    `${engine}: ${steps} ${plural(steps, 'step')}, ${msPerStep.toFixed(3)} ms a step, hash ${hash}`,
  ];
  const stepping = substeps > 1 ? `up to ${substeps} substeps` : 'one step a tick';
  lines.push([`Accuracy ${accuracy}: ${stepping}`, ...reasons].join('. '));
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
  if (triggerEvents.length > 0)
    lines.push('', `Trigger events: ${triggerEvents.length}; --json lists them`);
  if (breaks.length > 0) lines.push('', `Breaks: ${breaks.length}; --json lists them`);
  return lines.join('\n');
}

function motionFile(path: string): { path: string; format: MotionFormat } {
  const format = extname(path).slice(1).toLowerCase();
  if (format !== 'glb' && format !== 'csv')
    throw new InvalidArgumentError('It must end in .glb or .csv.');
  return { path, format };
}

const warnOfRefusals: Emit = (event) => event.type === 'refused' && warn(event.reason);

export function addCommand(program: Command, enginesFolder: string): void {
  program
    .command('run')
    .description('run a scene without a window, and report where its bodies end')
    .addArgument(SCENE_ARGUMENT)
    .addOption(DYNAMIC_OPTION)
    .addOption(ENGINE_OPTION)
    .addOption(STEPS_OPTION)
    .addOption(SECONDS_OPTION)
    .addOption(ACCURACY_OPTION)
    .addOption(SUBSTEPS_OPTION)
    .addOption(THREADS_OPTION)
    .option('--out <file>', 'write the motion to a .glb or .csv file', motionFile)
    .option(
      '--fps <n>',
      "a .glb's keys a second (default: a key wherever a tick needs one)",
      numberFrom(1, MAX_FPS, 'number'),
    )
    .addOption(JSON_OPTION)
    .action(async (path, { out, fps, ...options }) => {
      if (fps !== undefined && out?.format !== 'glb')
        throw new InputError('--fps is for --out with a .glb file.');
      const { scene, assets, files } = await openScene(path, enginesFolder, options);
      for (const [file, asset] of assets) {
        if (asset.type === 'model' && out?.format === 'glb')
          asset.warnings.forEach((text) => warn(`${file}: ${text}`));
      }
      const chosen = await chooseEngine(enginesFolder, options);
      const steps = stepsOf(options, scene.timestep);
      const progress = createProgress();
      const write = out && prepareOutFile(out.path, pathsRead(path, files));
      const made: { motion?: MotionExport } = {};
      const report = runScene(
        onlyEngine(chosen),
        { scene: withAccuracy(scene, options), assets },
        steps,
        (timeline) => {
          made.motion ??=
            out &&
            startMotionExport(out.format, timeline.colliders, timeline.sync.document, {
              ticks: steps + 1,
              fps,
              warn,
            });
          made.motion?.add(timeline.tickCount, timeline.now());
          progress('running', timeline.tickCount / steps);
        },
        warnOfRefusals,
      );
      for (const warning of report.warnings) warn(warning);
      if (made.motion) await write?.(await made.motion.finish());
      printResult(
        { engine: chosen.id, threads: chosen.engine.threads, ...report },
        options.json,
        describe,
      );
    });
}
