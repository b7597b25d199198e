// The slow or risky work. It runs in a process of its own, so the window never waits for it.
import { extname } from 'node:path';
import {
  nodeTools,
  pathsRead,
  readReplayFile,
  readSceneFile,
} from '../../physics-worker/hosts/node/files';
import { tryEngine } from '../../physics-worker/hosts/node/try-engine';
import type { Recording } from '../../core/contracts/sandbox/replay';
import type { SceneData } from '../../core/document/schema';
import { loadAssets, type LoadedAssets } from '../../core/formats/scene/read-scene';
import { filesUsedBy, shapesUsedBy, writeReplay } from '../../core/formats/replay/replay-file';
import type { OnProgress } from '../../core/formats/files/tools';
import { loadColliders, loadCuts } from '../../core/formats/scene/load-colliders';
import { writeScene } from '../../core/formats/scene/write-scene';
import type { Assets } from '../../core/document/assets';
import type { ModelOffer, Reloaded } from '../../core/contracts/ipc/documents';
import { whyNotWritten, writeWhole } from '../storage/write-whole';
import { REPLAY_EXTENSION, SCENE_EXTENSION } from './extensions';
import { filesIn, type Intent, readModel, readVersions } from './read-model';

/** The bytes of a scene's files, and which of them each asset needs. */
export type Sources = Pick<LoadedAssets, 'files' | 'needs'>;

export interface Content {
  scene: SceneData;
  recording?: Recording;
}

/** A file, or a scene that main has in memory. */
export type Source =
  | { path: string; intent?: Intent; reloads?: { file: string; files: Sources['files'] } }
  | (Content & { sources: Sources });

interface Read {
  opened:
    | ({ kind: 'scene'; warnings?: string[] } & Content)
    | { kind: 'asset'; offer: ModelOffer }
    | Omit<Reloaded, 'delivery'>;
  assets: Assets;
  sources: Sources;
  /** What was read from the disk. */
  paths: string[];
}

async function readFile(
  { path, intent = 'open', reloads }: Extract<Source, { path: string }>,
  enginesFolder: string,
  onProgress: OnProgress,
): Promise<Read> {
  if (reloads) {
    const { versions, assets, files, needs, paths } = await readVersions(
      path,
      reloads,
      enginesFolder,
      onProgress,
    );
    return { opened: { kind: 'reloaded', ...versions }, assets, sources: { files, needs }, paths };
  }
  const extension = extname(path).slice(1).toLowerCase();
  if (extension !== SCENE_EXTENSION && extension !== REPLAY_EXTENSION) {
    const read = await readModel(path, intent, enginesFolder, onProgress);
    const { assets, files, needs, paths } = read;
    const opened: Read['opened'] =
      'offer' in read
        ? { kind: 'asset', offer: read.offer }
        : { kind: 'scene', scene: read.scene, warnings: read.warnings };
    return { opened, assets, sources: { files, needs }, paths };
  }
  const { files, needs, assets, ...content } = await (extension === SCENE_EXTENSION
    ? readSceneFile(path, enginesFolder, { onProgress })
    : readReplayFile(path, enginesFolder, onProgress));
  return {
    opened: { kind: 'scene', ...content },
    assets,
    sources: { files, needs },
    paths: pathsRead(path, files),
  };
}

async function readMemory(
  { sources, scene, recording }: Exclude<Source, { path: string }>,
  enginesFolder: string,
  onProgress: OnProgress,
): Promise<Read> {
  const tools = nodeTools(enginesFolder, onProgress);
  const { assets } = await loadAssets(
    filesUsedBy(scene, recording),
    {},
    filesIn(sources.files),
    tools,
  );
  await loadColliders(shapesUsedBy(scene, recording), assets, tools);
  await loadCuts(scene.bodies, assets, tools);
  return { opened: { kind: 'scene', scene, recording }, assets, sources, paths: [] };
}

export const JOBS = {
  /** The assets go to `deliver`, and not to main, which has no use for them. */
  async open(
    { source, enginesFolder }: { source: Source; enginesFolder: string },
    onProgress: OnProgress,
    deliver: (assets: Assets) => Promise<unknown>,
  ): Promise<Omit<Read, 'assets'>> {
    const { assets, ...read } = await ('path' in source
      ? readFile(source, enginesFolder, onProgress)
      : readMemory(source, enginesFolder, onProgress));
    await deliver(assets);
    return read;
  },

  save(order: { path: string; content: Content; files: Sources['files'] }): void {
    const { path, content, files } = order;
    const { scene, recording } = content;
    const bytes = recording ? writeReplay(scene, recording, files) : writeScene(scene, files);
    try {
      writeWhole(path, bytes);
    } catch (cause) {
      throw new Error(whyNotWritten(cause), { cause });
    }
  },

  tryEngine,
};

export type JobName = keyof typeof JOBS;
export type JobOrder<N extends JobName> = Parameters<(typeof JOBS)[N]>[0];
export type JobResult<N extends JobName> = Awaited<ReturnType<(typeof JOBS)[N]>>;

export type JobMessage =
  | { type: 'progress'; share: number; label: string }
  | { type: 'done'; result: unknown }
  | { type: 'failed'; reason: string };
