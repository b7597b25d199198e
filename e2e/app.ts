// The real app, started with a data folder of its own, and ways to watch and work it.
import { _electron as electron, test as base, expect } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export { expect };

/** What can be read from the page alone. */
export function watch(page) {
  const number = async (testId) => Number(await page.getByTestId(testId).textContent());
  return {
    page,
    number,
    view: page.getByTestId('view'),
    /** Waits until this many more ticks have been stepped. */
    async ticks(count) {
      const target = (await number('tick')) + count;
      await expect.poll(() => number('tick')).toBeGreaterThanOrEqual(target);
    },
    /** Waits until the page has drawn this many more frames. */
    async frames(count) {
      for (let i = 0; i < count; i++) await page.evaluate(() => new Promise(requestAnimationFrame));
    },
    /** Types into one of the number fields. */
    async set(label, value) {
      const field = page.getByRole('textbox', { name: label, exact: true });
      await field.fill(String(value));
      await field.press('Enter');
    },
    button: (name) => page.getByRole('button', { name, exact: true }),
    async chooseQuality(name) {
      await page.getByTestId('quality').dispatchEvent('click');
      await this.button(name).click();
      await page.keyboard.press('Escape');
      await expect(page.getByTestId('quality')).toHaveText(name.toLowerCase());
    },
    /** Pauses the Sandbox with Tab, and returns the tick at which it stands. */
    async pause() {
      await this.view.focus();
      await page.keyboard.press('Tab');
      await expect(page.locator('footer')).toHaveAttribute('data-still', 'true');
      return number('tick');
    },
    /** Drags a file from the disk onto the window. */
    async drop(path) {
      const debug = await page.context().newCDPSession(page);
      const data = { items: [], files: [path], dragOperationsMask: 1 };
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

async function launch(dataFolder, errors, { root = '.', env = {}, args = [] } = {}) {
  const app = await electron.launch({
    args: [root, `--user-data-dir=${dataFolder}`, ...args],
    env: { ...process.env, ...env },
  });
  const page = await app.firstWindow();
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('crash', () => child.signalCode === null && errors.push('The page crashed.'));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  await expect(page.getByTestId('engine')).not.toBeEmpty();
  const child = app.process();
  const inMain = (work, argument) => runInMain(app, work, argument);
  return {
    ...watch(page),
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
      await Promise.all([app.waitForEvent('close'), process.kill(-child.pid, 'SIGKILL')]);
    },
    /** Calls a method of the BrowserWindow. */
    window: (method, ...args) =>
      inMain(
        ({ BrowserWindow }, [method, args]) => BrowserWindow.getAllWindows()[0][method](...args),
        [method, args],
      ),
  };
}

/** Presses keys or moves the mouse through the X server, as a person's hardware does. */
export function xdotool(...args) {
  execFileSync('xdotool', args.map(String));
}

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async folder({}, use) {
    const folder = mkdtempSync(join(tmpdir(), 'tumble test é '));
    await use(folder);
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  },

  /** What the page threw or logged as an error. Any that is left here fails the test. */
  // eslint-disable-next-line no-empty-pattern -- As above.
  errors: ({}, use) => use([]),

  /** Starts the app. Each start in a test has the same data folder. */
  async start({ folder, errors }, use) {
    const started = [];
    await use(async (options) => {
      started.push(await launch(join(folder, 'data'), errors, options));
      return started.at(-1);
    });
    const seen = [...errors];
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
