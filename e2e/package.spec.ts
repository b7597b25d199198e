import { chromium } from '@playwright/test';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { dracoGlb, meshoptGlb } from '../physics-worker/testing/models';
import { expect, test, watch } from './app';

async function debuggerAddress(child) {
  for await (const line of createInterface(child.stderr)) {
    const address = /DevTools listening on (\S+)/.exec(line);
    if (address) return address[1];
  }
  throw new Error('The packaged app ended before it opened a window.');
}

test('the packaged app runs from another folder on the native engine', async ({ folder }) => {
  execFileSync('npm', ['run', '-s', 'package'], { stdio: 'pipe' });
  const installed = join(folder, 'Tumble');
  cpSync('dist/linux-unpacked', installed, { recursive: true });
  const executable = join(installed, 'tumble');
  // The sandbox helper of an unpacked copy is not set-uid, which only an installer can do.
  const flags = ['--no-sandbox', `--user-data-dir=${join(folder, 'data')}`];

  // A release's fuses keep Playwright out of main, so only the page is driven.
  const child = spawn(executable, [...flags, '--remote-debugging-port=0'], { cwd: folder });
  const exit = once(child, 'exit');
  try {
    const address = await debuggerAddress(child);
    child.stderr.resume();
    // Attaching to a page that is still on its way to its address can hang.
    const targets = async () => (await fetch(`http://${new URL(address).host}/json/list`)).json();
    await expect.poll(targets).toContainEqual(expect.objectContaining({ type: 'worker' }));
    const browser = await chromium.connectOverCDP(address);
    const tumble = watch(browser.contexts()[0].pages()[0]);
    await expect(tumble.page.getByTestId('engine')).toHaveText('Jolt');
    await tumble.ticks(60);
    expect(await tumble.page.evaluate(() => crossOriginIsolated)).toBe(true);

    // Examples are read from the asar, and both decoders work without a network.
    await tumble.page.evaluate(() => window.tumble.openExample('pyramid'));
    await expect(tumble.page.getByRole('checkbox', { name: 'Rain' })).not.toBeChecked();
    for (const [name, make] of Object.entries({ draco: dracoGlb, meshopt: meshoptGlb })) {
      writeFileSync(join(folder, `${name}.glb`), await make());
      await tumble.drop(join(folder, `${name}.glb`));
      await expect(tumble.page.getByRole('dialog', { name })).toContainText('2 × 2 × 1 m');
      await tumble.button('Cancel').click();
    }
  } finally {
    child.kill();
    await exit;
  }

  const args = [...flags, 'run', resolve('examples/ramp.tumble'), '--steps', '5', '--json'];
  const output = execFileSync(executable, args, {
    cwd: folder,
    env: { ...process.env, DISPLAY: '' },
    stdio: 'pipe',
  });
  expect(JSON.parse(output)).toMatchObject({ engine: 'jolt', steps: 5 });
});
