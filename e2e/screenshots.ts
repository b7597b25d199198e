// Makes the pictures in docs/images and examples/thumbnails: npm run screenshots
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { EXAMPLES } from '../preload/documents';
import { expect, test } from './app';

async function startAtBest(start) {
  const tumble = await start();
  await tumble.window('setContentSize', 1440, 860);
  await tumble.chooseQuality('High');
  return tumble;
}

const save = (tumble, name) => tumble.page.screenshot({ path: `docs/images/${name}.png` });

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

/** The second at which each example looks its best. */
const BEST_SECONDS = {
  rain: 9,
  pyramid: 3.6,
  dominoes: 8,
  'wrecking-ball': 2.8,
  'rope-bridge': 6,
  'newtons-cradle': 2,
  'galton-board': 22,
  avalanche: 4,
};

test('thumbnails of the examples', async ({ start, folder }) => {
  const tumble = await start();
  const { page } = tumble;
  await tumble.window('setContentSize', 1200, 778);
  for (const [id, seconds] of Object.entries(BEST_SECONDS)) {
    await tumble.chooseQuality('Low');
    await page.evaluate((id) => window.tumble.openExample(id), id);
    const { timestep = 1 / 60 } = JSON.parse(readFileSync(`examples/${id}.tumble`, 'utf8'));
    const [timeline, tick] = [
      page.getByRole('slider', { name: 'Timeline' }),
      Math.round(seconds / timestep),
    ];
    await expect.poll(() => tumble.window('getTitle')).toContain(EXAMPLES[id]);
    await tumble.frames(5);
    await expect.poll(async () => Number(await timeline.getAttribute('max'))).toBeGreaterThan(tick);
    await timeline.fill(String(tick));
    await tumble.chooseQuality('High');

    const large = join(folder, `${id}.png`);
    await tumble.answerSaveDialog(large);
    await tumble.menu('export-picture');
    await expect.poll(() => existsSync(large)).toBe(true);
    const shrink = ({ nativeImage }, path) => [
      ...nativeImage.createFromPath(path).resize({ width: 400 }).toPNG(),
    ];
    writeFileSync(`examples/thumbnails/${id}.png`, Buffer.from(await tumble.inMain(shrink, large)));
  }
});
