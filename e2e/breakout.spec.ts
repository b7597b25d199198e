import { join } from 'node:path';
import { setText } from '../physics-worker/testing/level-sets';
import { expect, put, test, xdotool } from './app';

/** One brick that the serve from the middle cannot miss, wherever the paddle then goes. */
const SMALL_LEVEL = {
  author: '<i>Tumble</i>',
  name: 'One',
  bricks: [...Array(17).fill(''), '...........d'],
};

async function openBreakout(start, options) {
  const tumble = await start(options);
  await tumble.menu('mode-breakout');
  await expect(tumble.page.getByRole('region', { name: 'Breakout' })).toBeVisible();
  return tumble;
}

const screen = ({ page }, name) => page.getByRole('region', { name, exact: true });
const expectPhase = ({ page }, phase) =>
  expect(page.getByTestId('hud')).toHaveAttribute('data-phase', phase);

async function newGame(tumble) {
  await tumble.button('New game').click();
  await expectPhase(tumble, 'serve');
}

/** Serves from the left wall, from where the ball flies into Classic's bricks, until one breaks. */
async function breakABrick(tumble) {
  await tumble.pointAt(300, 500);
  await tumble.ticks(30);
  xdotool('click', 1);
  await expect(tumble.page.getByTestId('score')).not.toHaveText('0');
}

async function dropFile(page, name, text) {
  const dataTransfer = await page.evaluateHandle(
    ([name, text]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], name));
      return transfer;
    },
    [name, text],
  );
  await page.dispatchEvent('body', 'drop', { dataTransfer });
}

test('from the Sandbox by the menu: serve, break a brick, pause, lose, enter a name, and find the score after a restart', async ({
  sandbox: tumble,
  start,
}) => {
  const { page } = tumble;
  await tumble.menu('mode-breakout');
  await tumble.button('Hard').click();
  await expect.poll(() => tumble.number('tick')).toBeGreaterThan(60); // The autoplayer is playing.
  await newGame(tumble);
  const sounds = await tumble.countSounds();
  await breakABrick(tumble);
  expect(await sounds()).toBeGreaterThan(0);

  xdotool('key', 'Escape');
  await expect(screen(tumble, 'Paused')).toBeVisible();
  await expect(page.locator('footer')).toHaveAttribute('data-still', 'true');
  xdotool('key', 'Return');
  await expect(screen(tumble, 'Paused')).toBeHidden();

  // The paddle stays in its corner, and serves whenever it can.
  await expect(async () => {
    if (await page.getByTestId('serve').isVisible()) await tumble.view.press('Space');
    await expect(screen(tumble, 'Game over')).toBeVisible({ timeout: 500 });
  }).toPass();
  const score = await page.getByTestId('score').textContent();
  await expect(page.getByRole('textbox')).toBeFocused();
  await page.keyboard.type('<b>pm n</b>');
  await page.keyboard.press('Enter');
  await expect(screen(tumble, 'High scores')).toBeVisible();
  await expect(tumble.button('Try this level again')).toBeFocused();
  await tumble.app.close();

  const again = await openBreakout(start);
  await expect(again.button('Continue')).toBeHidden();
  await again.button('High scores').click();
  await expect(again.page.getByRole('row').nth(1).getByRole('cell')).toHaveText([
    '1',
    '<b>pm n</b>',
    '1',
    /\d{4}/,
    score,
  ]);
});

test('a game pauses when the mode changes or the focus goes, and continues after a restart', async ({
  start,
}) => {
  const tumble = await openBreakout(start);
  const { page } = tumble;
  await tumble.button('Easy').click();
  await newGame(tumble);
  await breakABrick(tumble);
  await tumble.menu('mode-sandbox');
  await tumble.ticks(10);
  await tumble.menu('mode-breakout');
  await tumble.button('Resume').click();
  await expect(screen(tumble, 'Paused')).toBeHidden();

  await tumble.inMain(({ BrowserWindow }) =>
    new BrowserWindow({ width: 200, height: 200 }).focus(),
  );
  await expect(screen(tumble, 'Paused')).toBeVisible();
  await expect(page.locator('footer')).toHaveAttribute('data-still', 'true');
  const figures = (page) =>
    Promise.all(['score', 'bricks-left'].map((id) => page.getByTestId(id).textContent()));
  const before = await figures(page);
  await tumble.app.close();

  const again = await openBreakout(start);
  await again.button('Continue').click();
  await expectPhase(again, 'serve');
  expect(await figures(again.page)).toEqual(before);
});

