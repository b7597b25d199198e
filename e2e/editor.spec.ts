// Building with the editor, by keys and mouse alone.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { PerspectiveCamera, Vector3 } from 'three';
import { EMPTY_SCENE } from '../core/document/scenes';
import { expect, put, sceneText, test } from './app';

/** Where a point is in the window, while the camera is a new scene's. */
async function onScreen({ view }, point) {
  const { width, height } = await view.boundingBox();
  const camera = new PerspectiveCamera(50, width / height);
  camera.position.fromArray(EMPTY_SCENE.camera.position);
  camera.lookAt(...EMPTY_SCENE.camera.target);
  camera.updateMatrixWorld();
  const { x, y } = new Vector3(...point).project(camera);
  return [(width * (1 + x)) / 2, (height * (1 - y)) / 2];
}

const clickOn = async (tumble, point) =>
  tumble.page.mouse.click(...(await onScreen(tumble, point)));

/** As fast as the keys can come. */
async function typeFrom({ page, field }, label, values) {
  await field(label).focus();
  for (const [i, value] of values.entries()) {
    await page.keyboard.type(String(value));
    await page.keyboard.press(i < values.length - 1 ? 'Tab' : 'Enter');
  }
}

async function fromNew(tumble) {
  await tumble.page.keyboard.press('Control+n');
  await expect(tumble.page.getByRole('checkbox', { name: 'Rain' })).not.toBeChecked();
  await tumble.page.keyboard.press('4');
}

async function place(tumble, point, name) {
  await clickOn(tumble, point);
  await expect(tumble.field('Name')).toHaveValue(name);
}

async function joinByClicks(tumble, first, second) {
  await clickOn(tumble, first);
  await expect(tumble.page.getByTestId('hint')).toContainText('the other body');
  await clickOn(tumble, second);
  await expect(tumble.page.getByTestId('hint')).not.toContainText('the other body');
}

/** Saves the scene, and gives what runs it for some seconds. */
async function saved(tumble, folder) {
  const path = join(folder, 'built.tumble');
  await tumble.answerSaveDialog(path);
  await tumble.page.keyboard.press('Control+s');
  await tumble.expectTitle().toBe('built – Tumble');
  return (seconds) => {
    const args = ['out/main/cli.js', 'run', path, '--steps', String(60 * seconds), '--json'];
    return JSON.parse(execFileSync(process.execPath, args)).bodies;
  };
}

test('a staggered wall of 200 bricks and a wrecking ball, in under 20 actions', async ({
  sandbox: tumble,
  folder,
}) => {
  const { page } = tumble;
  const { keyboard } = page;
  await fromNew(tumble);
  await place(tumble, [-4, 0, 0], 'box-1');
  await typeFrom(tumble, 'Size x', ['40 cm', '200mm', 0.2]);
  await tumble.button('Stone').click();
  await keyboard.press('End');
  await keyboard.press('0');
  await typeFrom(tumble, 'Columns', [20, 10]);
  await expect(page.getByTestId('bodies')).toHaveText('200');
  await keyboard.press('Enter');

  await tumble.button('Sphere').click();
  await place(tumble, [0, 0, 4], 'sphere-1');
  await expect(tumble.button('Stone')).toHaveAttribute('aria-pressed', 'true');
  await typeFrom(tumble, 'Position x', [0, 4, 4]);
  await keyboard.press('7');
  await joinByClicks(tumble, [0, 4, 4], [0, 0, 5]);
  await typeFrom(tumble, 'Anchor x', [0, 6, 0]);

  const run = await saved(tumble, folder);
  const [start, standing, struck] = [0, 0.5, 4].map(run);
  const fallen = (bodies) =>
    bodies.filter(
      ({ name, position }, i) =>
        name.startsWith('box') && position[1] < start[i].position[1] - 0.15,
    ).length;
  expect(start.at(-1).position).toEqual([0, 4, 4]);
  expect([start.length, fallen(standing)]).toEqual([201, 0]);
  expect(fallen(struck)).toBeGreaterThan(10);
});

