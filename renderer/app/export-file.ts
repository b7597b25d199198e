import type { Payload } from '../../core/contracts/ipc/contract';
import { messageOf } from '../../core/text/message-of';
import type { Shell } from './shell';

async function write({ bridge }: Shell, chunks: readonly Uint8Array[]): Promise<boolean> {
  // A copy, because a view would cross to main with all of the buffer behind it.
  for (const chunk of chunks) if (!(await bridge.writeExport(chunk.slice()))) return false;
  return true;
}

/** Asks where to, then writes what `make` gives. If that is undefined, no file is left. */
export async function exportFile(
  shell: Shell,
  file: Payload<'beginExport'>,
  make: () => Promise<Uint8Array[] | undefined>,
): Promise<void> {
  if (!(await shell.bridge.beginExport(file))) return;
  let isWhole = false;
  try {
    const chunks = await make();
    isWhole = chunks !== undefined && (await shell.during('Writing', write(shell, chunks)));
  } catch (error) {
    shell.notify(`Nothing was exported: ${messageOf(error)}`);
  }
  await shell.bridge.endExport(isWhole);
}

export function exportText(
  shell: Shell,
  file: Payload<'beginExport'>,
  text: string,
): Promise<void> {
  return exportFile(shell, file, () => Promise.resolve([new TextEncoder().encode(text)]));
}
