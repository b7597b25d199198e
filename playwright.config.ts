import { defineConfig } from '@playwright/test';

export default defineConfig({
  outputDir: 'out/e2e',
  reporter: 'list',
  forbidOnly: true,
  workers: 1, // There is one keyboard focus.
  // Tests wait on ticks and state. These limits only end a hang.
  timeout: 240_000,
  expect: { timeout: 60_000 },
  projects: [
    { name: 'e2e', testDir: 'e2e', testMatch: '*.spec.ts' },
    { name: 'screenshots', testDir: 'e2e', testMatch: 'screenshots.ts' },
  ],
});
