import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CACHE } from '../paths';

/** A folder in the user's cache. `fill` creates it the first time, and again if it was cut short. */
export function cachedFolder(name: string, fill: (folder: string) => void): string {
  const folder = join(CACHE, name);
  const marker = `${folder}.complete`;
  if (!existsSync(marker) || !existsSync(folder)) {
    rmSync(marker, { force: true });
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(CACHE, { recursive: true });
    fill(folder);
    writeFileSync(marker, '');
  }
  return folder;
}
