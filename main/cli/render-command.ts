import { type Command, InvalidArgumentError, Option } from '@commander-js/extra-typings';
import { extname, resolve } from 'node:path';
import {
  faultOfFilm,
  FILM_FORMATS,
  FILM_RANGES,
  type FilmFormat,
  type FilmOrder,
  USUAL_BLUR_SAMPLES,
} from '../../core/contracts/film';
import { withFirst } from '../../core/document/cameras';
import { InputError } from '../../core/document/input-error';
import { listOf } from '../../core/document/names';
import type { SceneData } from '../../core/document/schema';
import { pathsRead } from '../../physics-worker/hosts/node/files';
import { whyNotWritten } from '../../physics-worker/hosts/node/output-target';
import { filmPaths, openFilmOutput } from '../film/film-output';
import {
  ACCURACY_OPTION,
  chooseEngine,
  ENGINE_OPTION,
  JSON_OPTION,
  numberFrom,
  SUBSTEPS_OPTION,
  withAccuracy,
} from './options';
import { createProgress, printResult, warn } from './output';
import { renderInApp } from './render-process';
import { DYNAMIC_OPTION, openScene, SCENE_ARGUMENT } from './scene-input';

const VIDEO_SECONDS = 5;

function filmFile(path: string): { path: string; format: FilmFormat } {
  const format = FILM_FORMATS.find((known) => extname(path).toLowerCase() === `.${known}`);
  if (!format) throw new InvalidArgumentError('It must end in .mp4, .webm or .png.');
  return { path, format };
}

function pictureSize(text: string): { width: number; height: number } {
  const [least, most] = FILM_RANGES.side;
  const [width = 0, height = 0] = /^(\d+)[x×](\d+)$/i.exec(text)?.slice(1).map(Number) ?? [];
  if (Math.min(width, height) >= least && Math.max(width, height) <= most) return { width, height };
  throw new InvalidArgumentError(`It must be like 1920x1080, with sides from ${least} to ${most}.`);
}

function withCamera(scene: SceneData, path: string, wanted: string | undefined): SceneData {
  if (wanted === undefined) return scene;
  const { cameras = [] } = scene;
  const names = cameras.map(({ name }) => name);
  if (names.includes(wanted)) return { ...scene, cameras: withFirst(cameras, wanted) };
  throw new InputError(
    `${path}: no camera is named "${wanted}". It has ${listOf(names) || 'none'}.`,
  );
}

/** Before the work, so that a wrong place costs no waiting. */
async function checkPlace(path: string, order: FilmOrder, inputs: string[]): Promise<void> {
  try {
    await openFilmOutput(path, order, inputs).discard();
  } catch (cause) {
    throw new InputError(`${path}: ${whyNotWritten(cause)}`, { cause });
  }
}

function describe({ width, height, frames, fps, files }: FilmOrder & { files: string[] }): string {
  const names = files.length > 1 ? `${files[0]} to ${files[frames - 1]}` : files[0];
  const length = frames > 1 ? `${frames} frames at ${fps} a second` : 'one frame';
  return `${names}: ${width} × ${height}, ${length}`;
}

export function addCommand(program: Command, enginesFolder: string): void {
  const ranged = (name: keyof typeof FILM_RANGES): ((text: string) => number) =>
    numberFrom(FILM_RANGES[name][0], FILM_RANGES[name][1], 'number');
  program
    .command('render')
    .description("make a film or a picture from a scene's camera; it needs a display")
    .addArgument(SCENE_ARGUMENT)
    .requiredOption('--out <file>', 'a .mp4 or .webm, or a .png picture or sequence', filmFile)
    .option(
      '--seconds <s>',
      `how long the film lasts (default: ${VIDEO_SECONDS}, or one picture for .png)`,
      ranged('seconds'),
    )
    .option('--fps <n>', 'frames a second', ranged('fps'), 30)
    .addOption(
      new Option('--size <WxH>', 'in pixels')
        .argParser(pictureSize)
        .default({ width: 1280, height: 720 }, '1280x720'),
    )
    .option('--from <s>', "the scene's time at the first frame", ranged('seconds'), 0)
    .option('--speed <x>', 'below 1 for slow motion', ranged('speed'), 1)
    .option(
      '--motion-blur [samples]',
      `average several pictures for each frame (${USUAL_BLUR_SAMPLES} unless given)`,
      numberFrom(...FILM_RANGES.blurSamples),
    )
    .option('--camera <name>', "which of the scene's cameras (default: the first)")
    .option('--transparent', 'leave out the sky and the endless ground, in a .png')
    .option('--no-sound', 'leave out the sounds of impacts')
    .addOption(DYNAMIC_OPTION)
    .addOption(ENGINE_OPTION)
    .addOption(ACCURACY_OPTION)
    .addOption(SUBSTEPS_OPTION)
    .addOption(JSON_OPTION)
    .action(async (path, { out, seconds, fps, size, from, speed, motionBlur, ...options }) => {
      const { format } = out;
      const order: FilmOrder = {
        ...{ format, ...size, fps, from, speed },
        frames: format === 'png' && !seconds ? 1 : Math.round((seconds ?? VIDEO_SECONDS) * fps),
        blurSamples: motionBlur === true ? USUAL_BLUR_SAMPLES : (motionBlur ?? 1),
        hasSound: options.sound && format !== 'png',
        hasOverlays: false,
        isTransparent: options.transparent ?? false,
      };
      const fault = faultOfFilm(order);
      if (fault) throw new InputError(fault);
      const { assets, files, ...loaded } = await openScene(path, enginesFolder, options);
      const scene = withCamera(withAccuracy(loaded.scene, options), path, options.camera);
      await checkPlace(out.path, order, pathsRead(path, files));
      for (const [file, asset] of assets)
        if ('warnings' in asset) asset.warnings.forEach((text) => warn(`${file}: ${text}`));
      const { id: engine } = await chooseEngine(enginesFolder, options);

      const progress = createProgress();
      const job = { scene, assets, engine, order };
      await renderInApp({ job, out: resolve(out.path) }, enginesFolder, (report) => {
        if (report.type === 'progress') progress('rendering', report.share);
        else if (report.type === 'warning') warn(report.text);
      });
      const result = {
        ...{ engine, out: out.path, files: filmPaths(out.path, order), ...order },
        seconds: order.frames / fps,
        camera: scene.cameras?.at(0)?.name ?? null,
      };
      printResult(result, options.json, describe);
    });
}
