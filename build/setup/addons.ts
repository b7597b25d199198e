import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { ENGINE_IDS, type EngineId, ENGINES } from '../../core/contracts/engines/engines';
import type { NativeLibrary } from '../../core/contracts/engines/manifest';
import { OUT, ROOT } from '../paths';
import { announce, capture, isOnPath, SetupError, tool } from '../shell';
import { cachedFolder } from './cache';
import { condaInstall } from './conda';
import { ensureSystemPackages, FOR_THE_ADDON } from './system-packages';

export interface NativeEngine extends NativeLibrary {
  id: EngineId;
  name: string;
}

export const NATIVE_ENGINES = ENGINE_IDS.flatMap((id): NativeEngine[] => {
  const { name, native } = ENGINES[id];
  return native ? [{ id, name, ...native }] : [];
});

/** The CMake options that lead to an engine's library: none where it is already installed. */
function locate(engine: NativeEngine, workFolder: string): string[] {
  const { id, name, cmakePackage, condaPackage, version } = engine;
  const probe = ['-S', join(ROOT, 'build/addons/find-engine'), '-B', join(workFolder, 'find')];
  if (spawnSync('cmake', [...probe, `-DPACKAGE=${cmakePackage}`]).status === 0) return [];
  const prefix = cachedFolder(`${id}-${version}`, (folder) => {
    announce(`Fetching ${name} ${version}`);
    condaInstall(folder, [`${condaPackage}=${version}`]);
  });
  return [`--CDCMAKE_PREFIX_PATH=${prefix};${join(prefix, 'Library')}`];
}

/** Builds an engine's addons into `folder`, and puts the libraries that they need beside them. */
export function compileAddons(
  engine: NativeEngine,
  folder: string,
  { sanitize = false } = {},
): void {
  if (!['x64', 'arm64'].includes(process.arch))
    throw new SetupError('The native engines need an x64 or ARM64 processor.');
  ensureSystemPackages(FOR_THE_ADDON);
  if (!isOnPath('cmake')) throw new SetupError('Install CMake and a C++17 compiler.');
  // CMake remembers absolute paths, so each target folder, as of a moved checkout, gets a fresh start.
  const target = createHash('sha256').update(folder).digest('hex').slice(0, 8);
  const workFolder = join(OUT, 'cmake', `${engine.id}-${target}`);
  try {
    const library = locate(engine, workFolder);
    announce(`Compiling the ${engine.name} addon`);
    capture([
      ...tool('cmake-js'),
      'build',
      `--directory=${join(ROOT, 'build/addons')}`,
      `--out=${join(workFolder, 'build')}`,
      `--CDENGINE=${engine.id}`,
      `--CDENGINES_DIR=${folder}`,
      `--CDSANITIZE=${String(sanitize)}`,
      ...library,
    ]);
  } catch (error) {
    // CMake would remember the compiler or library that it did not find.
    rmSync(workFolder, { recursive: true, force: true });
    throw error;
  }
}
