import { readFileSync } from 'node:fs';
import manifest from '../package.json' with { type: 'json' };
import { expect, test, xdotool } from './app';

/** Scripts that drive the app rely on these. */
const RELEASED_MENU_IDS = [
  ...['new', 'open', 'examples', 'import', 'save', 'save-as', 'save-replay', 'export-motion'],
  ...[
    'export-picture',
    'settings',
    'undo',
    'redo',
    'duplicate',
    'full-screen',
    'help',
    'log',
    'about',
  ],
  ...['home', 'sandbox', 'breakout', 'lab'].map((screen) => `mode-${screen}`),
];

test('it opens on the home screen with boxes raining on Jolt, and menu and screen agree', async ({
  start,
}) => {
  const tumble = await start();
  const { page } = tumble;
  const home = page.getByTestId('home');
  await expect(home).toBeVisible();
  await expect(page.getByTestId('engine')).toHaveText('Jolt');
  await expect.poll(() => tumble.number('bodies')).toBeGreaterThan(20);
  expect(await tumble.isChecked('mode-home')).toBe(true);
  const missing = ({ Menu }, ids) =>
    ids.filter((id) => !Menu.getApplicationMenu().getMenuItemById(id));
  expect(await tumble.inMain(missing, RELEASED_MENU_IDS)).toEqual([]);

  await page.getByRole('button', { name: /Sandbox/ }).click();
  await expect(home).toBeHidden();
  expect(await tumble.isChecked('mode-sandbox')).toBe(true);

  await page.reload();
  await expect(page.getByRole('heading', { name: 'Sandbox' })).toBeVisible();
  await tumble.menu('mode-home');
  await expect(home).toBeVisible();
});

test('help, About, the log and full screen are in reach, and a dialog gives the focus back', async ({
  sandbox: tumble,
  errors,
}) => {
  const { page, view } = tumble;
  const dialog = page.getByRole('dialog');
  await tumble.pause();
  await page.keyboard.press('?');
  await expect(dialog).toContainText('Pause or resume');
  await page.keyboard.press('Escape');
  await expect(dialog).toBeHidden();
  await expect(view).toBeFocused();

  await tumble.menu('about');
  for (const fact of [`Tumble ${manifest.version}`, 'MIT', 'Jolt', /Electron\d+/, 'NOTICES.txt'])
    await expect(dialog).toContainText(fact);

  await page.evaluate(() => void Promise.reject(new Error('on purpose, in the page')));
  await tumble.inMain(({ shell }) => {
    shell.openPath = async (path) => ((globalThis.shown = path), '');
    setTimeout(() => {
      throw new Error('on purpose, in main');
    });
  });
  await expect(tumble.notice('Show Log')).toBeAttached();
  await tumble.menu('log');
  const path = await tumble.inMain(() => globalThis.shown);
  for (const entry of [/Page: .*in the page/, /Main: .*in main\n +at /])
    await expect.poll(() => readFileSync(path, 'utf8')).toMatch(entry);
  await expect.poll(() => errors).toEqual(['on purpose, in the page']);
  errors.length = 0;

  await tumble.menu('settings');
  const fullScreen = page.getByRole('checkbox', { name: 'Full screen' });
  await fullScreen.click();
  await expect.poll(() => page.evaluate(() => innerWidth === screen.width)).toBe(true);
  xdotool('key', 'F11');
  await expect(fullScreen).not.toBeChecked();
  expect(await tumble.window('isFullScreen')).toBe(false);
});

test('Ctrl+Q quits, and the window and the settings are as they were at the next start', async ({
  start,
}) => {
  const first = await start({ args: ['--use-fake-device-for-media-stream'] });
  await first.window('setBounds', { x: 120, y: 90, width: 1060, height: 660 });
  await expect.poll(() => first.page.evaluate(() => innerWidth)).toBeGreaterThan(1040);
  await first.menu('settings');
  await first.button('ammo.js').click();
  await expect(first.page.getByTestId('engine')).toHaveText('ammo.js');
  await expect(first.page.getByRole('dialog')).not.toContainText('no sound device');
  await first.button('Medium').click();
  const bounds = await first.window('getBounds');
  const closed = first.app.waitForEvent('close');
  xdotool('key', 'ctrl+q');
  await closed;

  const second = await start();
  await expect.poll(() => second.window('getBounds')).toEqual(bounds);
  await expect(second.page.getByTestId('engine')).toHaveText('ammo.js');
  await expect(second.page.getByTestId('quality')).toHaveText('medium');
});

test('50 engine switches and five reloads crash nothing', async ({ sandbox }) => {
  const { page } = sandbox;
  await sandbox.set('Body limit', 150);
  await sandbox.ticks(30);
  for (let i = 0; i < 50; i++) {
    const name = i % 2 ? 'Jolt' : 'ammo.js';
    await sandbox.button(name).dispatchEvent('click');
    await page.getByTestId('engine').getByText(name).waitFor();
  }
  for (let i = 0; i < 5; i++) {
    await page.reload();
    await expect(page.getByTestId('engine')).toHaveText('Jolt');
    // The scene is put back, and waits.
    await sandbox.play();
    await sandbox.ticks(10);
  }
});
