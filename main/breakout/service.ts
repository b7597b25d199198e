// Main's side of Breakout: its stored files and its level sets.
import { type BrowserWindow, dialog } from 'electron';
import { basename, join } from 'node:path';
import { readInputFile } from '../../physics-worker/hosts/node/files';
import { InputError } from '../../physics-worker/scene/input-error';
import type { BREAKOUT_REQUESTS } from '../../preload/contract';
import type { Handlers } from '../ipc';
import { PROGRESS_FILE, SCORES_FILE } from '../storage/breakout-files';
import { Store } from '../storage/store';
import { installedSetFolders } from './installed-sets';
import { LevelLibrary } from './level-library';

interface Surroundings {
  window: BrowserWindow;
  dataFolder: string;
  notify: (text: string) => void;
  onSetOpened: (id: string) => void;
}

export function breakoutHandlers({
  window,
  dataFolder,
  notify,
  onSetOpened,
}: Surroundings): Pick<Handlers, keyof typeof BREAKOUT_REQUESTS> {
  const scores = new Store(dataFolder, SCORES_FILE, notify);
  const progress = new Store(dataFolder, PROGRESS_FILE, notify);
  const library = new LevelLibrary(join(dataFolder, 'level-sets'), installedSetFolders());

  function open(name: string, read: () => Uint8Array): void {
    const onCopyFailure = ({ message }: Error): void =>
      notify(`${name} can be played now, but no copy could be kept: ${message}`);
    try {
      onSetOpened(library.add(name, read(), onCopyFailure));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      notify(`${name} cannot be opened as a level set: ${error.message}`);
    }
  }

  return {
    getRecords: () => ({ ...scores.value, progress: progress.value }),
    saveScores: (value) => scores.update(value),
    saveProgress: (value) => progress.update(value),
    listLevelSets: () => library.list(),
    getLevelSet: (id) => library.get(id),
    openDroppedFile: ({ name, bytes }) => open(name, () => bytes),
    async chooseLevelSet() {
      const { filePaths } = await dialog.showOpenDialog(window, {
        title: 'Open an LBreakout level set',
        properties: ['openFile'],
      });
      for (const path of filePaths) open(basename(path), () => readInputFile(path));
    },
  };
}
