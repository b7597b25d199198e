import { decode } from 'fast-png';
import { validateBytes } from 'gltf-validator';
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { dracoGlb, heightmapPng, meshoptGlb, twoPartGlb } from '../physics-worker/testing/models';
import { expect, put, test } from './app';

const field = (page, name) => page.getByRole('textbox', { name, exact: true });
const cli = (...args) =>
  JSON.parse(execFileSync(process.execPath, ['out/main/cli.js', ...args, '--json']));
const title = (tumble) => expect.poll(() => tumble.window('getTitle'));

const fileIn = (folder, name, content) => put(join(folder, name), content);

async function open(tumble, path) {
  await tumble.answerOpenDialog(path);
  await tumble.menu('open');
}

async function importFile(tumble, path, ...choices) {
  await open(tumble, path);
  for (const choice of [...choices, 'Import']) await tumble.button(choice).click();
  await expect(tumble.page.getByRole('dialog')).toBeHidden();
}

async function saveBy(tumble, path, action) {
  await tumble.answerSaveDialog(path);
  await action();
  await expect.poll(() => existsSync(path)).toBe(true);
}

/** So many heights of the view from its middle. */
async function clickAt({ page, view }, right, down) {
  const { width, height } = await view.boundingBox();
  await page.mouse.click(width / 2 + right * height, height / 2 + down * height);
}

async function setPosition(tumble, position) {
  for (const [i, value] of position.entries()) await tumble.set(`Position ${'xyz'[i]}`, value);
}

/** A paused, empty scene with one box in the middle of the view, selected. */
async function withOneBox(tumble) {
  await tumble.menu('new');
  await expect(tumble.page.getByRole('checkbox', { name: 'Rain' })).not.toBeChecked();
  await tumble.pause();
  await tumble.page.keyboard.press('4');
  await clickAt(tumble, -0.11, 0.125);
  await expect(field(tumble.page, 'Name')).toHaveValue('box-1');
}

test('import, place, join, undo, run, scrub, change, save, reopen, export', async ({
  sandbox: tumble,
  start,
  folder,
}) => {
  const { page } = tumble;
  const bodies = page.getByTestId('bodies');
  await withOneBox(tumble);
  await page.keyboard.press('Delete');

  await open(tumble, fileIn(folder, 'art/Vallée.PNG', heightmapPng()));
  for (const [part, size] of [
    ['width', 30],
    ['height', 3],
    ['depth', 30],
  ])
    await tumble.set(`Size ${part}`, size);
  await tumble.button('Import').click();
  await expect(page.getByRole('complementary')).toContainText('Vallée.PNG');

  await open(tumble, fileIn(folder, 'art/My crate.glb', await dracoGlb()));
  await tumble.set('Scale', 1.5);
  await expect(page.getByTestId('import-size')).toContainText('3 × 3 × 1.5 m');
  await tumble.button('Hull a part').click();
  await tumble.button('Import').click();
  await expect(field(page, 'Name')).toHaveValue('My crate-1');
  await title(tumble).toBe('• Untitled – Tumble');

  await page.getByRole('group', { name: 'Shape' }).getByRole('button', { name: 'Sphere' }).click();
  await clickAt(tumble, 0.22, 0.08);
  await expect(field(page, 'Name')).toHaveValue('sphere-1');
  await expect(bodies).toHaveText('2');
  await tumble.set('Radius', 1.5);
  await setPosition(tumble, [0, 9, 0]);
  await expect(page.getByTestId('mass')).toHaveText('14,100 kg');

  // The sphere is now above the middle of the view, and the crate in it.
  await tumble.button('Join').click();
  await tumble.button('Spring').click();
  await clickAt(tumble, 0, -0.2);
  await expect(page.getByTestId('hint')).toContainText('the other body');
  await clickAt(tumble, 0, 0);
  const joint = page.getByText('Spring to My crate-1');
  await expect(joint).toBeVisible();
  await tumble.menu('undo');
  await expect(joint).toBeHidden();
  await tumble.menu('redo');
  await expect(joint).toBeVisible();

  const first = await tumble.number('tick');
  await tumble.button('Resume').click();
  await tumble.ticks(90);
  await tumble.pause();
  await expect(field(page, 'Position y')).not.toHaveValue('9.00');
  await page.getByRole('slider', { name: 'Timeline' }).fill(String(first + 1));
  await tumble.view.press('b');
  await expect(field(page, 'Position y')).toHaveValue('9.00');
  await expect(page.getByTestId('hint')).toContainText('replaces what came after');
  await tumble.set('Density', 50);
  await expect(page.getByRole('slider', { name: 'Timeline' })).toHaveAttribute(
    'max',
    String(first),
  );
  await tumble.button('Resume').click();
  await tumble.ticks(60);
  const last = await tumble.pause();

  const [scene, replay, glb, csv, png] = ['tumble', 'tumble-replay', 'glb', 'csv', 'png'].map(
    (end) => join(folder, `My work.${end}`),
  );
  await saveBy(tumble, scene, () => tumble.menu('save'));
  await title(tumble).toBe('My work – Tumble');
  await saveBy(tumble, replay, () => tumble.menu('save-replay'));
  await tumble.app.close();
  rmSync(join(folder, 'art'), { recursive: true });

  expect(cli('replay', replay)).toMatchObject({ steps: last, matches: true });
  expect(cli('run', scene, '--steps', '0').bodies).toMatchObject([
    { name: 'My crate-1' },
    { position: [0, 9, 0], mass: expect.closeTo(707, 0) },
  ]);

  const again = await start();
  await again.menu('recent-0');
  await expect(again.page.getByTestId('hint')).toContainText(
    `All ${last} ticks of the replay were as recorded`,
  );
  await again.menu('recent-1');
  await title(again).toBe('My work – Tumble');
  await expect(again.page.getByTestId('hint')).not.toContainText('replay');
  await expect(again.page.getByTestId('tick')).toHaveText('0');
  await again.button('Resume').click();
  await again.ticks(60);
  for (const [path, format] of [
    [glb, 'Animated GLB'],
    [csv, 'CSV'],
  ]) {
    await again.menu('export-motion');
    await again.button(format).click();
    await saveBy(again, path, () => again.button('Export').click());
  }
  await saveBy(again, png, () => again.menu('export-picture'));
  expect(await validateBytes(new Uint8Array(readFileSync(glb)))).toMatchObject({
    issues: { numErrors: 0 },
    info: { animationCount: 1, hasTextures: true },
  });
  expect(readFileSync(csv, 'utf8')).toMatch(/^0,0,sphere-1,0,9,0,/m);
  expect(new Set(decode(readFileSync(png)).data).size).toBeGreaterThan(100);
});

