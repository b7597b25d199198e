import { renameSync, rmSync, writeFileSync } from 'node:fs';
import { rename, rm, writeFile } from 'node:fs/promises';
import { draftPath, outputTarget } from '../../physics-worker/hosts/node/output-target';

export { whyNotWritten } from '../../physics-worker/hosts/node/output-target';

/**
 * Leaves the old file or the whole new one, even when a full disk cuts the write short. A draft that
 * a crash leaves goes with the next write.
 */
export function writeWhole(path: string, content: string | Uint8Array): void {
  const target = outputTarget(path);
  const draft = draftPath(target);
  try {
    rmSync(draft, { force: true });
    writeFileSync(draft, content, { flag: 'wx', flush: true, mode: target.mode });
    renameSync(draft, target.path);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** The same, while main goes on. */
export async function writeWholeInBackground(
  path: string,
  chunks: readonly Uint8Array[],
): Promise<void> {
  const target = outputTarget(path);
  const draft = draftPath(target);
  try {
    await rm(draft, { force: true });
    await writeFile(draft, chunks, { flag: 'wx', flush: true, mode: target.mode });
    await rename(draft, target.path);
  } finally {
    await rm(draft, { force: true });
  }
}
