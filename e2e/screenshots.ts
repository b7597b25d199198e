// Makes the pictures in docs/images and examples/thumbnails: npm run screenshots
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { EXAMPLES } from '../core/contracts/ipc/documents';
import { expect, test } from './app';

test.use({ isLight: false });

async function startAtBest(start) {
  const tumble = await start();
  await tumble.window('setContentSize', 1440, 860);
  await tumble.chooseQuality('High');
  return tumble;
}

async function save({ page }, name) {
  await expect(page.getByRole('alert')).toHaveCount(0);
  await page.screenshot({ path: `docs/images/${name}.png` });
}

async function showTick(tumble, tick) {
  const timeline = tumble.page.getByRole('slider', { name: 'Timeline' });
  await expect.poll(async () => Number(await timeline.getAttribute('max'))).toBeGreaterThan(tick);
  await timeline.fill(String(tick));
  await timeline.blur();
  await expect.poll(() => tumble.number('tick')).toBe(tick);
  await tumble.frames(2);
}

test('sandbox', async ({ start }) => {
  const tumble = await startAtBest(start);
  await tumble.menu('mode-sandbox');
  await expect.poll(() => tumble.number('bodies')).toBe(1000);
  await save(tumble, 'sandbox');
});

test('breakout', async ({ start }) => {
  const tumble = await startAtBest(start);
  await tumble.menu('mode-breakout');
  await tumble.button('Levels').click();
  await tumble.page.getByRole('button', { name: /Citadel/ }).click();
  await expect(tumble.view).toBeFocused();
  await tumble.page.mouse.click(640, 600);
  await expect(tumble.page.getByTestId('score')).not.toHaveText('0');
  await save(tumble, 'breakout');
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
  await tumble.menu('theme');
  for (let step = 0; step < 4; step++) await tumble.menu('zoom-in');
  await tumble.set('Your prediction', 2);
  await page.keyboard.press('Space');
  await expect(page.locator('.note')).toBeVisible();
  await showTick(tumble, 165);
  await save(tumble, 'exercise');
});

test('compare', async ({ start }) => {
  const tumble = await startAtBest(start);
  const { page } = tumble;
  await page.evaluate(() => window.tumble.openExample('pyramid'));
  await expect.poll(() => tumble.window('getTitle')).toContain('Pyramid');
  await tumble.button('Compare engines').click();
  await expect(page.getByRole('columnheader')).toHaveCount(4);
  await expect
    .poll(async () => parseFloat(await page.locator('.clock').textContent()))
    .toBeGreaterThan(3.5);
  await tumble.pause();
  await tumble.frames(2);
  await save(tumble, 'compare');
});

/** The second at which each example looks its best. */
const BEST_SECONDS = {
  rain: 9,
  'table-top': 0.55,
  cart: 4.9,
  pyramid: 3.6,
  dominoes: 8,
  'wrecking-ball': 2.8,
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

for (const [id, seconds] of Object.entries(BEST_SECONDS)) {
  test(`thumbnail of ${id}`, async ({ start, folder }) => {
    const tumble = await start();
    const { page } = tumble;
    await tumble.window('setContentSize', 1200, 778);
    await tumble.chooseQuality('Low');
    await page.evaluate((id) => window.tumble.openExample(id), id);
    const { timestep = 1 / 60 } = JSON.parse(readFileSync(`examples/${id}.tumble`, 'utf8'));
    await expect.poll(() => tumble.window('getTitle')).toContain(EXAMPLES[id]);
    await tumble.frames(5);
    await showTick(tumble, Math.round(seconds / timestep));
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
