import { expect, test, xdotool } from './app';

test('Tab pauses and resumes, N steps, R resets, and Enter cycles the drop height', async ({
  sandbox,
}) => {
  const { page } = sandbox;
  await sandbox.ticks(30);
  const tick = await sandbox.pause();
  await page.keyboard.press('n');
  await page.keyboard.press('n');
  await expect(page.getByTestId('tick')).toHaveText(String(tick + 2));

  await page.keyboard.press('r');
  await expect(page.getByTestId('tick')).toHaveText('0');
  await expect(page.getByTestId('bodies')).toHaveText('0');
  for (const height of ['40', '80', '10', '20']) {
    await page.keyboard.press('Enter');
    await expect(sandbox.field('Drop height')).toHaveValue(height);
  }
  await page.keyboard.press('t');
  await expect(sandbox.button('Slow motion')).toHaveAttribute('aria-pressed', 'true');
  await page.keyboard.press('Tab');
  await sandbox.ticks(5);
});

test('the panel limits the bodies and offers Classic Bounce, switching engine keeps the scene, and impacts sound until muted', async ({
  sandbox,
}) => {
  const { page } = sandbox;
  const sounds = await sandbox.countSounds();
  await sandbox.button('Classic Bounce').click();
  await expect(sandbox.field('Density')).toHaveValue('5');
  await sandbox.set('Body limit', '99,000');
  await expect(sandbox.field('Body limit')).toHaveValue('20000');
  await sandbox.set('Body limit', 120);
  await expect(page.getByTestId('bodies')).toHaveText('120');
  await expect.poll(sounds).toBeGreaterThan(5);

  const tick = await sandbox.pause();
  await sandbox.button('ammo.js').click();
  await expect(page.getByTestId('engine')).toHaveText('ammo.js');
  expect([await sandbox.number('tick'), await sandbox.number('bodies')]).toEqual([tick, 120]);

  await page.keyboard.press('m');
  await expect(sandbox.button('Unmute')).toBeVisible();
  const count = await sounds();
  await sandbox.button('Resume').click();
  await sandbox.ticks(90);
  expect(await sounds()).toBe(count);
});

test('keys fly the camera by their place, and the mouse orbits and zooms without being captured', async ({
  sandbox,
}) => {
  const { page } = sandbox;
  await sandbox.ticks(5); // Until the scene has started, there is only sky.
  await sandbox.pause();
  await page.keyboard.press('h');
  const home = await sandbox.picture();
  async function movesTheCamera(action) {
    await action();
    expect((await sandbox.picture()).equals(home)).toBe(false);
    await page.keyboard.press('h');
    await expect.poll(async () => (await sandbox.picture()).equals(home)).toBe(true);
  }
  const hold = (code, key) => async () => {
    await sandbox.view.dispatchEvent('keydown', { code, key });
    await sandbox.frames(3);
    await sandbox.view.dispatchEvent('keyup', { code, key });
  };

  // The letters are those of an AZERTY keyboard.
  for (const [code, key] of Object.entries({
    KeyW: 'z',
    KeyA: 'q',
    KeyS: 's',
    KeyD: 'd',
    KeyE: 'e',
    KeyQ: 'a',
  })) {
    await movesTheCamera(hold(code, key));
  }
  await page.mouse.move(400, 300);
  await movesTheCamera(() => page.mouse.wheel(0, 300));
  await movesTheCamera(async () => {
    await page.mouse.down();
    await page.mouse.move(480, 320, { steps: 3 });
    await page.mouse.up();
  });
  expect(await page.evaluate(() => document.pointerLockElement)).toBeNull();
});

test('a click captures the mouse, even a triple one, a real Esc frees it, and another goes home', async ({
  sandbox,
}) => {
  const { page } = sandbox;
  const hint = page.getByTestId('hint');
  await sandbox.pause();
  const before = await sandbox.picture();
  await sandbox.pointAt(400, 300);
  xdotool('click', '--repeat', 3, '--delay', 1, 1);
  await expect(hint).toContainText('free the mouse');
  await expect(async () => {
    xdotool('mousemove_relative', 30, 5);
    expect((await sandbox.picture()).equals(before)).toBe(false);
  }).toPass();

  xdotool('key', 'Escape');
  await expect(hint).toContainText('look around');
  await expect(page.getByTestId('home')).toBeHidden();
  // Straight after Esc a click may be refused. That must be no error, and a later one must work.
  await expect(async () => {
    xdotool('click', 1);
    await expect(hint).toContainText('free the mouse', { timeout: 2000 });
  }).toPass();

  xdotool('key', 'Escape');
  await expect(hint).toContainText('look around');
  xdotool('key', 'Escape');
  await expect(page.getByTestId('home')).toBeVisible();
});

test('typing in a field runs no shortcut and moves no camera', async ({ sandbox }) => {
  const { page } = sandbox;
  await sandbox.ticks(20);
  const tick = await sandbox.pause();
  const before = await sandbox.picture();
  await sandbox.field('Gravity').focus();
  await page.keyboard.type('wasdqec ntrphm?', { delay: 40 });
  await expect(sandbox.field('Gravity')).toHaveValue('wasdqec ntrphm?');
  await page.keyboard.press('Enter');
  await expect(sandbox.field('Gravity')).toHaveValue('9.81');
  await expect(sandbox.field('Drop height')).toHaveValue('20');
  expect((await sandbox.picture()).equals(before)).toBe(true);
  expect(await sandbox.number('tick')).toBe(tick);
});

test('with thousands of bodies it says that it is slow, answers at once, and draws in as few calls', async ({
  sandbox,
}) => {
  const { page } = sandbox;
  const drawing = page.getByTestId('drawing');
  await sandbox.button('ammo.js').click();
  await expect(drawing).toHaveAttribute('data-calls', '4');

  await sandbox.set('Body limit', 20_000);
  await sandbox.set('Drop rate', 1000);
  await expect.poll(() => sandbox.number('bodies')).toBeGreaterThan(3000);
  await expect(page.getByTestId('slow')).toContainText('cannot keep up');
  await expect(drawing).toHaveAttribute('data-calls', '4');
  await sandbox.pause();
  await expect(page.getByTestId('slow')).toBeHidden();
});