test('a set opened from the menu is won with the keyboard', async ({ start, folder }) => {
  const path = join(folder, 'Ma série');
  put(path, setText(SMALL_LEVEL, { bricks: ['E'] }, { ...SMALL_LEVEL, name: 'Two' }));
  const tumble = await start();
  const { page } = tumble;
  await tumble.answerOpenDialog(path);
  await tumble.menu('open');
  await expect(page.getByRole('heading', { name: 'Ma série' })).toBeVisible();
  expect(await tumble.isChecked('mode-breakout')).toBe(true);
  await expect(page.locator('.level')).toHaveText(['1One<i>Tumble</i>', '3Two<i>Tumble</i>']);

  await page.keyboard.press('Enter');
  await expectPhase(tumble, 'serve');
  await page.keyboard.press('Space');
  await expect(tumble.button('Next level')).toBeFocused();
  await page.keyboard.press('Space');
  await expectPhase(tumble, 'serve');
  await page.keyboard.press('ArrowUp');
  await expect(screen(tumble, 'Victory')).toContainText('3,200');
});

test('installed sets are listed, a damaged drop names its line, and other files are refused', async ({
  start,
  folder,
}) => {
  put(join(folder, 'games/lbreakout2/levels/Shipped'), setText({}));
  const tumble = await openBreakout(start, { env: { XDG_DATA_DIRS: folder } });
  const { page } = tumble;
  await tumble.button('Levels').click();
  await expect(tumble.button('Shipped 1')).toBeVisible();

  await dropFile(page, 'Cut', setText(SMALL_LEVEL, {}).slice(0, -200));
  await expect(page.getByRole('alert')).toContainText(/damaged at line 71.*levels before/);
  await expect(page.locator('.level')).toHaveCount(1);
  await dropFile(page, 'notes', 'Buy milk');
  await expect(page.getByText(/notes cannot be opened.*line 1/)).toBeVisible();
});

test('a gamepad works the menus and the paddle', async ({ start }) => {
  const tumble = await start();
  const { page } = tumble;
  // There is no such device here, so this stands in for the browser's report of one.
  await page.evaluate(() => {
    const buttons = Array.from({ length: 16 }, () => ({ pressed: false }));
    window.pad = { index: 0, mapping: 'standard', axes: [0, 0], buttons };
    const pedals = { index: 1, mapping: '', id: 'Pedals', axes: [-1, -1], buttons: [] };
    return new Promise((onRead) => {
      navigator.getGamepads = () => {
        onRead();
        return [window.pad, pedals];
      };
    });
  });
  const [A, START, DOWN] = [0, 9, 13];
  const press = (button) =>
    page.evaluate(async (button) => {
      for (const pressed of [true, false]) {
        window.pad.buttons[button].pressed = pressed;
        await new Promise(requestAnimationFrame);
      }
    }, button);

  await press(DOWN);
  await press(A);
  await expect(tumble.button('New game')).toBeFocused();
  await press(A);
  await expectPhase(tumble, 'serve');
  await press(START);
  await expect(screen(tumble, 'Paused')).toBeVisible();
  await press(START);
  await expect(screen(tumble, 'Paused')).toBeHidden();

  const paddle = () => page.screenshot({ clip: { x: 350, y: 470, width: 300, height: 70 } });
  const centred = await paddle();
  await page.evaluate(() => (window.pad.axes[0] = -1));
  await tumble.ticks(120);
  expect((await paddle()).equals(centred)).toBe(false);
  await press(A);
  await expectPhase(tumble, 'play');
  await press(START);
  await expect(screen(tumble, 'Paused')).toBeVisible();
});

test('50 mode switches leave bodies, GPU resources and listeners flat', async ({
  sandbox: tumble,
}) => {
  const { page } = tumble;
  await tumble.set('Body limit', 30);
  await expect(page.getByTestId('bodies')).toHaveText('30');
  await tumble.pause();
  await tumble.menu('mode-breakout');
  await newGame(tumble);
  const debug = await page.context().newCDPSession(page);

  async function show(mode) {
    await tumble.menu(`mode-${mode}`);
    await page.getByRole('heading', { name: mode, level: 1 }).waitFor();
  }
  async function measure() {
    const figures = [];
    for (const [mode, calls] of [
      ['sandbox', /^4$/],
      ['breakout', /^8$/],
    ]) {
      await show(mode);
      await expect(page.getByTestId('drawing')).toHaveAttribute('data-calls', calls);
      await tumble.frames(3);
      await debug.send('HeapProfiler.collectGarbage');
      const { jsEventListeners } = await debug.send('Memory.getDOMCounters');
      const resources = await page.getByTestId('drawing').getAttribute('data-resources');
      figures.push({ bodies: await tumble.number('bodies'), resources, jsEventListeners });
    }
    return figures;
  }
  await measure(); // The first visits make what is made once.
  const before = await measure();
  for (let i = 0; i < 50; i++) await show(i % 2 ? 'breakout' : 'sandbox');
  await expect.poll(measure).toEqual(before);
});
