import { defineConfig } from '@playwright/test';

/** The other journeys press real keys through the X server. */
const SPECS = process.platform === 'linux' ? '*.spec.ts' : 'package.spec.ts';

export default defineConfig({
  testDir: 'e2e',
  outputDir: 'out/e2e',
  reporter: 'list',
  forbidOnly: true,
  workers: 1, // There is one keyboard focus.
  // Tests wait on ticks and state. These limits only end a hang.
  timeout: 240_000,
  expect: { timeout: 60_000 },
  projects: [
    { name: 'e2e', testMatch: SPECS },
    { name: 'monkey', testMatch: 'monkey.ts' },
    { name: 'measure', testMatch: 'measure.ts' },
    { name: 'screenshots', testMatch: 'screenshots.ts' },
  ],
});
