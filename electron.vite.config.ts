import { defineConfig } from 'electron-vite';
import { resolve } from 'node:path';
import type { Plugin } from 'vite';
import { listLibraries } from './build/package/list-libraries';

/** The engines read their binaries from their own folder, so a copy that a library points to is spare. */
const withoutWasm: Plugin = {
  name: 'without-wasm',
  generateBundle(_, bundle) {
    for (const file of Object.keys(bundle))
      if (file.endsWith('.wasm')) Reflect.deleteProperty(bundle, file);
  },
};

// Every library is bundled, so a package needs no node_modules.
export default defineConfig({
  main: {
    plugins: [listLibraries()],
    build: {
      lib: {
        entry: {
          index: resolve('main/index.ts'),
          cli: resolve('main/cli/index.ts'),
          job: resolve('main/documents/job-process.ts'),
        },
      },
    },
  },
  preload: {
    plugins: [listLibraries()],
    // Not CommonJS: Electron runs that as a vm.Script, whose destructor can write to freed memory
    // after a reload (https://github.com/electron/electron/pull/53560).
    build: { lib: { entry: resolve('preload/index.ts'), formats: ['es'] } },
  },
  renderer: {
    root: 'renderer',
    plugins: [listLibraries()],
    worker: { format: 'es', plugins: () => [listLibraries(), withoutWasm] },
    build: {
      minify: true,
      assetsInlineLimit: 0, // The content policy allows no data: addresses.
      rolldownOptions: { input: resolve('renderer/index.html') },
    },
  },
});
