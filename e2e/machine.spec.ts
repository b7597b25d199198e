// The machine lacks something, or takes it away.
import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync, renameSync, rmSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, lightSettings, put, test } from './app';

/** What the processor's probe would be on a machine without AVX2. */
const PROBE_THAT_SAYS_NO = `
#include <node_api.h>
NAPI_MODULE_INIT() {
  napi_value no;
  napi_get_boolean(env, false, &no);
  napi_set_named_property(env, exports, "hasAvx2", no);
  return exports;
}`;

/** A copy of the app, whose engines may be spoilt. */
function copyOfApp(folder) {
  const root = join(folder, 'app');
  for (const part of ['package.json', 'out/main', 'out/preload', 'out/renderer', 'out/engines'])
    cpSync(part, join(root, part), { recursive: true, dereference: true });
  return { root, engineFile: (name) => join(root, 'out/engines', name) };
}

async function expectHavok(tumble, reason) {
  await expect(tumble.notice('Running on Havok')).toContainText(reason);
  await expect(tumble.page.getByTestId('engine')).toHaveText('Havok');
  await tumble.ticks(5);
}

test('Havok takes over from an addon that is missing, is no addon, or does not suit the processor', async ({
  start,
  folder,
}) => {
  const { root, engineFile } = copyOfApp(folder);
  rmSync(engineFile('jolt.node'));
  put(engineFile('jolt-not-built.txt'), 'No conda client was found.');
  const tumble = await start({ root });
  await expectHavok(tumble, 'No conda client');

  put(engineFile('jolt.node'), 'Not a library');
  const probe = engineFile('cpu-probe.node');
  put(probe, 'Nor is this');
  await tumble.page.reload();
  await expectHavok(tumble, 'did not load');

  const flags = ['-shared', '-fPIC', '-Inode_modules/node-api-headers/include'];
  execFileSync('c++', [...flags, '-o', probe, '-xc++', '-'], { input: PROBE_THAT_SAYS_NO });
  await tumble.page.reload();
  await expectHavok(tumble, 'needs a processor with AVX2');
});

test('the page waits for a preload script that comes late', async ({ start, folder }) => {
  const { root } = copyOfApp(folder);
  const preload = join(root, 'out/preload/index.mjs');
  renameSync(preload, join(root, 'out/preload/late.mjs'));
  put(preload, `addEventListener('load', () => import('./late.mjs'));`);
  const tumble = await start({ root });
  await expect(tumble.page.getByTestId('engine')).toHaveText('Jolt');
});

test('Havok takes over from an addon that crashes as it loads', async ({ start, folder }) => {
  const { root, engineFile } = copyOfApp(folder);
  truncateSync(engineFile('jolt.node'), 8192); // Its header promises pages that are not there.
  await expectHavok(await start({ root, crashesAtFirst: true }), 'Jolt is damaged');
});

test('with no WebGL, no sound device and its screen gone, it says so and goes on', async ({
  start,
  folder,
  errors,
}) => {
  put(join(folder, 'data', 'settings.json'), lightSettings(20_000, -9000));
  const nothing = join(folder, 'nothing');
  const tumble = await start({
    args: ['--disable-gpu', '--disable-software-rasterizer'],
    env: { PULSE_SERVER: `unix:${nothing}`, ALSA_CONFIG_PATH: put(`${nothing}.conf`, '') },
  });
  const { x, y, width } = await tumble.window('getBounds');
  const screenWidth = await tumble.page.evaluate(() => screen.width);
  expect(Math.abs(x + width / 2 - screenWidth / 2)).toBeLessThan(20);
  expect(y).toBeGreaterThanOrEqual(0);

  await expect(tumble.notice('WebGL 2 is not available')).toBeVisible();
  await tumble.button('Dismiss').click();
  await tumble.menu('export-picture');
  await expect(tumble.notice('WebGL 2 is not available')).toBeVisible();

  await tumble.menu('mode-sandbox');
  await expect.poll(await tumble.countSounds()).toBeGreaterThan(0);
  await tumble.ticks(5);
  await tumble.menu('settings');
  await expect(tumble.page.getByRole('dialog')).toContainText('no sound device');
  errors.splice(0, Infinity, ...errors.filter((error) => !error.includes('WebGL')));
});

test('after WebGL is lost the picture is the same, whether or not the system restores it', async ({
  sandbox: tumble,
}) => {
  await tumble.ticks(60);
  await tumble.pause();
  await tumble.chooseQuality('Medium');
  const before = await tumble.picture();
  for (const isRestored of [true, false]) {
    await tumble.page.evaluate(async (isRestored) => {
      const canvas = document.querySelector('canvas');
      const control = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
      const lost = new Promise((done) => canvas.addEventListener('webglcontextlost', done));
      control.loseContext();
      await lost;
      if (isRestored) setTimeout(() => control.restoreContext());
    }, isRestored);
    await tumble.notice('graphics driver was reset').getByRole('button').click();
    await expect.poll(async () => (await tumble.picture()).equals(before)).toBe(true);
  }
});

test('damaged settings and scores are set aside with a notice', async ({ start, folder }) => {
  const paths = ['settings.json', 'breakout-scores.json'].map((name) =>
    put(join(folder, 'data', name), '{ "format": '),
  );
  const tumble = await start();
  await expect(tumble.page.getByRole('alert')).toContainText([
    'settings.json was damaged',
    'breakout-scores.json was damaged',
  ]);
  for (const path of paths) expect(readFileSync(`${path}.damaged`, 'utf8')).toBe('{ "format": ');
});
