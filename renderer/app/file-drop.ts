import { MAX_SET_BYTES } from '../../core/contracts/breakout/level';
import type { Shell } from './shell';

/** Hands files that are dropped on the window to main. */
export function acceptDroppedFiles(shell: Shell): void {
  async function open(file: File): Promise<void> {
    if (await shell.bridge.openDroppedPath(file)) return;
    try {
      // A byte over the limit is enough for main to refuse it.
      const bytes = new Uint8Array(await file.slice(0, MAX_SET_BYTES + 1).arrayBuffer());
      await shell.bridge.openDroppedFile({ name: file.name, bytes });
    } catch {
      shell.notify(`${file.name} cannot be read. Is it a folder?`);
    }
  }

  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    event.preventDefault();
    for (const file of event.dataTransfer?.files ?? []) void open(file);
  });
}
