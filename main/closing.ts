import type { BrowserWindow } from 'electron';
import { setTimeout as after } from 'node:timers/promises';
import type { Documents } from './documents/documents';
import type { TextFiles } from './documents/text-files';
import type { Page } from './page';

const ANSWER_MS = 3000;

/** Lets the page ask about unsaved work first. If it has crashed or hangs, the autosave keeps that. */
export function guardClosing(
  window: BrowserWindow,
  page: Page,
  documents: Documents,
  texts: TextFiles,
): void {
  async function close(): Promise<void> {
    const canAsk = (): Promise<boolean> => Promise.race([page.ping(), after(ANSWER_MS, false)]);
    const { unsaved } = texts;
    if ((unsaved ?? documents.isChanged) && page.isListening && (await canAsk()))
      return unsaved ? page.send('textClosing', unsaved) : page.send('command', 'close');
    await documents.finishWriting();
    window.destroy(); // Closing would wait for the page's consent.
  }
  window.on('close', (event) => {
    event.preventDefault();
    void close();
  });
}
