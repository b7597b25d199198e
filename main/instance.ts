import { app } from 'electron';
import { mkdtempSync, rmdirSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';

const handover = z.object({ files: z.array(z.string()) });

function canWriteIn(folder: string): boolean {
  try {
    rmdirSync(mkdtempSync(join(folder, 'probe-')));
    return true;
  } catch {
    return false;
  }
}

/**
 * False if Tumble is running already: that one has been handed `files`. Otherwise `open` gets the
 * files of each later start, and those that macOS sends in place of arguments.
 */
export function becomeTheInstance(files: string[], open: (files: string[]) => void): boolean {
  // The lock is a file in the data folder. Where none can be made, that is why it was refused.
  if (!app.requestSingleInstanceLock({ files }) && canWriteIn(app.getPath('userData')))
    return false;
  app.on('second-instance', (_event, _args, _folder, data) =>
    open(handover.safeParse(data).data?.files ?? []),
  );
  app.on('open-file', (event, path) => {
    event.preventDefault();
    open([path]);
  });
  return true;
}
