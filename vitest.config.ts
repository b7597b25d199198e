import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{build,core,main,preload,renderer,physics-worker}/**/*.test.ts'],
    setupFiles: ['physics-worker/testing/setup.ts'],
    // Vitest would leave a core idle, which is half of a small machine.
    maxWorkers: '100%',
    // No module keeps state, so each is loaded once for all the files of a worker.
    isolate: false,
    // Only there to end a hang: no test judges speed.
    testTimeout: 300_000,
  },
});
