// Where a file that is written really goes, and whether it may.
import { createHash } from 'node:crypto';
import {
  accessSync,
  type BigIntStats,
  constants,
  lstatSync,
  readlinkSync,
  realpathSync,
  statSync,
} from 'node:fs';
import { basename, dirname, isAbsolute, join, sep } from 'node:path';

export interface OutputTarget {
  /** With symbolic links followed. */
  path: string;
  /** The permissions of the file that is there, to keep. */
  mode?: number;
}

const REASONS: Partial<Record<string, string>> = {
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk is full',
  EACCES: 'it or its folder is read-only',
  EPERM: 'it or its folder is read-only',
  EROFS: 'the disk is read-only',
  ENOENT: 'there is no such folder',
  ENOTDIR: 'there is no such folder',
  ENAMETOOLONG: 'its name is too long',
  ELOOP: 'it is a link that leads back to itself',
};

export function whyNotWritten(error: unknown): string {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return REASONS[code] ?? message;
}

const statOf = (path: string): BigIntStats | undefined =>
  statSync(path, { bigint: true, throwIfNoEntry: false });

/** Unlike `realpath`, also to a file that is not there yet. */
function followLinks(path: string): string {
  const folder = realpathSync.native(dirname(path));
  if (!lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink())
    return join(folder, basename(path));
  const target = readlinkSync(path);
  return followLinks(isAbsolute(target) ? target : folder + sep + target);
}

/** An administrator may write anywhere, so the permissions are looked at too. */
function checkWritable(path: string, what: string): void {
  if ((statSync(path).mode & 0o222) === 0) throw new Error(`${what} is read-only`);
  accessSync(path, constants.W_OK);
}

function isSameFile(file: BigIntStats, path: string): boolean {
  try {
    const { dev, ino } = statSync(path, { bigint: true });
    return dev === file.dev && ino === file.ino;
  } catch {
    return false;
  }
}

/** Throws, for `whyNotWritten`, if `path` cannot be written or is one of `inputs` by any name. */
export function outputTarget(path: string, inputs: readonly string[] = []): OutputTarget {
  const existing = statOf(path);
  if (existing?.isDirectory() || /[\\/]$/.test(path)) throw new Error('it is a folder');
  if (existing) {
    if (!existing.isFile()) throw new Error('it is not an ordinary file');
    if (inputs.some((input) => isSameFile(existing, input)))
      throw new Error('the scene is read from that file; choose another name');
    checkWritable(path, 'it');
  }
  const target = followLinks(path);
  // Windows marks ordinary folders read-only, and means nothing by it.
  if (process.platform !== 'win32') checkWritable(dirname(target), 'its folder');
  return { path: target, mode: existing && Number(existing.mode) };
}

/** A hidden name beside the target, which is short however long the target's is. */
export function draftPath({ path }: OutputTarget, writer = ''): string {
  const hash = createHash('sha256').update(writer).update(basename(path)).digest('hex');
  return join(dirname(path), `.tumble-${hash.slice(0, 12)}.part`);
}
