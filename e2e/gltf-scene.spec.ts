import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { FLOOR, gltfFiles, jsonOfGlb } from '../physics-worker/testing/gltf-scenes';
import { expect, put, test } from './app';

test('a glTF scene opens, is given physics, and is exported with it', async ({ start, folder }) => {
  const files = gltfFiles([FLOOR, { name: 'Crate', mesh: 0, translation: [0, 3, 0] }]);
  const [path] = Object.entries(files).map(([name, content]) => put(join(folder, name), content));
  const tumble = await start({ args: [path] });
  const { page } = tumble;
  await page.getByTestId('outliner').getByRole('treeitem', { name: 'Crate' }).click();
  await tumble.button('Free').click();
  await expect(tumble.button('Free')).toHaveAttribute('aria-pressed', 'true');
  await page.getByText('Triggers', { exact: true }).click();
  await tumble.button('Add a trigger').click();
  await expect(page.getByText('Triggers (1)')).toBeVisible();

  const out = join(folder, 'out.glb');
  await tumble.answerSaveDialog(out);
  await tumble.menu('export-physics');
  await expect.poll(() => existsSync(out)).toBe(true);
  const { nodes } = jsonOfGlb(readFileSync(out));
  const physicsOf = (name) =>
    nodes.find((node) => node.name === name).extensions.KHR_physics_rigid_bodies;
  expect(physicsOf('Crate').motion.mass).toBeCloseTo(1000);
  expect(physicsOf('trigger-1')).toHaveProperty('trigger.geometry');

  await tumble.drop(out);
  await tumble.button('Import').click();
  await expect(page.getByTestId('bodies')).toHaveText('4');
});
