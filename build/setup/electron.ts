import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ELECTRON } from '../paths';
import { announce, capture, isRoot } from '../shell';
import { assembledElectron } from './assemble-electron';
import { ensureSystemPackages, FOR_THE_WINDOW } from './system-packages';

const DOWNLOAD_TIMEOUT_MS = 5 * 60_000;
const RUNTIME = join(ELECTRON, 'dist');
/** Holds the executable's name. It is written last, so it also marks a finished install. */
const PATH_FILE = join(ELECTRON, 'path.txt');

function installedExecutable(): string {
  return join(RUNTIME, readFileSync(PATH_FILE, 'utf8'));
}

function installRuntime(): void {
  announce('Fetching the Electron runtime');
  try {
    const env = { ...process.env, ELECTRON_SKIP_BINARY_DOWNLOAD: '' };
    capture([process.execPath, join(ELECTRON, 'install.js')], {
      env,
      timeout: DOWNLOAD_TIMEOUT_MS,
    });
  } catch (error) {
    if (process.platform !== 'linux' || process.arch !== 'x64') throw error;
    announce("Electron's download is out of reach: using a runtime made of distribution packages");
    rmSync(RUNTIME, { recursive: true, force: true });
    cpSync(assembledElectron(), RUNTIME, { recursive: true });
    writeFileSync(PATH_FILE, 'electron');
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

/** Makes Electron ready to open a window, and returns its executable. */
export function ensureElectron(): string {
  ensureSystemPackages(FOR_THE_WINDOW);
  if (!existsSync(PATH_FILE) || !existsSync(installedExecutable())) installRuntime();
  return installedExecutable();
}
