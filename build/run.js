// Entry of every npm script. It is JavaScript because it runs before any package is installed.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

// npm only warns about `engines`. Electron's installer needs to `require` an ES module.
if (!process.features.require_module) {
  console.error(`Tumble needs Node 20.19, or 22.12 or later. This is ${process.version}.`);
  process.exit(1);
}

const root = new URL('..', import.meta.url);
const stamp = new URL('node_modules/.tumble-lock-hash', root);
const lock = readFileSync(new URL('package-lock.json', root));
const lockHash = createHash('sha256').update(lock).digest('hex');

if (!existsSync(stamp) || readFileSync(stamp, 'utf8') !== lockHash) {
  console.error('› Installing packages');
  // Under `npm install --global` of this repository, that flag is handed down.
  const flags =
    '--global=false --ignore-scripts --include=dev --no-audit --no-fund --loglevel=error';
  const { status } = spawnSync(`npm ci ${flags}`, {
    cwd: fileURLToPath(root),
    shell: true,
    stdio: ['ignore', 2, 2], // Standard output belongs to the task.
  });
  if (status !== 0) process.exit(1);
  writeFileSync(stamp, lockHash);
}

const { register } = await import('tsx/esm/api');
register();
const { runTask } = await import('./tasks');
process.exitCode = await runTask(process.argv[2], process.argv.slice(3));
