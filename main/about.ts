import { app, shell } from 'electron';
import type { About } from '../core/contracts/ipc/contract';
import { logPath } from './log';
import { NOTICES } from './paths';

export function about(): About {
  const { electron, chrome, node } = process.versions;
  return {
    version: app.getVersion(),
    runtime: { Electron: electron, Chromium: chrome, Node: node },
    dataFolder: app.getPath('userData'),
    notices: NOTICES,
  };
}

/** Opens one of Tumble's own text files in the program that the system has for those. */
export async function showFile(
  which: 'log' | 'notices',
  notify: (text: string) => void,
): Promise<void> {
  const path = which === 'log' ? logPath() : NOTICES;
  if (path && (await shell.openPath(path))) notify(`No program would open ${path}`);
}
