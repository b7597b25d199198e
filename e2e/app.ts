// The real app, started with a data folder of its own, and ways to watch and work it.
import { _electron as electron, chromium, test as base, expect } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { MIN_SIZE } from '../main/placement';
import { withDisplay } from './display';

export { expect };

/** Writes a file, and the folders on the way to it. Returns its path. */
export function put(path, content) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  return path;
}

export const sceneText = (fields) =>
  JSON.stringify({ format: 'tumble-scene', version: 1, ...fields });

/** Drawing is most of what a test costs, so these settings make it as cheap as it gets. */
export const lightSettings = (x = 0, y = 0) =>
  JSON.stringify({
    format: 'tumble-settings',
    version: 1,
    settings: { quality: 'low' },
    window: { bounds: { x, y, ...MIN_SIZE }, maximized: false },
  });

/** A quarter of the pixels in the same layout. */
export const HALF_SCALE = '--force-device-scale-factor=0.5';

/** Few pixels, and no threads for Mesa to share them among. */
const coarsely = ({ args = [], env, ...options } = {}) => ({
  ...options,
  args: [HALF_SCALE, ...args],
  env: { LP_NUM_THREADS: '0', ...env },
});

/** What can be read from the page alone. */
export function watch(page) {
  const number = async (testId) => Number(await page.getByTestId(testId).textContent());
  const field = (name) => page.getByRole('textbox', { name, exact: true });
  return {
    page,
    number,
    field,
    view: page.getByTestId('view'),
    /** Waits until this many more ticks have been stepped. */
    async ticks(count) {
      const target = (await number('tick')) + count;
      await expect.poll(() => number('tick'), { intervals: [100] }).toBeGreaterThanOrEqual(target);
    },
    /** Waits until the page has drawn this many more frames. */
    async frames(count) {
      for (let i = 0; i < count; i++) await page.evaluate(() => new Promise(requestAnimationFrame));
    },
    /** Types into one of the number fields. */
    async set(label, value) {
      await field(label).fill(String(value));
      await field(label).press('Enter');
    },
    button: (name) => page.getByRole('button', { name, exact: true }),
    notice: (text) => page.getByRole('alert').filter({ hasText: text }),
    async chooseQuality(name) {
      await page.getByTestId('quality').dispatchEvent('click');
      await page.getByRole('dialog').getByRole('button', { name, exact: true }).click();
      await page.keyboard.press('Escape');
      await expect(page.getByTestId('quality')).toHaveText(name.toLowerCase());
    },
    /** Starts a scene that was opened, which stands at tick 0. */
    async play() {
      await this.button('Resume').click();
      await expect(this.button('Pause')).toBeVisible();
    },
    /** Pauses the Sandbox with Tab, and returns the tick at which it stands. */
    async pause() {
      await this.view.focus();
      await page.keyboard.press('Tab');
      await expect(page.locator('footer')).toHaveAttribute('data-still', 'true');
      return number('tick');
    },
    /** Drags a file from the disk onto the window. */
    async drop(...files) {
      const debug = await page.context().newCDPSession(page);
      const data = { items: [], files, dragOperationsMask: 1 };
      for (const type of ['dragEnter', 'dragOver', 'drop'])
        await debug.send('Input.dispatchDragEvent', { type, x: 500, y: 400, data });
    },
    /** A part of the 3D view that no panel covers. */
    async picture() {
      await this.frames(2);
      return page.screenshot({ clip: { x: 300, y: 120, width: 400, height: 300 } });
    },
    /** Returns a function that tells how many tones have started since. */
    async countSounds() {
      await page.evaluate(() => {
        const { start } = AudioScheduledSourceNode.prototype;
        window.tones = 0;
        OscillatorNode.prototype.start = function (when) {
          window.tones++;
          start.call(this, when);
        };
      });
      return () => page.evaluate(() => window.tones);
    },
  };
}

/**
 * Playwright's own evaluate may interrupt main in the middle of other work, and then loses its
 * result. From a timer, `work` gets a turn of its own.
 */
function runInMain(app, work, argument) {
  const later = (electron, [source, argument]) =>
    new Promise((wake) => setTimeout(wake)).then(() =>
      (0, eval)(`(${source})`)(electron, argument),
    );
  return app.evaluate(later, [work.toString(), argument]);
}

export const HAS_PROCESS_GROUPS = process.platform !== 'win32';

/** Chromium's helpers would outlive the main process, and go on writing to the data folder. */
export function killWithHelpers(child) {
  try {
    process.kill(HAS_PROCESS_GROUPS ? -child.pid : child.pid, 'SIGKILL');
  } catch (error) {
    const hasEnded = error.code === 'ESRCH';
    if (!hasEnded) throw error;
  }
}

function logIn(dataFolder) {
  const path = join(dataFolder, 'logs', 'tumble.log');
  return existsSync(path) ? readFileSync(path, 'utf8') : '';
}

/** Playwright gives up a page whose process has died, so the next one is reached by a new connection. */
async function reconnect(dataFolder, inMain) {
  const isUp = ({ webContents }) => {
    const [page] = webContents.getAllWebContents();
    if (page.isCrashed() || page.isLoading()) return false;
    return page.executeJavaScript(`document.querySelector('[data-testid=engine]')?.textContent`);
  };
  await expect.poll(() => inMain(isUp)).toBeTruthy();
  const [port] = readFileSync(join(dataFolder, 'DevToolsActivePort'), 'utf8').split('\n');
  const browser = await chromium.connectOverCDP(`http://127.0.0.1:${port}`);
  return browser.contexts()[0].pages()[0];
}

