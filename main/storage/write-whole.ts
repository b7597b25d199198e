import {
  accessSync,
  constants,
  existsSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';

const REASONS: Partial<Record<string, string>> = {
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk is full',
  EACCES: 'it or its folder is read-only',
  EPERM: 'it or its folder is read-only',
  EROFS: 'the disk is read-only',
  ENOENT: 'its folder is gone',
};

export function whyNotWritten(error: unknown): string {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return REASONS[code] ?? message;
}

/**
 * Leaves the old file or the whole new one, whatever happens. (write-file-atomic does not: it takes
 * the short write of a full disk for success.) A draft that a crash leaves goes with the next write.
 */
export function writeWhole(path: string, content: string | Uint8Array): void {
  const exists = existsSync(path);
  const target = exists ? realpathSync(path) : path;
  if (exists) accessSync(target, constants.W_OK);
  const draft = join(dirname(target), `.${basename(target)}.part`);
  try {
    rmSync(draft, { force: true });
    const mode = exists ? statSync(target).mode : undefined;
    writeFileSync(draft, content, { flag: 'wx', flush: true, mode });
    renameSync(draft, target);
  } finally {
    rmSync(draft, { force: true });
  }
}
