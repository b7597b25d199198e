import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { FLOOR, gltfFiles, jsonOfGlb } from '../physics-worker/testing/gltf-scenes';
import { expect, put, test } from './app';

test('a glTF scene is settled, written back, keyed and reloaded', async ({ start, folder }) => {
  const crate = { name: 'Crate', mesh: 0, translation: [0, 3, 0], extras: { id: 7 } };
  const write = (...more) =>
    Object.entries(gltfFiles([FLOOR, crate, ...more])).map(([name, content]) =>
      put(join(folder, name), content),
    );
  const tumble = await start({ args: [write()[0]] });
  const { page, field } = tumble;
  const row = (name) => page.getByRole('treeitem', { name, exact: true });

  await row('Crate').click();
  await page.keyboard.press('Shift+End');
  await expect(field('Position y')).toHaveValue(/^0\.(49|5)/);
  const out = join(folder, 'settled.glb');
  await tumble.answerSaveDialog(out);
  await tumble.menu('export-motion');
  await tumble.button('Export').click();
  await expect.poll(() => existsSync(out)).toBe(true);
  expect(jsonOfGlb(readFileSync(out)).nodes).toMatchObject([
    FLOOR,
    { ...crate, translation: [0, 0.5, 0].map((x) => expect.closeTo(x, 1)) },
  ]);

  await tumble.set('Go to time', 1);
  await expect(page.getByTestId('tick')).toHaveText('60');
  await tumble.set('Position x', 4);
  await tumble.button('Insert a key').click();
  await expect(page.locator('[data-mark=key]')).toHaveCount(2);
  await tumble.set('Go to time', 0.5);
  await expect(field('Position x')).toHaveValue(/^(2|1\.99)/);

  write({ name: 'Shelf', mesh: 0, translation: [5, 1, 5] });
  await tumble.button('Reload').click();
  await expect(row('Shelf')).toBeVisible();
  await row('Crate').click();
  await expect(page.getByTestId('key-count')).toHaveText('2 keys');
  await tumble.menu('undo');
  await expect(row('Shelf')).toBeHidden();
});
