import { join } from 'node:path';
import { characterGlb } from '../physics-worker/testing/characters';
import { expect, put, sceneText, test } from './app';

const wheel = (x, z) => ({
  shape: { type: 'cylinder', radius: 0.4, height: 0.3 },
  position: [x, 0.4, z],
  rotation: [0, 0, 1, 1],
});

test('a car is made and driven, and a character goes limp in its skin', async ({
  start,
  folder,
}) => {
  put(join(folder, 'hero.glb'), await characterGlb());
  const bodies = [
    { name: 'hero', shape: { type: 'model', file: 'hero.glb' }, position: [20, 0, 0] },
    { name: 'chassis', shape: { type: 'box', size: [1.4, 0.5, 3] }, position: [0, 0.7, 0] },
    ...[-1, 1].flatMap((x) => [-1, 1].map((z) => ({ ...wheel(x, z), parent: 'chassis' }))),
  ];
  const camera = { position: [20, 1, 3], target: [20, 1, 0] };
  const scene = sceneText({ version: 2, substeps: 4, terrain: { type: 'plane' }, camera, bodies });
  const tumble = await start({ args: [put(join(folder, 'rigs.tumble'), scene)] });
  const { page, field } = tumble;
  const row = (name) => page.getByRole('treeitem', { name, exact: true });

  await row('chassis').click();
  await tumble.button('Make a vehicle').click();
  await expect(field('Top speed')).toBeVisible();
  await row('hero').click();
  await tumble.button('Make a ragdoll').click();
  await page.getByRole('combobox', { name: 'Clip' }).selectOption('wave');
  await tumble.button('At a time').click();
  await tumble.set('Limp at', 0.2);
  await tumble.view.focus();
  await page.keyboard.press('Escape');
  const standing = await tumble.picture();
  await tumble.play();
  await tumble.ticks(45);
  await tumble.pause();
  expect(await tumble.picture()).not.toEqual(standing);

  await tumble.menu('drive');
  await expect(page.getByTestId('hint')).toContainText('steer');
  await page.keyboard.down('w');
  await tumble.ticks(60);
  await tumble.pause();
  await page.keyboard.up('w');
  await page.keyboard.press('Escape');
  await expect(page.getByTestId('hint')).toContainText('fly');
  await row('chassis').click();
  await expect.poll(async () => Number(await field('Position z').inputValue())).toBeGreaterThan(1);
});
