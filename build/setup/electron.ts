import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { devDependencies } from '../../package.json';
import { ELECTRON } from '../paths';
import { announce, capture, isRoot } from '../shell';
import { assembledElectron } from './assemble-electron';
import { cachedFolder } from './cache';
import { ensureSystemPackages, FOR_THE_WINDOW } from './system-packages';

const DOWNLOAD_TIMEOUT_MS = 5 * 60_000;
/** Holds the executable's name. It is written last, so it also marks a finished install. */
const PATH_FILE = 'path.txt';

function executableIn(folder: string): string {
  return join(folder, 'dist', readFileSync(join(folder, PATH_FILE), 'utf8'));
}

function installRuntime(folder: string): void {
  const runtime = join(folder, 'dist');
  announce('Fetching the Electron runtime');
  try {
    const env = { ...process.env, ELECTRON_SKIP_BINARY_DOWNLOAD: '' };
    capture([process.execPath, join(folder, 'install.js')], {
      env,
      timeout: DOWNLOAD_TIMEOUT_MS,
    });
  } catch (error) {
    if (process.platform !== 'linux' || process.arch !== 'x64') throw error;
    announce("Electron's download is out of reach: using a runtime made of distribution packages");
    rmSync(runtime, { recursive: true, force: true });
    cpSync(assembledElectron(), runtime, { recursive: true });
    writeFileSync(join(folder, PATH_FILE), 'electron');
  }
}

/**
 * Chromium does not start where it cannot make its sandbox: as root, or without user namespaces,
 * which Ubuntu 24.04 gives only to installed programs.
 */
export function sandboxFlags(): string[] {
  if (process.platform !== 'linux') return [];
  const possible = !isRoot() && spawnSync('unshare', ['--map-root-user', 'true']).status === 0;
  return possible ? [] : ['--no-sandbox'];
}

/** Electron's npm package in the user's cache, for an install that has no development packages. */
export function cachedElectronPackage(): string {
  const version = devDependencies.electron;
  const prefix = cachedFolder(`electron-package-${version}`, (folder) => {
    announce('Fetching Electron');
    mkdirSync(folder);
    const install = `npm install --global=false --prefix=. --ignore-scripts electron@${version}`;
    capture([install], { cwd: folder, shell: true });
  });
  return join(prefix, 'node_modules', 'electron');
}

/** Makes the Electron package in `folder` ready to open a window, and returns its executable. */
export function ensureElectron(folder = ELECTRON): string {
  ensureSystemPackages(FOR_THE_WINDOW);
  if (!existsSync(join(folder, PATH_FILE)) || !existsSync(executableIn(folder)))
    installRuntime(folder);
  return executableIn(folder);
}