test('a model that is pasted into another scene is saved with it', async ({
  sandbox: tumble,
  folder,
}) => {
  await tumble.menu('new');
  await importFile(tumble, fileIn(folder, 'crate.glb', await twoPartGlb()));
  await expect(field(tumble.page, 'Name')).toHaveValue('crate-1');
  await tumble.menu('copy');
  await tumble.menu('new');
  await tumble.button('Discard').click();
  await tumble.menu('paste');
  await expect(field(tumble.page, 'Name')).toHaveValue('crate-1');
  const path = join(folder, 'other.tumble');
  await saveBy(tumble, path, () => tumble.menu('save'));
  rmSync(join(folder, 'crate.glb'));
  expect(cli('run', path, '--steps', '0').bodies).toMatchObject([{ name: 'crate-1' }]);
});

test('models that were imported and undone are let go, and the rest is kept', async ({
  sandbox: tumble,
  folder,
}) => {
  await tumble.menu('new');
  const bodies = tumble.page.getByTestId('bodies');
  const [first, second] = [
    fileIn(folder, 'first.glb', await twoPartGlb()),
    fileIn(folder, 'second.glb', await meshoptGlb()),
  ];
  await importFile(tumble, first, 'As a body');
  await tumble.menu('undo');
  await expect(bodies).toHaveText('0');
  await importFile(tumble, second, 'As a body');
  await importFile(tumble, first, 'As a body');
  await expect(bodies).toHaveText('2');
  for (const step of ['undo', 'undo']) await tumble.menu(step);
  await expect(bodies).toHaveText('0');
  for (const step of ['redo', 'redo']) await tumble.menu(step);
  await expect(bodies).toHaveText('2');

  const path = join(folder, 'both.tumble');
  await saveBy(tumble, path, () => tumble.menu('save'));
  for (const file of [first, second]) rmSync(file);
  const names = cli('run', path, '--steps', '0').bodies.map(({ name }) => name);
  expect(names).toEqual(['second-1', 'first-1']);
});

