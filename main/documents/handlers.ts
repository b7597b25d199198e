import type { BrowserWindow } from 'electron';
import type { DOCUMENT_REQUESTS } from '../../core/contracts/ipc/documents';
import type { Handlers } from '../ipc';
import type { Documents } from './documents';
import { exportHandlers } from './export-handlers';
import { askWhichFile } from './file-dialogs';
import type { Intent } from './read-model';

interface Dependencies {
  openFile: (path: string | undefined, intent: Intent) => Promise<void>;
  notify: (text: string) => void;
}

export function documentHandlers(
  window: BrowserWindow,
  documents: Documents,
  { openFile, notify }: Dependencies,
): Pick<Handlers, keyof typeof DOCUMENT_REQUESTS> {
  return {
    ...exportHandlers(window, documents, notify),
    chooseFile: (kind) =>
      askWhichFile(window, kind, documents.lastFolder).then((path) =>
        openFile(path, kind === 'asset' ? 'import' : 'open'),
      ),
    openDroppedPath: (path) => openFile(path, 'import'),
    openExample: (id) => documents.openExample(id),
    reloadSource: (file) => documents.reload(file),
    cancelOpening: () => documents.cancelOpening(),
    adoptScene: (which) => documents.adopt(which),
    endImport: ({ delivery, dropped }) => documents.endImport(delivery, dropped),
    setChanged: (isChanged) => documents.setChanged(isChanged),
    keepScene: (scene) => documents.keep(scene),
    keepChange: ({ change, camera }) => documents.keepChange(change, camera),
    copyAssets: (assets) => documents.copyAssets(assets),
    pasteAssets: () => documents.pasteAssets(),
    saveScene: ({ scene, ask }) => documents.save(scene, ask),
    saveReplay: ({ scene, recording }) => documents.saveReplay(scene, recording),
    closeWindow() {
      documents.setChanged(false);
      window.close();
    },
  };
}
