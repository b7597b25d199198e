import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{build,main,preload,renderer,physics-worker}/**/*.test.ts'],
    setupFiles: ['physics-worker/testing/setup.ts'],
    // Vitest would leave a core idle, which is half of a small machine.
    maxWorkers: '100%',
    // Only there to end a hang: no test judges speed.
    testTimeout: 300_000,
  },
});
