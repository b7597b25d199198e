// Installs and starts a release as its user would, away from the checkout.
import { chromium } from '@playwright/test';
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, cpSync, existsSync, mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { QUICK_DIST } from '../build/paths';
import { isRoot } from '../build/shell';
import { expect, HALF_SCALE, HAS_PROCESS_GROUPS, killWithHelpers, watch } from './app';

const NOBODY = { uid: 65534, gid: 65534 };
const INSTALLED = ['/usr/bin/tumble', '/usr/lib/tumble', '/etc/apparmor.d/tumble'];

export const output = (program, ...args) =>
  execFileSync(program, args, { encoding: 'utf8', stdio: 'pipe' });

/** The path of what packaging made whose name matches. */
export const made = (pattern) =>
  join(
    QUICK_DIST,
    readdirSync(QUICK_DIST).find((name) => pattern.test(name)),
  );

/** Why the .deb must not be installed on this system, if there is a reason. */
export function reasonNotToInstall() {
  if (!isRoot()) return 'this user is not root';
  const isKnown = spawnSync('dpkg-query', ['--status', 'tumble']).status === 0;
  return isKnown || INSTALLED.some(existsSync) ? 'a Tumble is installed already' : undefined;
}

/** Unpacks the archive, or copies the app where there is none. Returns the program to start. */
export function copyOfApp(folder) {
  if (process.platform === 'linux') {
    output('tar', '--extract', '--strip-components=1', '-f', made(/\.tar\.gz$/), '-C', folder);
    return join(folder, 'bin/tumble');
  }
  cpSync(made(/^(win.*unpacked|mac.*)$/), folder, { recursive: true, verbatimSymlinks: true });
  const isMac = process.platform === 'darwin';
  return join(folder, isMac ? 'Tumble.app/Contents/MacOS/Tumble' : 'Tumble.exe');
}

async function debuggerAddress(child) {
  const lines = [];
  for await (const line of createInterface(child.stderr)) {
    const address = /DevTools listening on (\S+)/.exec(line);
    if (address) return address[1];
    lines.push(line);
  }
  throw new Error(`The app ended before it opened a window:\n${lines.join('\n')}`);
}

/** A release's fuses keep Playwright out of main, so only the page is driven. */
async function attach(child) {
  const address = await debuggerAddress(child);
  child.stderr.resume();
  // Attaching to a page that is still on its way to its address can hang.
  const targets = async () => (await fetch(`http://${new URL(address).host}/json/list`)).json();
  await expect.poll(targets).toContainEqual(expect.objectContaining({ type: 'worker' }));
  const [context] = (await chromium.connectOverCDP(address)).contexts();
  await context.setOffline(true);
  return watch(context.pages()[0]);
}

/** Opens the window for as long as `work` takes. */
export async function withWindow(program, args, options, work) {
  const switches = ['--remote-debugging-port=0', HALF_SCALE];
  const child = spawn(program, [...switches, ...args], {
    ...options,
    stdio: ['ignore', 'ignore', 'pipe'],
    detached: HAS_PROCESS_GROUPS,
  });
  const exit = once(child, 'exit');
  try {
    await work({ ...(await attach(child)), pid: child.pid, exit });
  } finally {
    killWithHelpers(child);
    await exit;
  }
}

/** A user who is never root, with a new home in `folder`, and `prefix`/bin first on the path. */
export function newUser(folder, prefix = '/usr') {
  const home = join(folder, 'home');
  const account = isRoot() ? NOBODY : {};
  const { DISPLAY, XAUTHORITY } = process.env;
  const bare = { HOME: home, PATH: `${prefix}/bin:/usr/bin:/bin`, LANG: 'C.UTF-8' };
  const env = process.platform === 'linux' ? bare : process.env;
  const options = { ...account, cwd: home };

  mkdirSync(home);
  if (XAUTHORITY && existsSync(XAUTHORITY)) cpSync(XAUTHORITY, join(home, '.Xauthority'));
  if (isRoot())
    for (const path of [folder, home, ...readdirSync(home).map((name) => join(home, name))])
      chownSync(path, NOBODY.uid, NOBODY.gid);

  return {
    home,
    /** Runs a program to its end, with no display unless `more` gives one. */
    run(program, args, more = {}) {
      const settings = { ...options, env: { ...env, ...more }, timeout: 120_000 };
      const result = spawnSync(program, args, { ...settings, encoding: 'utf8' });
      expect(result.status, result.error?.message ?? result.stderr).toBe(0);
      return result;
    },
    withWindow: (program, args, work) =>
      withWindow(program, args, { ...options, env: { ...env, DISPLAY } }, work),
  };
}