test('import after import leaves GPU resources flat', async ({ sandbox: tumble, folder }) => {
  await withOneBox(tumble);
  const path = fileIn(folder, 'model.glb', await meshoptGlb());
  const drawing = tumble.page.getByTestId('drawing');
  async function importAs(scale) {
    await open(tumble, path);
    await tumble.set('Scale', scale);
    await tumble.button(scale % 2 ? 'As terrain' : 'As a body').dispatchEvent('click');
    await tumble.button('Import').and(tumble.page.locator(':enabled')).dispatchEvent('click');
    await tumble.page.getByRole('dialog').waitFor({ state: 'hidden' });
    if (scale % 2) return;
    await tumble.page.getByTestId('bodies').getByText('2').waitFor();
    await tumble.button('Delete').dispatchEvent('click');
    await tumble.page.getByTestId('bodies').getByText('1').waitFor();
  }
  async function resources() {
    // The figure is taken once a second, so the second new one is surely from after the work.
    for (let i = 0; i < 2; i++)
      await expect(drawing).not.toHaveAttribute(
        'data-sample',
        await drawing.getAttribute('data-sample'),
      );
    return Number(await drawing.getAttribute('data-resources'));
  }
  await importFile(tumble, path, 'As terrain');
  await importAs(2);
  const before = await resources();
  for (let scale = 3; scale <= 12; scale++) await importAs(scale);
  expect(await resources()).toBeLessThanOrEqual(before);
});

test('the gizmo moves a body, F pushes it, a drag throws it, and overlays show', async ({
  sandbox: tumble,
}) => {
  const { page } = tumble;
  await withOneBox(tumble);
  await setPosition(tumble, [0, 1.5, 0]);
  await tumble.set('Euler y', 90);
  await expect(field(page, 'Quaternion y')).toHaveValue('0.707');
  await expect(field(page, 'Euler y')).toHaveValue('90.0');

  const { width, height } = await tumble.view.boundingBox();
  async function drag(fromY, toY) {
    await page.mouse.move(width / 2, height / 2 + fromY);
    await tumble.frames(2);
    await page.mouse.down();
    await tumble.frames(3);
    await page.mouse.move(width / 2, height / 2 + toY, { steps: 4 });
  }
  const heightOfBody = async () => Number(await field(page, 'Position y').inputValue());
  await tumble.view.press('2');
  await drag(-42, -110);
  await page.mouse.up();
  await expect.poll(heightOfBody).toBeGreaterThan(2.5);
  await tumble.menu('undo');
  await expect(field(page, 'Position y')).toHaveValue('1.50');

  await page.keyboard.press('1'); // The gizmo would hide the velocity's line.
  await page.keyboard.press('f');
  await expect(page.getByTestId('speed')).toHaveText('8.00 m/s');
  for (const overlay of ['Show colliders', 'Show velocities']) {
    const before = await tumble.picture();
    await tumble.button(overlay).click();
    await expect.poll(async () => (await tumble.picture()).equals(before)).toBe(false);
  }
  await page.keyboard.press('v');
  await expect(page.getByRole('figure', { name: 'Speed' })).toContainText('speed 8.00');
  await expect(page.locator('.label', { hasText: 'v 8.00 m/s' })).toBeVisible();
  await page.keyboard.press('v');
  await tumble.menu('undo');
  await page.keyboard.press('3');
  await drag(0, -215);
  await expect.poll(heightOfBody).toBeGreaterThan(4);
  await page.mouse.up();
  await expect.poll(heightOfBody).toBeLessThan(1);
});

test('unsaved work is asked about, and comes back after a crash', async ({
  sandbox: tumble,
  start,
  folder,
}) => {
  await withOneBox(tumble);
  const question = tumble.page.getByRole('dialog', { name: 'Save your changes?' });
  for (const discard of [() => tumble.menu('new'), () => tumble.window('close')]) {
    await discard();
    await question.getByRole('button', { name: 'Cancel' }).click();
    await expect(question).toBeHidden();
  }
  const autosave = join(folder, 'data', 'autosave.tumble');
  await expect.poll(() => existsSync(autosave)).toBe(true);
  await tumble.kill();

  const again = await start();
  await expect(again.page.getByRole('alert')).toContainText('had not been saved');
  await expect(again.page.getByTestId('bodies')).toHaveText('1');
  await title(again).toBe('• Untitled – Tumble');
  const closed = again.app.waitForEvent('close');
  await again.window('close');
  await again
    .button('Discard')
    .dispatchEvent('click')
    .catch(() => 'The window may go before the answer.');
  await closed;
  expect(existsSync(autosave)).toBe(false);
});

