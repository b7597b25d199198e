// Makes the pictures in docs/images and examples/thumbnails: npm run screenshots
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { EXAMPLES } from '../core/contracts/ipc/documents';
import { parseJson } from '../core/formats/files/json';
import { expect, test } from './app';
import { openEditor } from './level-editor';

test.use({ isLight: false });

/** Its frame rate says nothing about a machine with a GPU. */
const ABOVE_STATUS_BAR = { x: 0, y: 0, width: 1440, height: 830 };

async function startAtBest(start) {
  const tumble = await start();
  await tumble.window('setContentSize', 1440, 860);
  await tumble.chooseQuality('High');
  return tumble;
}

async function save({ page }, name, clip) {
  await expect(page.getByRole('alert')).toHaveCount(0);
  await page.screenshot({ path: `docs/images/${name}.png`, clip });
}

async function showTick(tumble, tick) {
  const timeline = tumble.page.getByRole('slider', { name: 'Timeline' });
  await expect.poll(async () => Number(await timeline.getAttribute('max'))).toBeGreaterThan(tick);
  await timeline.fill(String(tick));
  await timeline.blur();
  await expect.poll(() => tumble.number('tick')).toBe(tick);
  await tumble.frames(2);
}

/** Starts it at Low quality, which is quick. Returns the tick at which it looks its best. */
async function openExample(tumble, id, seconds = BEST_SECONDS[id]) {
  await tumble.chooseQuality('Low');
  await tumble.page.evaluate((id) => window.tumble.openExample(id), id);
  const { timestep = 1 / 60 } = parseJson(readFileSync(`examples/${id}.tumble`, 'utf8'));
  await expect.poll(() => tumble.window('getTitle')).toContain(EXAMPLES[id]);
  await tumble.frames(5);
  return Math.round(seconds / timestep);
}

/** Steps up to the moment: from the past, the window would warn that a change replaces what came after. */
async function stageExample(start, id, seconds) {
  const tumble = await startAtBest(start);
  const tick = await openExample(tumble, id, seconds);
  await expect.poll(() => tumble.number('tick'), { intervals: [50] }).toBeGreaterThan(tick - 60);
  const paused = await tumble.pause();
  for (let next = paused; next < tick; next++) await tumble.page.keyboard.press('n');
  await expect.poll(() => tumble.number('tick')).toBe(Math.max(paused, tick));
  return tumble;
}

async function saveAtHigh(tumble, name, clip) {
  await tumble.chooseQuality('High');
  await tumble.view.blur();
  await tumble.frames(2);
  await save(tumble, name, clip);
}

test('table top', async ({ start }) => {
  const tumble = await stageExample(start, 'table-top', 2);
  await tumble.page.getByRole('treeitem', { name: 'book-3' }).click();
  await saveAtHigh(tumble, 'table-top');
});

test('breakout', async ({ start }) => {
  const tumble = await startAtBest(start);
  await tumble.menu('mode-breakout');
  await tumble.button('Levels').click();
  await tumble.page.getByRole('button', { name: /Citadel/ }).click();
  await expect(tumble.view).toBeFocused();
  await tumble.page.mouse.move(720, 600);
  await tumble.ticks(60);
  await save(tumble, 'breakout', ABOVE_STATUS_BAR);
});

test('level editor', async ({ start }) => {
  const tumble = await startAtBest(start);
  const editor = await openEditor(tumble);
  await tumble.button('Open the campaign as an example').click();
  await tumble.page.getByRole('button', { name: /The Engine/ }).click();
  await editor.use('v', [0, 44]);
  await save(tumble, 'level-editor');
});

test('lab', async ({ start }) => {
  const tumble = await startAtBest(start);
  const { page } = tumble;
  await tumble.menu('mode-lab');
  await page.getByTestId('lesson').click();
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /Spring/ })
    .click();
  await tumble.button('RK4').click();
  await tumble.set('Your prediction', 1.5);
  await page.keyboard.press('Space');
  await expect(page.locator('.note')).toBeVisible();
  await showTick(tumble, 160);
  await save(tumble, 'lab');
});

test('exercise', async ({ start }) => {
  const tumble = await startAtBest(start);
  const { page } = tumble;
  await tumble.drop(resolve('examples/wide-swings.tumble-lesson'));
  await tumble.window('setContentSize', 1920, 1020);
  await tumble.menu('theme');
  for (let step = 0; step < 4; step++) await tumble.menu('zoom-in');
  await tumble.set('Your prediction', 2);
  await page.keyboard.press('Space');
  await expect(page.locator('.note')).toBeVisible();
  await showTick(tumble, 165);
  // Playwright's own picture of a zoomed page is cropped.
  const path = resolve('docs/images/exercise.png');
  rmSync(path, { force: true });
  await tumble.answerSaveDialog(path);
  await tumble.menu('export-picture');
  await expect.poll(() => existsSync(path)).toBe(true);
});

test('compare', async ({ start }) => {
  const tumble = await startAtBest(start);
  const { page } = tumble;
  await openExample(tumble, 'pyramid');
  await tumble.button('Compare engines').click();
  await expect(page.getByRole('columnheader')).toHaveCount(4);
  await expect
    .poll(async () => parseFloat(await page.locator('.clock').textContent()))
    .toBeGreaterThan(3.5);
  await tumble.pause();
  await saveAtHigh(tumble, 'compare', ABOVE_STATUS_BAR);
});

/** The second at which each example looks its best. */
const BEST_SECONDS = {
  rain: 12,
  'table-top': 0.25,
  cart: 5.3,
  buggy: 2.6,
  ragdolls: 1.35,
  ropes: 0.9,
  pyramid: 3.6,
  dominoes: 8,
  'wrecking-ball': 5.05,
  smash: 1.05,
  'glued-wall': 2.1,
  'rope-bridge': 6,
  'newtons-cradle': 2,
  'galton-board': 22,
  avalanche: 4,
  'sweet-jar': 3.5,
  pool: 4,
  whirlwind: 3,
  'tall-stack': 0.5,
  'heavy-on-light': 0.1,
  'long-chain': 1.4,
  'thin-wall': 0.05,
  'mesh-seams': 1.4,
};

for (const id of Object.keys(BEST_SECONDS)) {
  test(`thumbnail of ${id}`, async ({ start, folder }) => {
    const tumble = await start();
    await tumble.window('setContentSize', 960, 628);
    await showTick(tumble, await openExample(tumble, id));
    await tumble.chooseQuality('High');

    const large = join(folder, `${id}.png`);
    await tumble.answerSaveDialog(large);
    await tumble.menu('export-picture');
    await expect.poll(() => existsSync(large)).toBe(true);
    const shrink = ({ nativeImage }, path) => [
      ...nativeImage.createFromPath(path).resize({ width: 400 }).toPNG(),
    ];
    writeFileSync(`examples/thumbnails/${id}.png`, Buffer.from(await tumble.inMain(shrink, large)));
  });
}
