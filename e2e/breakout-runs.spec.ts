import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, put, test } from './app';

test.use({ isCoarse: true });

const screen = ({ page }, name) => page.getByRole('region', { name, exact: true });
const stored = (folder, name) =>
  JSON.parse(readFileSync(join(folder, 'data', `${name}.json`), 'utf8'));

test("version 1's run outlasts practice and an endless run, goes on, and is scored when it is given up", async ({
  start,
  folder,
}) => {
  for (const name of ['breakout-progress', 'breakout-scores'])
    put(join(folder, 'data', `${name}.json`), readFileSync(`main/storage/samples/${name}-1.json`));
  const tumble = await start();
  const { page } = tumble;
  const savedRun = tumble
    .button('Continue')
    .filter({ hasText: 'Campaign, level 5, 21,500 points' });
  const charge = () => page.getByTestId('field').evaluate(({ value }) => value);
  async function serve() {
    await expect(page.getByTestId('serve')).toBeVisible();
    await page.keyboard.press('Space');
    await expect(page.getByTestId('hud')).toHaveAttribute('data-phase', 'play');
  }
  await tumble.menu('mode-breakout');

  await test.step('practice, with the field, a pause and a restart', async () => {
    await tumble.button('Levels').click();
    await page.getByRole('button', { name: /Sunrise/ }).click();
    await serve();
    await expect(page.getByTestId('tick')).toBeHidden();
    await tumble.ticks(15);
    await page.keyboard.down('s');
    await expect.poll(charge).toBeLessThan(1);
    await page.keyboard.press('p');
    await page.keyboard.up('s');
    const { x } = await screen(tumble, 'Paused').boundingBox();
    expect(x).toBeGreaterThan(0.7 * (await page.evaluate(() => innerWidth)));

    await tumble.button('Bricks and drops').click();
    await expect(page.getByRole('dialog')).toContainText('Sticky paddle');
    await page.keyboard.press('Escape');
    await tumble.button('Resume').click();
    await expect(page.getByTestId('countdown')).toBeVisible();
    await page.keyboard.press('Shift+R');
    await expect.poll(charge).toBe(1);
    await page.keyboard.press('p');
    await tumble.button('Leave practice').click();
    await expect(savedRun).toBeVisible();
  });

  await test.step('an endless run is saved beside it', async () => {
    await tumble.button('Endless').click();
    await tumble.set('Seed', 'my seed');
    await serve();
    await expect(page.getByText('Seed MYSEED')).toBeVisible();
    await page.keyboard.press('p');
    await tumble.button('Save and leave').click();
    await expect(tumble.button('Continue')).toHaveText([/Endless/, /Campaign/]);
  });

  await test.step('it goes on, and a new game asks before it ends it', async () => {
    await savedRun.click();
    await expect(page.getByTestId('score')).toHaveText('21,500');
    await page.keyboard.press('p');
    await tumble.button('Save and leave').click();
    await tumble.button('New game').click();
    await tumble.button('Keep it').click();
    await expect(savedRun).toBeVisible();
    await tumble.button('New game').click();
    await tumble.button('End it and start anew').click();
    await page.getByTestId('serve').waitFor();
    await page.keyboard.press('p');
    await tumble.button('Save and leave').click();
    await tumble.button('High scores').click();
    await expect(page.getByText('No scores here yet')).toBeVisible();
    await tumble.button('Campaign, old scoring').click();
    await expect(page.getByRole('row')).toHaveText([/Score/, /48,200/, /21,500/]);
  });
  expect(stored(folder, 'breakout-scores')).toMatchObject({ version: 2, scores: { length: 3 } });
  expect(stored(folder, 'breakout-progress')).toMatchObject({
    version: 2,
    cleared: { campaign: [0, 1, 3] },
  });
});