/** `through` is a program that starts Electron in its turn. `crashesAtFirst` waits for the second page. */
async function launch(
  dataFolder,
  errors,
  { root = '.', env = {}, args = [], through, crashesAtFirst } = {},
) {
  const app = await electron.launch({
    executablePath: through,
    args: [root, `--user-data-dir=${dataFolder}`, ...args],
    env: { ...process.env, ...env },
  });
  const child = app.process();
  const inMain = (work, argument) => runInMain(app, work, argument);
  let isCrashExpected = false;
  function follow(page) {
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    page.on('crash', () => {
      if (child.signalCode === null && !isCrashExpected) errors.push('The page crashed.');
    });
    return watch(page);
  }
  async function afterFirstCrash() {
    await expect.poll(() => logIn(dataFolder)).toContain('process is gone');
    return reconnect(dataFolder, inMain);
  }
  const first = follow(await (crashesAtFirst ? afterFirstCrash() : app.firstWindow()));
  await expect(first.page.getByTestId('engine')).not.toBeEmpty();
  return {
    ...first,
    log: () => logIn(dataFolder),
    /** Does what ends the page's process, and from then on watches the page that takes over. */
    async survive(fault) {
      isCrashExpected = true;
      await Promise.all([this.page.waitForEvent('crash', { timeout: 0 }), fault()]);
      Object.assign(this, follow(await reconnect(dataFolder, inMain)));
      isCrashExpected = false;
    },
    expectTitle: () =>
      expect.poll(() => inMain(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getTitle())),
    killPage: () =>
      inMain(({ webContents }) =>
        process.kill(webContents.getAllWebContents()[0].getOSProcessId(), 'SIGKILL'),
      ),
    app,
    inMain,
    menu: (id) =>
      inMain(({ Menu }, id) => Menu.getApplicationMenu().getMenuItemById(id).click(), id),
    isChecked: (id) =>
      inMain(({ Menu }, id) => Menu.getApplicationMenu().getMenuItemById(id).checked, id),
    /** The system's file chooser is not Tumble's, so the next one is answered in its place. */
    answerOpenDialog: (path) =>
      inMain(({ dialog }, path) => {
        dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [path] });
      }, path),
    answerSaveDialog: (path) =>
      inMain(({ dialog }, path) => {
        dialog.showSaveDialog = async () => ({ canceled: false, filePath: path });
      }, path),
    /** Ends it as a power cut would, with no question about unsaved work. */
    async kill() {
      if (child.exitCode !== null || child.signalCode !== null) return;
      await Promise.all([app.waitForEvent('close'), killWithHelpers(child)]);
    },
    /** Calls a method of the BrowserWindow. */
    window: (method, ...args) =>
      inMain(
        ({ BrowserWindow }, [method, args]) => BrowserWindow.getAllWindows()[0][method](...args),
        [method, args],
      ),
    /** Moves the real pointer to a place in the page, in CSS pixels. */
    async pointAt(left, top) {
      const { x, y } = await this.window('getContentBounds');
      const ratio = await this.page.evaluate(() => devicePixelRatio);
      xdotool('mousemove', Math.round((x + left) * ratio), Math.round((y + top) * ratio));
    },
  };
}

/** Presses keys or moves the mouse through the X server, as a person's hardware does. */
export function xdotool(...args) {
  execFileSync('xdotool', args.map(String));
}

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  display: [({}, use) => withDisplay(use), { scope: 'worker', auto: true }],

  // eslint-disable-next-line no-empty-pattern -- As above.
  async folder({}, use) {
    const folder = mkdtempSync(join(tmpdir(), 'tumble test é '));
    await use(folder);
    // Unlike rmSync, this lists the folder anew on each try, and so finds a file written late.
    await rm(folder, { recursive: true, force: true, maxRetries: 5 });
  },

  /** What the page threw or logged as an error. Any that is left here fails the test. */
  // eslint-disable-next-line no-empty-pattern -- As above.
  errors: ({}, use) => use([]),

  /** Whether the app starts in its smallest window, at Low quality. */
  isLight: [true, { option: true }],

  /** Whether it is drawn at half the screen's resolution. */
  isCoarse: [false, { option: true }],

  /** Starts the app. Each start in a test has the same data folder. */
  async start({ folder, errors, isLight, isCoarse }, use) {
    const started = [];
    const data = join(folder, 'data');
    if (isLight) put(join(data, 'settings.json'), lightSettings());
    await use(async (options) => {
      started.push(await launch(data, errors, isCoarse ? coarsely(options) : options));
      return started.at(-1);
    });
    const seen = [
      ...errors,
      ...(logIn(data).match(/\[error\] Main: (?!Error: on purpose).*/g) ?? []),
    ];
    for (const tumble of started) await tumble.kill();
    expect(seen).toEqual([]);
  },

  /** The app, in the Sandbox. */
  async sandbox({ start }, use) {
    const tumble = await start();
    await tumble.menu('mode-sandbox');
    await expect(tumble.view).toBeFocused();
    await use(tumble);
  },
});
