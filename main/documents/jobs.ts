// The slow work on files. It runs in a process of its own, so the window never waits for it.
import { extname } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import {
  readAssetFile,
  readReplayFile,
  readSceneFile,
} from '../../physics-worker/hosts/node/files';
import type { Recording } from '../../physics-worker/protocol/sandbox/replay';
import type { SceneDocument } from '../../physics-worker/protocol/document/schema';
import type { LoadedAssets } from '../../physics-worker/scene/read-scene';
import { writeReplay } from '../../physics-worker/scene/replay-file';
import type { OnProgress } from '../../physics-worker/scene/tools';
import { writeScene } from '../../physics-worker/scene/write-scene';
import type { OpenedAsset, OpenedScene } from '../../preload/documents';
import { REPLAY_EXTENSION, SCENE_EXTENSION } from './extensions';

/** The bytes of a scene's files, and which of them each asset needs. */
export type Sources = Pick<LoadedAssets, 'files' | 'needs'>;

interface SaveOrder {
  path: string;
  scene: SceneDocument;
  recording?: Recording;
  files: Sources['files'];
}

export const JOBS = {
  async open(
    { path, enginesFolder }: { path: string; enginesFolder: string },
    onProgress: OnProgress,
  ): Promise<{ opened: OpenedScene | OpenedAsset; sources: Sources }> {
    const extension = extname(path).slice(1).toLowerCase();
    if (extension !== SCENE_EXTENSION && extension !== REPLAY_EXTENSION) {
      const { file, asset, ...sources } = await readAssetFile(path, enginesFolder, onProgress);
      return { opened: { kind: 'asset', file, asset }, sources };
    }
    const read = extension === SCENE_EXTENSION ? readSceneFile : readReplayFile;
    const { files, needs, ...loaded } = await read(path, enginesFolder, onProgress);
    return { opened: { kind: 'scene', ...loaded }, sources: { files, needs } };
  },

  async save({ path, scene, recording, files }: SaveOrder): Promise<void> {
    const bytes = recording ? writeReplay(scene, recording, files) : writeScene(scene, files);
    await writeFileAtomic(path, Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
  },
};

export type JobName = keyof typeof JOBS;
export type JobOrder<N extends JobName> = Parameters<(typeof JOBS)[N]>[0];
export type JobResult<N extends JobName> = Awaited<ReturnType<(typeof JOBS)[N]>>;

export type JobMessage =
  | { type: 'progress'; share: number; label: string }
  | { type: 'done'; result: unknown }
  | { type: 'failed'; reason: string };
