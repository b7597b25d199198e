import { join } from 'node:path';
import { OUT, ROOT } from '../paths';
import { announce, capture, tool } from '../shell';
import { buildIfStale, filesIn } from './stamp';

export const BUNDLE_STEP = 'bundle';
export const CLI_SCRIPT = join(OUT, 'main', 'cli.js');

export function ensureBundle(): void {
  buildIfStale({
    name: BUNDLE_STEP,
    inputs: [
      ...filesIn(
        ['core', 'main', 'preload', 'renderer', 'physics-worker', 'examples'],
        /(?<!\.test\.ts|\.cc|\.h|\.tsbuildinfo)$/,
      ),
      ...[
        'electron.vite.config.ts',
        'build/package/list-libraries.ts',
        'package.json',
        'package-lock.json',
      ].map((file) => join(ROOT, file)),
    ],
    outputs: [CLI_SCRIPT, join(OUT, 'preload'), join(OUT, 'renderer')],
    build() {
      announce('Bundling the app');
      capture([...tool('electron-vite'), 'build']);
    },
  });
}
