import { join } from 'node:path';
import { MUG } from '../core/geometry/testing/meshes';
import { objText } from '../physics-worker/testing/models';
import { expect, put, sceneText, test } from './app';

test('a mug is made breakable, shatters on a glued plinth, and is whole again in the past', async ({
  start,
  folder,
}) => {
  put(join(folder, 'mug.obj'), objText(MUG));
  const block = (name, y) => ({
    name,
    shape: { type: 'box', size: [0.3, 0.1, 0.3] },
    position: [0, y, 0],
  });
  const scene = sceneText({
    terrain: { type: 'plane' },
    camera: { position: [0, 1.4, 0.6], target: [0, 1.25, 0] },
    bodies: [
      { name: 'mug', shape: { type: 'model', file: 'mug.obj' }, position: [0, 1.2, 0] },
      block('foot', 0.05),
      block('top', 0.15),
    ],
  });
  const tumble = await start({ args: [put(join(folder, 'mug.tumble'), scene)] });
  const { page } = tumble;
  const row = (name) => page.getByRole('treeitem', { name, exact: true });
  const bodies = () => expect.poll(() => tumble.number('bodies'));

  await row('foot').click();
  await row('top').click({ modifiers: ['Shift'] });
  await page.getByRole('button', { name: 'Glue together and to the ground' }).click();
  await expect(tumble.field('Glue strength')).toHaveValue('3.0');

  await row('mug').click();
  await page.getByRole('button', { name: 'Make breakable' }).click();
  await expect(page.getByText('It survives a drop of up to 46 cm.')).toBeVisible();
  await tumble.set('Pieces', 12);
  await expect(tumble.field('Pieces')).toHaveValue('12');
  await expect(page.getByRole('progressbar')).toBeHidden();
  const cracked = await tumble.picture();
  await page.getByRole('button', { name: 'Show the pieces apart' }).click();
  await expect.poll(async () => cracked.equals(await tumble.picture())).toBe(false);

  await tumble.play();
  await bodies().toBe(14);
  await tumble.pause();
  await expect(page.locator('[data-mark=break]').first()).toBeAttached();
  await page.getByRole('slider', { name: 'Timeline' }).fill('5');
  await bodies().toBe(3);
});
