import type { BrowserWindow } from 'electron';
import { basename, join } from 'node:path';
import { OutputFile } from '../../physics-worker/hosts/node/output-file';
import type { Handlers } from '../ipc';
import { whyNotWritten } from '../storage/write-whole';
import type { Documents } from './documents';
import { askWhereToSave } from './file-dialogs';

/** Takes an export from the page in pieces, to a place that the user chose. */
export function exportHandlers(
  window: BrowserWindow,
  documents: Pick<Documents, 'suggestedStem' | 'inputs' | 'lastFolder'>,
  notify: (text: string) => void,
): Pick<Handlers, 'beginExport' | 'writeExport' | 'endExport'> {
  let file: OutputFile | undefined;

  async function discard(): Promise<void> {
    await file?.discard();
    file = undefined;
  }

  async function attempt(work: () => unknown): Promise<boolean> {
    try {
      await work();
    } catch (error) {
      notify(`The export could not be written: ${whyNotWritten(error)}.`);
      await discard();
    }
    return file !== undefined;
  }

  return {
    async beginExport({ extension, name }) {
      await discard();
      const stem = name === undefined ? documents.suggestedStem : join(documents.lastFolder, name);
      const isInput = documents.inputs.some(
        (input) => basename(input) === basename(`${stem}.${extension}`),
      );
      const path = await askWhereToSave(window, isInput ? `${stem}-export` : stem, extension);
      return path !== undefined && attempt(() => (file = new OutputFile(path, documents.inputs)));
    },
    writeExport: (chunk) => attempt(() => file?.write(chunk)),
    async endExport(keep) {
      if (keep) await attempt(() => file?.keep());
      await discard();
    },
  };
}
