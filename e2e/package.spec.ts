import { execSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { ELECTRON, ENGINES, QUICK_DIST } from '../build/paths';
import { isOnPath } from '../build/shell';
import manifest from '../package.json' with { type: 'json' };
import { ENGINE_IDS } from '../core/contracts/engines/engines';
import { dracoGlb, meshoptGlb } from '../physics-worker/testing/models';
import { MODE_IDS, MODE_NAMES } from '../core/contracts/ipc/screens';
import { expect, put, sceneText, test, xdotool } from './app';
import { copyOfApp, made, newUser, output, reasonNotToInstall, withWindow } from './release';

// In one worker, which makes the packages once.
test.describe.configure({ mode: 'default' });
test.beforeAll(() => {
  test.setTimeout(600_000);
  rmSync(QUICK_DIST, { recursive: true, force: true });
  execSync('npm run -s package -- --quick', { stdio: 'pipe' });
});

/** Electron's fuses in the order of its binary, which has a 1 for each that is on. */
function fusesOf(executable) {
  const bytes = readFileSync(executable);
  const marker = 'dL7pKGdnNz796PbbjQWNKmHXBZaB9tsX';
  const at = bytes.indexOf(marker) + marker.length + 2; // After a version and a count.
  const names = 'runAsNode cookies nodeOptions inspector asarIntegrity onlyAsar snapshot fileUrls';
  return names.split(' ').filter((_, index) => bytes[at + index] === '1'.charCodeAt(0));
}

function balls(count) {
  const shape = { type: 'sphere', radius: 0.5 };
  const bodies = Array.from({ length: count }, (_, k) => ({ shape, position: [2 * k, 1, 0] }));
  return sceneText({ terrain: { type: 'plane' }, bodies });
}

test('a copy of the app runs from any folder, and cannot be made to act as Node', async ({
  folder,
}) => {
  const program = copyOfApp(folder);
  const user = newUser(folder);
  const data = `--user-data-dir=${join(user.home, 'data')}`;
  const asNode = user.run(program, ['--inspect=0', data, '--version'], {
    ELECTRON_RUN_AS_NODE: '1',
  });
  expect(asNode.stdout.trim()).toBe(manifest.version);
  expect(asNode.stderr).not.toContain('Debugger listening');

  await user.withWindow(program, [data], async ({ page, ticks }) => {
    await expect(page.getByTestId('engine')).toHaveText('Jolt');
    await ticks(10);
    expect(await page.evaluate(() => crossOriginIsolated)).toBe(true);
  });
});

test('npm installs a tumble command, which runs a scene on Jolt and opens the window', async ({
  folder,
}) => {
  test.skip(process.platform !== 'linux', 'It starts the command as a script.');
  // What npm does with a repository: it prepares it, packs it and installs that.
  execSync(`npm run -s prepare && npm pack --ignore-scripts --pack-destination="${folder}"`, {
    stdio: 'pipe',
  });
  const tarball = join(folder, `tumble-${manifest.version}.tgz`);
  output('npm', 'install', '--global', '--offline', `--prefix=${folder}`, tarball);
  const tumble = join(folder, 'bin/tumble');
  const scene = put(join(folder, 'balls.tumble'), balls(3));
  const result = JSON.parse(output(tumble, 'run', scene, '--seconds', '1', '--json'));
  expect(result.engine).toBe('jolt');

  const env = { ...process.env, ELECTRON_EXEC_PATH: join(ELECTRON, 'dist/electron') };
  await withWindow(tumble, [`--user-data-dir=${folder}/data`, scene], { env }, async (app) => {
    await expect(app.page.getByTestId('engine')).toHaveText('Jolt');
    await expect.poll(() => app.number('bodies')).toBe(3);
  });
});

test.describe('the .deb', () => {
  test.skip(process.platform !== 'linux' || !isOnPath('dpkg-deb'), 'This system has no dpkg.');

  test('holds the engines, examples, icons and notices, and no sources or other languages', () => {
    const listing = output('dpkg-deb', '--contents', made(/\.deb$/))
      .trim()
      .split('\n');
    const entries = listing.map((line) => line.split(/ +/));
    const paths = entries.map((entry) => entry[5].replace('./usr/', ''));
    const examples = readdirSync('examples').filter((name) => name.includes('.'));
    expect(paths).toEqual(
      expect.arrayContaining([
        ...readdirSync(ENGINES).map((name) => `lib/tumble/resources/engines/${name}`),
        ...examples.map((name) => `lib/tumble/resources/examples/${name}`),
        'lib/tumble/LICENSE.electron.txt',
        'lib/tumble/LICENSES.chromium.html',
        'share/applications/tumble.desktop',
        'share/icons/hicolor/256x256/apps/tumble.png',
        'share/mime/packages/tumble.xml',
        'share/tumble/apparmor-profile',
      ]),
    );
    expect(paths.filter((path) => /locales\/./.test(path))).toEqual([
      'lib/tumble/locales/en-US.pak',
    ]);
    const unusual = entries.filter(
      ([mode, owner]) => owner !== 'root/root' || !/^(l.*|.rwxr-xr-x|-rw-r--r--)$/.test(mode),
    );
    expect(unusual.map((entry) => [entry[0], entry[5]])).toEqual([
      ['-rwsr-xr-x', './usr/lib/tumble/chrome-sandbox'],
    ]);
    expect(output('dpkg-deb', '--field', made(/\.deb$/), 'Depends')).toMatch(/libgtk-3-0.*libnss3/);

    const app = made(/unpacked$/);
    const asar = readFileSync(join(app, 'resources/app.asar'));
    const index = asar.toString('utf8', 16, 16 + asar.readUInt32LE(12));
    expect(index).toContain('"index.html"');
    expect([index, ...paths].join('\n')).not.toMatch(/\.(tsx?|cc|h|map|test)\b|node_modules/);
    expect(fusesOf(join(app, 'tumble'))).toEqual(['asarIntegrity', 'onlyAsar']);

    const notices = readFileSync(join(app, 'resources/NOTICES.txt'), 'utf8');
    for (const name of [
      'Jolt Physics',
      'Bullet Physics',
      'Draco',
      'Open Font License',
      'three.js',
      'Mozilla Public License',
    ])
      expect(notices).toContain(name);
  });

  test('installs, serves a user who is not root, and leaves their data when it is removed', async ({
    folder,
  }) => {
    const reason = reasonNotToInstall();
    if (reason) console.warn(`The .deb is only unpacked, not installed, because ${reason}.`);
    const root = reason ? join(folder, 'root') : '/';
    const user = newUser(folder, join(root, 'usr'));
    const settings = join(user.home, '.config/Tumble/settings.json');
    try {
      if (reason) output('dpkg-deb', '--extract', made(/\.deb$/), root);
      else output('dpkg', '--install', made(/\.deb$/));
      await useTheWindow(user);
      useTheCommandLine(user, join(root, 'usr/share/doc/tumble/examples/ramp.tumble'));
      if (!reason && isOnPath('update-mime-database'))
        expect(readFileSync('/usr/share/mime/globs2', 'utf8')).toContain('x-tumble:*.tumble');
    } finally {
      if (!reason) output('dpkg', '--purge', 'tumble');
    }
    if (!reason) expect(reasonNotToInstall(), 'Nothing of the package is left.').toBeUndefined();
    expect(existsSync(settings)).toBe(true);
  });
});

async function useTheWindow(user) {
  put(join(user.home, 'three balls.tumble'), balls(3));
  put(join(user.home, 'five.tumble'), balls(5));
  await user.withWindow('tumble', ['three balls.tumble'], async (tumble) => {
    const { page } = tumble;
    expect(readFileSync(`/proc/${tumble.pid}/status`, 'utf8')).toMatch(/^Uid:\t[1-9]/m);
    await expect(page.getByTestId('engine')).toHaveText('Jolt');
    await expect.poll(() => tumble.number('bodies')).toBe(3);
    await tumble.play();
    await tumble.ticks(10);

    for (const [index, mode] of [...MODE_IDS.entries()].reverse()) {
      xdotool('key', `ctrl+${index + 1}`);
      await expect(page.getByRole('heading', { name: MODE_NAMES[mode] }).first()).toBeVisible();
    }

    user.run('tumble', ['five.tumble'], { DISPLAY: process.env.DISPLAY });
    await expect.poll(() => tumble.number('bodies')).toBe(5);

    for (const [name, make] of Object.entries({ draco: dracoGlb, meshopt: meshoptGlb })) {
      await tumble.drop(put(join(user.home, `${name}.glb`), await make()));
      await expect(page.getByRole('dialog', { name })).toContainText('2 × 2 × 1 m');
      await tumble.button('Cancel').click();
    }

    await page.evaluate(() => window.tumble.openExample('pyramid'));
    await expect.poll(() => tumble.number('bodies')).toBeGreaterThan(50);
    xdotool('key', 'ctrl+q');
    expect(await tumble.exit).toEqual([0, null]);
  });
}

function useTheCommandLine(user, scene) {
  for (const engine of ENGINE_IDS) {
    const { stdout, stderr } = user.run('tumble', [
      'run',
      scene,
      '--engine',
      engine,
      '--steps',
      '5',
      '--json',
    ]);
    expect(JSON.parse(stdout)).toMatchObject({ engine, steps: 5 });
    expect(stderr).toBe('');
  }
  const film = ['--out', 'ramp.webm', '--size', '32x32', '--seconds', '0.1', '--json'];
  const { stdout } = user.run('tumble', ['render', scene, ...film], {
    DISPLAY: process.env.DISPLAY,
  });
  expect(JSON.parse(stdout)).toMatchObject({ frames: 3, files: ['ramp.webm'] });
  expect(readFileSync(join(user.home, 'ramp.webm'), 'latin1')).toMatch(/V_VP9.*A_OPUS/s);
}
