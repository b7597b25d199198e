import { join } from 'node:path';
import { expect, put, sceneText, test } from './app';

test('water is added about a crate, floats it, and lets it sink when thinned', async ({
  start,
  folder,
}) => {
  const crate = { name: 'crate', shape: { type: 'box' }, position: [0, 0.5, 0], density: 500 };
  const scene = sceneText({ terrain: { type: 'plane' }, bodies: [crate] });
  const tumble = await start({ args: [put(join(folder, 'crate.tumble'), scene)] });
  const row = (name) => tumble.page.getByRole('treeitem', { name });
  const height = async () => Number(await tumble.field('Position y').inputValue());
  await row('crate').click();
  await tumble.button('Add water').click();
  await expect(tumble.field('Water density')).toHaveValue('1025.00');
  await tumble.play();
  await row('crate').click();
  await expect.poll(height).toBeGreaterThan(2);

  await row('Water').click();
  await tumble.set('Water density', 100);
  await row('crate').click();
  await expect.poll(height).toBeLessThan(0.6);
});
