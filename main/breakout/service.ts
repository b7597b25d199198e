// Main's side of Breakout: its stored files and its level sets.
import { basename, join } from 'node:path';
import { readInputFile } from '../../physics-worker/hosts/node/files';
import { InputError } from '../../core/document/input-error';
import { isLevelFileName } from '../../core/formats/levels/level-file';
import type { BREAKOUT_REQUESTS } from '../../core/contracts/ipc/contract';
import type { Handlers } from '../ipc';
import { PROGRESS_FILE, SCORES_FILE } from '../storage/breakout-files';
import { Store } from '../storage/store';
import { whyNotWritten } from '../storage/write-whole';
import { installedSetFolders } from './installed-sets';
import { LevelLibrary } from './level-library';

interface BreakoutService {
  handlers: Pick<Handlers, keyof typeof BREAKOUT_REQUESTS>;
  openFile(path: string): void;
}

export function createBreakoutService(
  dataFolder: string,
  notify: (text: string) => void,
  onSetOpened: (id: string) => void,
): BreakoutService {
  const scores = new Store(dataFolder, SCORES_FILE, notify);
  const progress = new Store(dataFolder, PROGRESS_FILE, notify);
  const library = new LevelLibrary(join(dataFolder, 'level-sets'), installedSetFolders());

  function open(name: string, read: () => Uint8Array): void {
    const onCopyFailure = (error: Error): void =>
      notify(`${name} can be played now, but no copy could be kept: ${whyNotWritten(error)}.`);
    try {
      onSetOpened(library.add(name, read(), onCopyFailure));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const others =
        name.includes('.') && !isLevelFileName(name)
          ? '\nTumble also opens .tumble, .tumble-replay, .glb, .gltf, .obj, .stl, .png and .hdr files.'
          : '';
      notify(`${name} cannot be opened as a level set: ${error.message}${others}`);
    }
  }

  return {
    openFile: (path) => open(basename(path), () => readInputFile(path)),
    handlers: {
      getRecords: () => ({ ...scores.value, progress: progress.value }),
      saveScores: (value) => scores.update(value),
      saveProgress: (value) => progress.update(value),
      listLevelSets: () => library.list(),
      getLevelSet: (id) => library.get(id),
      openDroppedFile: ({ name, bytes }) => open(name, () => bytes),
    },
  };
}