test('a cart whose wheels run true', async ({ sandbox: tumble, folder }) => {
  const { page } = tumble;
  const { keyboard } = page;
  await fromNew(tumble);
  await place(tumble, [0, 0, 0], 'box-1');
  await typeFrom(tumble, 'Size x', [4, 0.3, 2, 0, 0.6, 0]);
  await tumble.button('Cylinder').click();
  await place(tumble, [0, 0, 4], 'cylinder-1');
  await typeFrom(tumble, 'Radius', [0.6, 0.3, -1.5, 0.6, 1.2, 90]);
  await keyboard.press('9');
  await typeFrom(tumble, 'Count x', [2, 1, 2, 1.8, 0, 2.1]);
  await keyboard.press('Enter');

  await keyboard.press('7');
  await tumble.button('Hinge').click();
  for (const x of [-1.5, 1.5])
    for (const z of [-1.2, 1.2])
      await joinByClicks(tumble, [x + 0.1, 1.05, z + 0.15], [0, 0.75, 0]);
  await page.getByRole('searchbox').fill('hinge');
  await keyboard.press('Enter');
  await expect(page.getByTestId('selection-count')).toHaveText('4');
  await tumble.set('Motor speed', -3);

  const run = await saved(tumble, folder);
  const chassis = [2, 2.5, 3].map((seconds) => run(seconds)[0].position);
  expect(chassis[2][0] - chassis[0][0]).toBeCloseTo(3 * 0.6, 1);
  for (const [, y, z] of chassis) {
    expect(y).toBeCloseTo(chassis[0][1], 2);
    expect(z).toBeCloseTo(0, 1);
  }
});

test('the outliner and the view select, edit and rearrange among thousands', async ({
  start,
  folder,
}) => {
  const crate = (i) => ({
    name: `crate ${i}`,
    shape: { type: 'box' },
    motion: 'static',
    position: i < 3 ? [2 * i - 2, 0.5, 0] : [100 + 2 * (i % 50), 0.5, 2 * Math.floor(i / 50)],
  });
  const bodies = Array.from({ length: 2000 }, (_, i) => crate(i));
  const text = sceneText({ bodies, terrain: { type: 'plane' }, camera: EMPTY_SCENE.camera });
  const tumble = await start({ args: [put(join(folder, 'yard.tumble'), text)] });
  const { page } = tumble;
  const { keyboard, mouse } = page;
  const count = page.getByTestId('selection-count');
  const rows = page.getByTestId('outliner').getByRole('treeitem');
  const row = (name) => page.getByRole('treeitem', { name, exact: true });
  await expect(page.getByTestId('bodies')).toHaveText('2000');
  expect(await rows.count()).toBeLessThan(50);

  await row('crate 0').click();
  await row('crate 2').click({ modifiers: ['Shift'] });
  await expect(count).toHaveText('3');
  await expect(tumble.field('Position x')).toHaveAttribute('placeholder', 'Mixed');
  await tumble.set('Size y', '65 mm');
  await keyboard.press('Control+k');
  await keyboard.type('group\n');
  await page.getByRole('searchbox').fill('group');
  await row('group-1').dblclick();
  await keyboard.type('Low <b>\n');
  await page.getByRole('searchbox').fill('crate 1999');
  await row('crate 1999').click();
  await expect(tumble.field('Size y')).toHaveValue('1.00');
  await keyboard.press('Control+d');
  await page.getByRole('searchbox').fill('');
  await page.getByRole('tree').press('End');
  await row('crate 1999-1').dragTo(row('crate 2'));
  await expect(row('crate 1999-1')).toHaveAttribute('aria-level', '3');

  await row('crate 1').getByTitle('Lock').click();
  await mouse.move(...(await onScreen(tumble, [-5, 3, 0])));
  await mouse.down();
  await mouse.move(...(await onScreen(tumble, [4, -1, 0])), { steps: 3 });
  await mouse.up();
  await expect(count).toHaveText('2');
  await expect(tumble.field('Size y')).toHaveValue('0.065');
  await keyboard.press('Control+x');
  await expect(page.getByTestId('bodies')).toHaveText('1998');
  await keyboard.press('Control+n');
  await tumble.button('Discard').click();
  await expect(rows).toHaveCount(0);
  await keyboard.press('Control+v');
  await expect(rows).toHaveText(['crate 0', 'crate 2', 'crate 1999-1']);

  await tumble.menu('mode-lab');
  const isEnabled = ({ Menu }) => Menu.getApplicationMenu().getMenuItemById('save-as').enabled;
  await expect.poll(() => tumble.inMain(isEnabled)).toBe(false);
});
