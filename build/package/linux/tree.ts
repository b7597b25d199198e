// Writing the files of a package.
import { chmodSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ROOT } from '../../paths';

/** One of the files that are kept beside this code. */
export const source = (name: string): string =>
  readFileSync(join(ROOT, 'build/package/linux/files', name), 'utf8');

export function writeFiles(root: string, files: Record<string, string | Buffer>): void {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), content);
  }
}

const PROGRAM =
  /\/((bin|lib\/tumble)\/tumble|chrome-sandbox|chrome_crashpad_handler|postinst|prerm)$/;

/** Makes everything readable by all, whatever the umask, and only the programs executable. */
export function setModes(root: string): void {
  chmodSync(root, 0o755);
  for (const entry of readdirSync(root, { recursive: true, withFileTypes: true })) {
    if (entry.isSymbolicLink()) continue;
    const path = join(entry.parentPath, entry.name);
    chmodSync(path, entry.isDirectory() || PROGRAM.test(path) ? 0o755 : 0o644);
  }
}
