import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, xdotool } from './app';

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

  await page.getByRole('button', { name: /Sandbox/ }).click();
  await expect(home).toBeHidden();
  expect(await tumble.isChecked('mode-sandbox')).toBe(true);

  await page.reload();
  await expect(page.getByRole('heading', { name: 'Sandbox' })).toBeVisible();
  await tumble.menu('mode-home');
  await expect(home).toBeVisible();
});

test('the help overlay lists the keys, and gives the focus back', async ({
  sandbox: { page, view },
}) => {
  await page.keyboard.press('?');
  await expect(page.getByRole('dialog')).toContainText('Pause or resume');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(view).toBeFocused();
});

test('Ctrl+Q quits, and the window and the settings are as they were at the next start', async ({
  start,
}) => {
  const first = await start();
  await first.window('setBounds', { x: 120, y: 90, width: 1000, height: 660 });
  await expect.poll(() => first.page.evaluate(() => innerWidth)).toBeLessThanOrEqual(1000);
  await first.menu('settings');
  await first.button('Medium').click();
  await first.button('ammo.js').click();
  await expect(first.page.getByTestId('engine')).toHaveText('ammo.js');
  const bounds = await first.window('getBounds');
  const closed = first.app.waitForEvent('close');
  xdotool('key', 'ctrl+q');
  await closed;

  const second = await start();
  await expect.poll(() => second.window('getBounds')).toEqual(bounds);
  await expect(second.page.getByTestId('engine')).toHaveText('ammo.js');
  await expect(second.page.getByTestId('quality')).toHaveText('medium');
});

test('damaged settings bring a notice, not a crash', async ({ start, folder }) => {
  mkdirSync(join(folder, 'data'));
  writeFileSync(join(folder, 'data', 'settings.json'), '{ "format": ');
  const { page } = await start();
  await expect(page.getByRole('alert')).toContainText('settings.json was damaged');
});

test('without the addon it runs on ammo.js and says why', async ({ start, folder }) => {
  const root = join(folder, 'app');
  for (const part of [
    'package.json',
    'out/main',
    'out/preload',
    'out/renderer',
    'out/engines/ammo.wasm',
  ]) {
    cpSync(part, join(root, part), { recursive: true });
  }
  writeFileSync(join(root, 'out/engines/jolt-not-built.txt'), 'No conda client was found.');
  const tumble = await start({ root });
  await expect(tumble.page.getByTestId('engine')).toHaveText('ammo.js');
  await expect(tumble.page.getByRole('alert')).toContainText(/Running on ammo.js.*No conda client/);
  await tumble.ticks(30);
});

test('the page has no Node, and cannot leave, open windows or run foreign code', async ({
  start,
  errors,
}) => {
  const tumble = await start();
  const { page, app } = tumble;
  const probe = await page.evaluate(async () => {
    const refused = (work) =>
      Promise.resolve()
        .then(work)
        .then(
          () => false,
          () => true,
        );
    const script = Object.assign(document.createElement('script'), {
      textContent: 'window.ran = true',
    });
    document.head.append(script);
    const worker = new Worker(URL.createObjectURL(new Blob(['postMessage(1)'])));
    return {
      node: [typeof require, typeof process, typeof Buffer],
      inlineScriptRan: 'ran' in window,
      blobWorkerRan: await new Promise((done) => {
        worker.onmessage = () => done(true);
        worker.onerror = () => done(false);
      }),
      newWindow: window.open('tumble://app/'),
      fetchRefused: await refused(() => fetch('tumble://app/index.html')),
      unknownScreenRefused: await refused(() => window.tumble.showScreen('elsewhere')),
      unknownSettingRefused: await refused(() => window.tumble.changeSettings({ path: 'x' })),
      notifications: await Notification.requestPermission(),
    };
  });
  expect(probe).toEqual({
    node: ['undefined', 'undefined', 'undefined'],
    inlineScriptRan: false,
    blobWorkerRan: false,
    newWindow: null,
    fetchRefused: true,
    unknownScreenRefused: true,
    unknownSettingRefused: true,
    notifications: 'denied',
  });

  const prevented = await tumble.inMain(({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0];
    void webContents.executeJavaScript('location.href = "tumble://elsewhere/"');
    return new Promise((done) =>
      webContents.once('will-frame-navigate', (event) => done(event.defaultPrevented)),
    );
  });
  expect([prevented, app.windows().length]).toEqual([true, 1]);
  errors.length = 0; // The refusals above are logged.
});

test('50 engine switches and five reloads crash nothing', async ({ sandbox }) => {
  const { page } = sandbox;
  await sandbox.set('Body limit', 150);
  for (let i = 0; i < 50; i++) {
    const name = i % 2 ? 'Jolt' : 'ammo.js';
    await sandbox.button(name).dispatchEvent('click');
    await page.getByTestId('engine').getByText(name).waitFor();
  }
  for (let i = 0; i < 5; i++) {
    await page.reload();
    await expect(page.getByTestId('engine')).toHaveText('Jolt');
    await sandbox.ticks(10);
  }
});

test('after the context is lost and restored, the picture is the same', async ({ sandbox }) => {
  const { page } = sandbox;
  await sandbox.chooseQuality('Medium');
  await sandbox.ticks(100);
  await sandbox.pause();
  const before = await sandbox.picture();
  await page.evaluate(async () => {
    const canvas = document.querySelector('canvas');
    const control = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
    const event = (name) =>
      new Promise((done) => canvas.addEventListener(name, () => setTimeout(done)));
    await Promise.all([event('webglcontextlost'), control.loseContext()]);
    await Promise.all([event('webglcontextrestored'), control.restoreContext()]);
  });
  await sandbox.button('Dismiss').click();
  await expect.poll(async () => (await sandbox.picture()).equals(before)).toBe(true);
});
