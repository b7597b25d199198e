import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, put, sceneText, test } from './app';

test('the open scene runs on four engines, tools reach them all, and the report is the command line’s', async ({
  sandbox: tumble,
  folder,
}) => {
  const { page } = tumble;
  const scene = join(folder, 'crate.tumble');
  const bodies = [{ shape: { type: 'box' }, position: [0, 2, 0], rotation: [0.1, 0.2, 0.3, 0.9] }];
  put(scene, sceneText({ terrain: { type: 'plane' }, bodies }));
  const [panes, count] = [page.getByTestId('pane'), page.getByTestId('bodies')];

  await page.keyboard.press('x');
  await expect(panes).toHaveText(['Jolt', 'ammo.js', 'Rapier', 'Havok']);
  await tumble.drop(scene);
  await expect(count).toHaveText('4');
  await expect(tumble.button('Real time')).toHaveAttribute('aria-pressed', 'true');
  await tumble.button('Auto').click();
  await expect(tumble.button('Auto')).toHaveAttribute('aria-pressed', 'true');
  await tumble.ticks(70);

  const path = join(folder, 'report.json');
  await tumble.answerSaveDialog(path);
  await tumble.button('Export the report').click();
  await expect.poll(() => existsSync(path)).toBe(true);
  const untimed = (text) =>
    JSON.parse(text, (key, value) => (/^msPerStep|threads/.test(key) ? value > 0 : value));
  const exported = untimed(readFileSync(path, 'utf8'));
  const command = [
    'out/main/cli.js',
    'compare',
    scene,
    '--steps',
    String(exported.steps),
    '--engines',
    'jolt,ammo,rapier,havok',
    '--accuracy',
    'auto',
    '--json',
  ];
  expect(exported).toEqual(untimed(execFileSync(process.execPath, command, { encoding: 'utf8' })));
  await expect(page.getByRole('figure', { name: 'Distance from Jolt' })).toContainText(/Havok \d/);

  await page.getByRole('slider', { name: 'Timeline' }).fill('3');
  await expect(page.getByTestId('tick')).toHaveText('3');

  const { x, y, width, height } = await panes.last().boundingBox();
  await tumble.view.focus();
  for (const [key, bodiesThen] of [
    ['4', '8'],
    ['5', '12'],
  ]) {
    await page.keyboard.press(key);
    await page.mouse.click(x + width / 2, y + 0.8 * height);
    await expect(count).toHaveText(bodiesThen);
  }

  await tumble.button('Havok').click();
  await expect(count).toHaveText('3');
  const split = await tumble.picture();
  await page.keyboard.press('g');
  await expect(panes).toHaveCount(1);
  expect((await tumble.picture()).equals(split)).toBe(false);

  await page.keyboard.press('Escape');
  await expect(count).toHaveText('1');
  await expect(tumble.button('Undo')).toBeDisabled();
});
