// The window's figures in docs/performance.md: npm run measure. It reports, and judges no time.
import { _electron as electron } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { SphereGeometry } from 'three';
import { PILE_STEPS, pileScene } from '../physics-worker/benchmarks/pile';
import { meshOf } from '../core/geometry/testing/meshes';
import { median } from '../core/math/statistics';
import { objText } from '../physics-worker/testing/models';
import { expect, put, sceneText, test } from './app';
import { cpuShare, processIds } from './processes';

const RAIN_MINUTES = 30;
const CYCLES = 50;
const STARTS = 5;
const EDITS = 5;
/** In s: after a change, and then measured. */
const REST = { settling: 4, measured: 12 };
const FRAMES_A_QUALITY = 30;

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
function memoryOf(tumble) {
  const kibibytes = processIds(tumble).map((id) =>
    Number(/^Pss: +(\d+)/m.exec(readFileSync(`/proc/${id}/smaps_rollup`, 'utf8'))[1]),
  );
  return Math.round((kibibytes.reduce((sum, each) => sum + each) * 1024) / 1e6);
}

/** In ms, from the launch to the first frame with a body in it. */
async function timeStart(dataFolder) {
  const launchedAt = Date.now();
  const app = await electron.launch({ args: ['.', `--user-data-dir=${dataFolder}`] });
  const page = await app.firstWindow();
  const drawnAt = await page.waitForFunction(
    () => document.querySelector('[data-testid=bodies]')?.textContent > 0 && Date.now(),
  );
  const ms = (await drawnAt.jsonValue()) - launchedAt;
  await app.close();
  return ms;
}

test('start-up', async ({ folder }) => {
  const times = { 'A first start': [], 'A later start': [] };
  // Chromium has cached the page's code by the third.
  for (let run = 0; run < 2; run++) await timeStart(join(folder, 'used'));
  for (let run = 0; run < STARTS; run++) {
    times['A first start'].push(await timeStart(join(folder, `${run}`)));
    times['A later start'].push(await timeStart(join(folder, 'used')));
  }
  for (const [what, all] of Object.entries(times))
    console.log(`${what}: ${median(all)} ms (${all.join(', ')})`);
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

/** Rows of boxes that soon sleep. */
const CRATES = {
  terrain: { type: 'plane' },
  bodies: Array.from({ length: 200 }, (_, i) => ({
    shape: { type: 'box' },
    position: [2 * (i % 20), 0.5, 2 * Math.floor(i / 20)],
  })),
};

async function reportRest(tumble, what) {
  await expect(tumble.page.getByTestId('drawing')).toHaveText('Still');
  await tumble.page.waitForTimeout(1000 * REST.settling);
  const share = await cpuShare(tumble, REST.measured);
  console.log(`${what}: ${share.toFixed(1)}% of a core`);
}

test('at rest in the Sandbox', async ({ start, folder }) => {
  const tumble = await start({ args: [put(join(folder, 'crates.tumble'), sceneText(CRATES))] });
  await expect.poll(() => tumble.number('bodies')).toBe(CRATES.bodies.length);
  await reportRest(tumble, 'Sandbox, paused');
  await tumble.play();
  await expect.poll(() => tumble.number('awake')).toBe(0);
  await reportRest(tumble, 'Sandbox, running with 200 bodies asleep');
  await tumble.button('Compare engines').click();
  await tumble.page.getByTestId('pane').first().waitFor();
  await expect.poll(() => tumble.number('bodies')).toBeGreaterThan(CRATES.bodies.length);
  await expect.poll(() => tumble.number('awake')).toBe(0);
  await reportRest(tumble, 'Compare, running with all asleep');
  await tumble.pause();
  await reportRest(tumble, 'Compare, paused');
});

test('at rest elsewhere', async ({ start }) => {
  const tumble = await start();
  await tumble.ticks(30);
  await tumble.window('minimize');
  await tumble.page.waitForTimeout(1000 * REST.settling);
  console.log(`Home, minimised: ${(await cpuShare(tumble, REST.measured)).toFixed(1)}% of a core`);
  await tumble.window('restore');
  await expect(tumble.page.getByTestId('drawing')).toContainText('fps');
  await reportRest(tumble, 'Home, left alone');
  await tumble.menu('mode-lab');
  await expect(tumble.button('Resume')).toBeVisible(); // A lesson waits for a prediction.
  await reportRest(tumble, 'Lab, paused');
  await tumble.menu('mode-breakout');
  await expect(tumble.page.getByTestId('drawing')).toContainText('fps');
  await reportRest(tumble, "Breakout's menu, left alone");
  await tumble.button('New game').click();
  await expect(tumble.view).toBeFocused();
  await tumble.page.keyboard.press('Escape');
  await reportRest(tumble, 'Breakout, paused');
});

test('a frame at each quality', async ({ sandbox }) => {
  const drawing = sandbox.page.getByTestId('drawing');
  const clock = await scriptClock(sandbox);
  async function afterFrames(count) {
    const frames = async () => Number(await drawing.getAttribute('data-frames'));
    const target = (await frames()) + count;
    await expect.poll(frames, { intervals: [100], timeout: 0 }).toBeGreaterThanOrEqual(target);
    return { frames: await frames(), ms: await clock() };
  }
  for (const quality of ['Low', 'Medium', 'High']) {
    await sandbox.chooseQuality(quality);
    const before = await afterFrames(5);
    const after = await afterFrames(FRAMES_A_QUALITY);
    const ms = (after.ms - before.ms) / (after.frames - before.frames);
    const calls = await drawing.getAttribute('data-calls');
    console.log(`${quality}: ${ms.toFixed(1)} ms of script a frame, and ${calls} draw calls`);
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

/** The same once main, the page and its workers have collected their garbage. It needs --expose-gc. */
async function memoryKept(tumble) {
  const { page } = tumble;
  const collect = () => globalThis.gc();
  await Promise.all(
    [page, ...page.workers()].map((each) => each.evaluate(collect).catch(() => {})),
  );
  await tumble.inMain(collect);
  return memoryOf(tumble);
}

test.describe('import, fracture and undo', () => {
  test.use({ isLight: true, isCoarse: true });

  for (const isNew of [false, true]) {
    test(isNew ? 'another model each time' : 'the same model', async ({ start, folder }) => {
      const empty = put(join(folder, 'empty.tumble'), sceneText({ terrain: { type: 'plane' } }));
      const tumble = await start({ args: ['--js-flags=--expose-gc', empty] });
      const { page } = tumble;
      const bodies = () => expect.poll(() => tumble.number('bodies'), { intervals: [50] });
      const samples = [];
      for (let cycle = 1; cycle <= CYCLES; cycle++) {
        // 3,968 triangles.
        const ball = meshOf(new SphereGeometry(isNew ? 0.5 + cycle / 100 : 0.5, 64, 32));
        await tumble.answerOpenDialog(put(join(folder, 'ball.obj'), objText(ball)));
        await tumble.menu('import');
        await page.getByRole('dialog').getByRole('button', { name: 'Import', exact: true }).click();
        await bodies().toBe(1);
        await tumble.menu('fracture');
        await expect(tumble.field('Pieces')).toHaveValue('30');
        await tumble.menu('undo');
        await tumble.menu('undo');
        await bodies().toBe(0);
        if (cycle % 10 === 0) samples.push(await memoryKept(tumble));
      }
      console.log(`After every ten cycles: ${samples.join(', ')} MB`);
    });
  }
});
