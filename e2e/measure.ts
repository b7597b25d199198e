// The window's figures in docs/performance.md: npm run measure. It reports, and judges no time.
import { _electron as electron } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PILE_STEPS, pileScene } from '../physics-worker/benchmarks/pile';
import { median } from '../core/math/quantile';
import { expect, put, sceneText, test } from './app';

const RAIN_MINUTES = 30;
const STARTS = 5;
const EDITS = 5;

test.describe.configure({ timeout: 0 });
test.use({ isLight: false });

/** Writes the benchmark's pile as a scene file, and returns its path. */
function writePile(folder, boxes) {
  const { scene, assets } = pileScene(boxes);
  const [{ positions, indices }] = assets.get(scene.terrain.file).parts;
  const statements = (word, numbers) =>
    Array.from({ length: numbers.length / 3 }, (_, i) =>
      [word, ...numbers.slice(3 * i, 3 * i + 3)].join(' '),
    );
  const faces = statements(
    'f',
    indices.map((index) => index + 1),
  );
  put(join(folder, 'bowl.obj'), [...statements('v', positions), ...faces].join('\n'));
  const terrain = { ...scene.terrain, file: 'bowl.obj' };
  return put(join(folder, 'pile.tumble'), sceneText({ ...scene, terrain }));
}

async function openPile(start, folder, boxes) {
  const tumble = await start({ args: [writePile(folder, boxes)] });
  await expect.poll(() => tumble.number('bodies')).toBe(boxes);
  await tumble.play();
  return tumble;
}

/** Takes a sample every second until this tick. */
async function sampleUntil(tumble, tick, take = () => {}) {
  const samples = [];
  while ((await tumble.number('tick')) < tick) {
    await tumble.page.waitForTimeout(1000);
    samples.push(await take());
  }
  return samples;
}

/** Of all the app's processes, in MB. A page that several of them share counts once. */
function memoryOf({ app }) {
  const ids = execFileSync('pgrep', ['-g', String(app.process().pid)], { encoding: 'utf8' });
  const kibibytes = ids
    .trim()
    .split('\n')
    .map((id) => Number(/^Pss: +(\d+)/m.exec(readFileSync(`/proc/${id}/smaps_rollup`, 'utf8'))[1]));
  return Math.round((kibibytes.reduce((sum, each) => sum + each) * 1024) / 1e6);
}

test('start-up', async ({ folder }) => {
  const times = [];
  for (let run = 0; run < STARTS; run++) {
    const launchedAt = Date.now();
    const app = await electron.launch({ args: ['.', `--user-data-dir=${join(folder, `${run}`)}`] });
    const page = await app.firstWindow();
    const drawnAt = await page.waitForFunction(
      () => document.querySelector('[data-testid=bodies]')?.textContent > 0 && Date.now(),
    );
    times.push((await drawnAt.jsonValue()) - launchedAt);
    await app.close();
  }
  console.log(`To the first frame with a body in it: ${median(times)} ms (${times.join(', ')})`);
});

/** Gives what tells the page's script time so far, in ms of its thread's CPU time. */
async function scriptClock({ page }) {
  const debug = await page.context().newCDPSession(page);
  await debug.send('Performance.enable', { timeDomain: 'threadTicks' });
  return async () => {
    const { metrics } = await debug.send('Performance.getMetrics');
    return 1000 * metrics.find(({ name }) => name === 'ScriptDuration').value;
  };
}

/** Opens a paused field of boxes, and gives what times an edit up to the second frame after it. */
async function openYard(start, folder, count) {
  const bodies = Array.from({ length: count }, (_, i) => ({
    shape: { type: 'box' },
    position: [2 * (i % 150), 0.5, 2 * Math.floor(i / 150)],
  }));
  // Facing away, because drawing them in software would take all of the machine.
  const camera = { position: [-50, 5, 0], target: [-60, 5, 0] };
  const path = put(join(folder, `${count}.tumble`), sceneText({ bodies, camera }));
  const tumble = await start({ args: [path] });
  await expect.poll(() => tumble.number('bodies')).toBe(count);
  const clock = await scriptClock(tumble);
  async function time(edit) {
    await tumble.frames(2);
    const before = await clock();
    await edit();
    await tumble.frames(2);
    return (await clock()) - before;
  }
  return { tumble, time };
}

