import { join } from 'node:path';
import { build } from 'vite';
import { OUT, ROOT } from '../paths';

/** Writes out/tumble.js, which finds the package's folder one level up, as the sources do. */
export async function bundleBin(): Promise<void> {
  await build({
    configFile: false,
    logLevel: 'warn',
    build: {
      ssr: join(ROOT, 'build/bin.ts'),
      outDir: OUT,
      emptyOutDir: false,
      rolldownOptions: { output: { entryFileNames: 'tumble.js', banner: '#!/usr/bin/env node' } },
    },
  });
}
