import { readFileSync, statSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import type { LevelSet } from '../../protocol/breakout/level';
import { InputError, within } from '../../scene/input-error';
import { readLevelSet } from '../../scene/level-set';
import { readScene } from '../../scene/read-scene';
import type { Scene } from '../../scene/scene';

export const MAX_FILE_MB = 256;

const REASONS: Partial<Record<string, string>> = {
  ENOENT: 'there is no such file',
  ENOTDIR: 'there is no such file',
  EACCES: 'you have no permission to read it',
};

/** Reads a file that the user named. Throws InputError with the reason, but not the path. */
export function readInputFile(path: string): Uint8Array {
  try {
    const stats = statSync(path);
    if (!stats.isFile())
      throw new InputError(stats.isDirectory() ? 'it is a folder' : 'it is not a file');
    if (stats.size > MAX_FILE_MB * 2 ** 20)
      throw new InputError(`it is over the limit of ${MAX_FILE_MB} MB`);
    return readFileSync(path);
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new InputError(REASONS[code] ?? message, { cause: error });
  }
}

export function readSceneFile(path: string): Scene {
  // A scene that was written on Windows may have backslashes.
  const readSideFile = (file: string): Uint8Array =>
    readInputFile(resolve(dirname(path), file.replaceAll('\\', '/')));
  return within(path, () => readScene(readInputFile(path), readSideFile));
}

export function readLevelSetFile(path: string): LevelSet {
  return within(path, () => readLevelSet(basename(path), readInputFile(path)));
}
