import { defineConfig } from '@playwright/test';
import { NEEDS_DISPLAY } from './e2e/display';

/** The other journeys press real keys through the X server. */
const SPECS = process.platform === 'linux' ? '*.spec.ts' : 'package.spec.ts';

export default defineConfig<{ isCoarse: boolean }>({
  testDir: 'e2e',
  outputDir: 'out/e2e',
  reporter: 'list',
  forbidOnly: true,
  // A display has one keyboard focus. Where the tests start their own, each worker has one.
  workers: NEEDS_DISPLAY ? 2 : 1,
  // Tests wait on ticks and state. These limits only end a hang.
  timeout: 240_000,
  expect: { timeout: 60_000 },
  projects: [
    { name: 'e2e', testMatch: SPECS, fullyParallel: true, use: { isCoarse: true } },
    { name: 'monkey', testMatch: 'monkey.ts', use: { isCoarse: true } },
    { name: 'measure', testMatch: 'measure.ts' },
    { name: 'screenshots', testMatch: 'screenshots.ts' },
  ],
});