const summary = (times) =>
  `${median(times).toFixed(1)} ms (at most ${Math.max(...times).toFixed(1)})`;

test.describe('editing', () => {
  test.use({ isLight: true });

  test('5,000 bodies at once', async ({ start, folder }) => {
    const { tumble, time } = await openYard(start, folder, 5000);
    const press = (key) => () => tumble.page.keyboard.press(key);
    const times = {
      Selecting: [],
      Moving: [],
      'Undoing that': [],
      Deleting: [],
      'Undoing this': [],
    };
    for (let round = 0; round < EDITS; round++) {
      await tumble.view.press('2');
      times.Selecting.push(await time(press('Control+a')));
      await tumble.field('Position y').fill('3');
      times.Moving.push(await time(press('Enter')));
      await expect(tumble.field('Position y')).toHaveValue('3.00');
      times['Undoing that'].push(await time(press('Control+z')));
      times.Deleting.push(await time(press('Delete')));
      await expect.poll(() => tumble.number('bodies')).toBe(0);
      times['Undoing this'].push(await time(press('Control+z')));
      await expect.poll(() => tumble.number('bodies')).toBe(5000);
      await press('Escape')();
    }
    for (const [what, each] of Object.entries(times)) console.log(`${what}: ${summary(each)}`);
  });

  for (const count of [20, 20_000]) {
    test(`one body among ${count}`, async ({ start, folder }) => {
      const { tumble, time } = await openYard(start, folder, count);
      await tumble.page.getByRole('treeitem').first().click();
      for (const label of ['Position y', 'Friction', 'Size x']) {
        const times = [];
        for (let round = 0; round < EDITS; round++) {
          await tumble.field(label).fill(String(2 + round));
          times.push(await time(() => tumble.page.keyboard.press('Enter')));
        }
        console.log(`${label} of one among ${count}: ${summary(times)}`);
      }
    });
  }
});

test('script time with 10,000 bodies', async ({ start, folder }) => {
  const tumble = await openPile(start, folder, 10_000);
  const clock = await scriptClock(tumble);
  await tumble.page.evaluate(() => {
    window.drawn = 0;
    const count = () => requestAnimationFrame(count, window.drawn++);
    count();
  });
  async function totals() {
    return { ms: await clock(), frames: await tumble.page.evaluate(() => window.drawn) };
  }

  // From when the boxes have landed, and V8 has compiled the page's code.
  await sampleUntil(tumble, 150);
  const before = await totals();
  const tickMs = median(await sampleUntil(tumble, 450, () => tumble.number('step-time')));
  const after = await totals();
  const frames = after.frames - before.frames;
  const scriptMs = (after.ms - before.ms) / frames;
  console.log(
    `Script: ${scriptMs.toFixed(2)} ms a frame over ${frames} frames. A tick: ${tickMs} ms, ` +
      `${(tickMs / scriptMs).toFixed(0)} times as long`,
  );
});

test('memory with 20,000 bodies', async ({ start, folder }) => {
  const tumble = await openPile(start, folder, 20_000);
  const samples = await sampleUntil(tumble, PILE_STEPS, () => memoryOf(tumble));
  console.log(`Memory: at most ${Math.max(...samples)} MB, and ${samples.at(-1)} MB at the end`);
});

test.describe(() => {
  test.use({ isLight: true });

  test('memory in long rain', async ({ sandbox }) => {
    for (let minute = 1; minute <= RAIN_MINUTES; minute++) {
      await sandbox.page.waitForTimeout(60_000);
      console.log(
        `Minute ${minute}, tick ${await sandbox.number('tick')}: ${memoryOf(sandbox)} MB`,
      );
    }
  });
});
