import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{build,main,preload,renderer,physics-worker}/**/*.test.ts'],
    setupFiles: ['physics-worker/testing/setup.ts'],
    // Only there to end a hang: no test judges speed.
    testTimeout: 180_000,
  },
});
