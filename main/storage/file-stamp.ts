import { readFileSync, statSync } from 'node:fs';

/** Changes whenever a file is written. Undefined if there is none to be seen. */
export function stampOf(path: string): string | undefined {
  try {
    const { mtimeNs, size } = statSync(path, { bigint: true });
    return `${mtimeNs}:${size}`;
  } catch {
    return undefined;
  }
}

/** Whether writing to `path` would lose what was put there since it had this stamp. */
export function hasChangedSince(path: string, stamp: string | undefined): boolean {
  return stamp !== undefined && (stampOf(path) ?? stamp) !== stamp;
}

/** The stamp of a file that has the very bytes of `copy`, as when a crash came just after a save. */
export function stampIfSame(path: string, copy: string): string | undefined {
  try {
    return readFileSync(path).equals(readFileSync(copy)) ? stampOf(path) : undefined;
  } catch {
    return undefined;
  }
}