test('bad files get a message, and leave the open scene as it is', async ({
  sandbox: tumble,
  folder,
}) => {
  await withOneBox(tumble);
  for (const [name, content, message] of [
    ['new.tumble', '{"format":"tumble-scene","version":9}', /new.tumble.*newer Tumble/],
    ['cut.glb', (await twoPartGlb()).slice(0, 200), /cut.glb/],
    ['nan.obj', 'v 0 nan 0', /nan.obj: line 1/],
  ]) {
    await open(tumble, fileIn(folder, name, content));
    await expect(tumble.page.getByRole('alert')).toContainText(message);
    await tumble.button('Dismiss').click();
  }
  await open(tumble, fileIn(folder, 'flat.obj', 'v 0 0 0\nv 1 0 0\nv 0 0 1\nf 1 2 3'));
  await tumble.button('Hull').click();
  await tumble.button('Import').click();
  await expect(tumble.page.getByRole('alert')).toContainText('flat');
  await tumble.button('Cancel').click();
  await expect(field(tumble.page, 'Name')).toHaveValue('box-1');
  await expect(tumble.page.getByTestId('bodies')).toHaveText('1');
});

test('every example has a thumbnail and opens, and so does a file that is dropped', async ({
  sandbox: tumble,
}) => {
  const { page } = tumble;
  const count = readdirSync('examples/thumbnails').length;
  expect(count).toBeGreaterThanOrEqual(8);
  for (let i = 0; i < count; i++) {
    await tumble.menu('examples');
    const card = page.locator('.examples button').nth(i);
    await expect(card.locator('img')).toHaveJSProperty('naturalWidth', 400);
    const name = await card.textContent();
    await card.dispatchEvent('click');
    await title(tumble).toBe(`${name} – Tumble`);
    await expect(page.getByRole('dialog')).toBeHidden();
  }

  await tumble.drop(join(process.cwd(), 'examples/ramp.tumble'));
  await title(tumble).toBe('ramp – Tumble');
  await expect(page.getByTestId('bodies')).toHaveText('3');
});

test('a scene and two models that are dropped together all arrive, and are saved', async ({
  sandbox: tumble,
  folder,
}) => {
  const models = [
    fileIn(folder, 'a.glb', await twoPartGlb()),
    fileIn(folder, 'b.glb', await meshoptGlb()),
  ];
  await tumble.drop(join(process.cwd(), 'examples/ramp.tumble'), ...models);
  for (const name of ['a.glb', 'b.glb'])
    await tumble.page.getByRole('dialog', { name }).getByRole('button', { name: 'Import' }).click();
  await expect(tumble.page.getByTestId('bodies')).toHaveText('5');
  const path = join(folder, 'all.tumble');
  await saveBy(tumble, path, () => tumble.menu('save-as'));
  expect(cli('run', path, '--steps', '0').bodies).toHaveLength(5);
});

test('an export finishes while the window is hidden, and time does not jump when it is back', async ({
  sandbox: tumble,
  folder,
}) => {
  await tumble.ticks(240);
  await tumble.menu('export-motion');
  await expect(tumble.page.locator('footer')).toHaveAttribute('data-still', 'true');
  const tick = await tumble.number('tick');
  await tumble.window('hide');
  await saveBy(tumble, join(folder, 'rain.glb'), () =>
    tumble.button('Export').dispatchEvent('click'),
  );
  await tumble.window('show');
  await tumble.frames(5);
  expect(await tumble.number('tick')).toBe(tick);
});

test('a die is edited in millimetres and seen close up, and the panel says how it is stepped', async ({
  sandbox: tumble,
}) => {
  const { page } = tumble;
  await withOneBox(tumble);
  for (const [name, value] of [
    ['Size x', '0.016'],
    ['Size y', '0.016'],
    ['Size z', '0.016'],
    ['Rolling friction', '0.005'],
  ]) {
    await tumble.set(name, value);
    await expect(field(page, name)).toHaveValue(value);
  }
  await tumble.button('Zoom to it').click();
  await tumble.frames(2);
  await tumble.view.focus();
  await page.keyboard.press('j');
  await expect(field(page, 'Name')).toHaveValue('box-2');
  await expect(field(page, 'Size x')).toHaveValue('0.016');
  await page.getByTitle('Forget the last size and material').click();
  await page.keyboard.press('j');
  await expect(field(page, 'Size x')).toHaveValue('0.01');

  await page.keyboard.press('Escape');
  const plan = page.getByTestId('plan');
  await tumble.set('Substeps', 6);
  await expect(plan).toContainText('6 substeps a tick');
  await tumble.button('Real time').click();
  await expect(plan).toContainText('One step a tick');
  await tumble.button('Undo').click();
  await expect(field(page, 'Substeps')).toHaveValue('6');
  await expect(tumble.button('Auto')).toHaveAttribute('aria-pressed', 'true');
});
