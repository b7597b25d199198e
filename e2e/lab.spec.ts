import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { LESSON_IDS } from '../physics-worker/modes/lab/lessons';
import { expect, test } from './app';

async function inLab(start) {
  const tumble = await start();
  const { page } = tumble;
  await tumble.menu('mode-lab');
  await expect(page.getByTestId('lesson')).toHaveText('Glide');
  await expect(tumble.view).toBeFocused();
  return {
    ...tumble,
    key: (key) => page.keyboard.press(key),
    label: (text) => page.locator('.label:visible', { hasText: text }),
    note: page.locator('.note'),
    rule: page.getByTestId('rule'),
    clock: page.locator('.clock'),
    timeline: page.getByRole('slider', { name: 'Timeline' }),
    legend: (plot) => page.getByRole('figure', { name: plot }).getByRole('list'),
    async drag(locator, right, down) {
      const { x, y, width, height } = await locator.boundingBox();
      await page.mouse.move(x + width / 2, y + height / 2);
      await page.mouse.down();
      await page.mouse.move(x + width / 2 + right, y + height / 2 + down, { steps: 2 });
      await page.mouse.up();
    },
  };
}

/** What is done in each lesson, and what must come of it. */
const JOURNEYS = {
  glide: (lab) => expect(lab.label('v 0.60 m/s')).toBeVisible(),
  async steer(lab) {
    for (const [key, velocity] of Object.entries({
      w: '(0.00, 0.00, −3.00)',
      a: '(−3.00, 0.00, 0.00)',
      s: '(0.00, 0.00, 3.00)',
      d: '(3.00, 0.00, 0.00)',
      f: '(0.00, 0.00, 0.00)',
    })) {
      await lab.key(key);
      await expect(lab.rule.getByRole('definition').first()).toHaveText(velocity);
    }
  },
  async thrust(lab) {
    for (const [key, acceleration] of Object.entries({ d: '1.0', a: '−1.0', s: '0.0' })) {
      await lab.key(key);
      await expect(lab.rule.getByRole('definition').first()).toHaveText(acceleration);
    }
  },
  async kick(lab) {
    for (const [key, velocity] of [
      ['d', '1.00'],
      ['d', '2.00'],
      ['a', '1.00'],
    ]) {
      await lab.key(key);
      await expect(lab.legend('Velocity')).toHaveText(`x ${velocity}`);
    }
  },
  async pursuit(lab) {
    await lab.pause();
    await lab.key('r');
    await expect(lab.label('way 10.0 m')).toBeVisible();
    await lab.button('Move 2').press('Shift+ArrowRight');
    await expect(lab.label('way 11.0 m')).toBeVisible();
    await lab.drag(lab.button('Move 2'), -60, 0);
    await expect(lab.label(/way [5-8]\.\d m/)).toBeVisible();
  },
  async circle(lab) {
    await lab.set('Rate of turning ω', 2);
    await expect(lab.label('a 4.00 m/s²')).toBeVisible();
  },
  async projectile(lab) {
    await lab.set('Gravity g', 20);
    await lab.set('Launch angle', 45);
    await lab.button('Move Guess').press('Shift+ArrowLeft');
    await expect(lab.label('9.0 m')).toBeVisible();
    await expect(lab.clock).toHaveText('0.00 / 0.00 s');
    await lab.view.focus();
    await lab.key('Space');
    await expect(lab.note).toHaveText(
      'The exact ball landed at 9.80 m. Your guess was 0.80 m too short.',
    );
  },
  async spring(lab) {
    await lab.button('RK4').click();
    await lab.set('Time step', 0.2);
    await expect(lab.note).toContainText('Euler blew up at 0.8 s');
    await expect(lab.legend('Energy')).toHaveText(/Euler –Semi-implicit \d.*RK4 \d.*exact 40.00/);
  },
  async orbit(lab) {
    await expect(lab.legend('Momentum')).toContainText('Euler 0.00');
    await lab.page.getByRole('checkbox', { name: 'Update in place' }).check();
    await expect(lab.legend('Momentum')).toContainText(/Euler 0\.[1-9]/);
  },
  drop: (lab) => expect(lab.note).toContainText('It touched down at 1.1'),
  async push(lab) {
    await lab.pause();
    await lab.key('r');
    await lab.key('f');
    await expect(lab.label('F 100,000 N')).toBeVisible();
    await lab.key('n');
    await expect(lab.note).toContainText('by 16.67 m/s, as worked out');
  },
};

test('every lesson opens, and its keys and controls work', async ({ start }) => {
  const lab = await inLab(start);
  expect(await lab.isChecked('mode-lab')).toBe(true);
  expect(Object.keys(JOURNEYS)).toEqual(LESSON_IDS);
  for (const [id, journey] of Object.entries(JOURNEYS)) {
    await test.step(id, async () => {
      await expect(lab.page.getByTestId('lesson')).toHaveText(new RegExp(id, 'i'));
      await journey(lab);
      await lab.view.focus();
      await lab.key('PageDown');
    });
  }
});

test('time can be stepped, scrubbed and measured, and plots are exported', async ({
  start,
  folder,
}) => {
  const lab = await inLab(start);
  const { page } = lab;
  await lab.pause();
  await lab.key('r');
  await expect(lab.clock).toHaveText('0.00 / 0.00 s');
  for (const key of ['c', 'n', 'n', 'n', 'n', 'b']) await lab.key(key);
  await expect(lab.rule).toContainText('0.030 + 0.010 = 0.040');
  await expect(page.getByTestId('stopwatch')).toHaveText('0.050 s');

  await lab.key('t');
  await expect(lab.button('Slow motion')).toHaveAttribute('aria-pressed', 'true');
  await lab.key('t');
  await lab.key('Tab');
  await lab.ticks(130);
  await lab.timeline.fill('100');
  await lab.view.focus();
  await expect(lab.legend('Position')).toHaveText('x 1.00exact 1.00');
  // The plot's cursor is where the timeline is, and moves it.
  await lab.drag(page.locator('.plot-cursor').first(), 0, 0);
  await expect.poll(async () => Math.abs((await lab.timeline.inputValue()) - 100)).toBeLessThan(5);
  await lab.drag(page.locator('.plot-cursor').first(), -300, 0);
  await expect(lab.timeline).toHaveValue('0');

  await lab.key('u');
  await lab.button('End of the ruler').press('Shift+ArrowRight');
  await expect(lab.label('5.00 m')).toBeVisible();

  const path = join(folder, 'glide.csv');
  await lab.answerSaveDialog(path);
  await lab.button('Export the plots as CSV').click();
  await expect.poll(() => existsSync(path)).toBe(true);
  const lines = readFileSync(path, 'utf8').split('\r\n');
  expect([lines[0], lines[61]]).toEqual([
    '\ufefftick,t (s),Position x (m),Position exact (m),Speed (m/s)',
    '60,1,0.6,0.6,0.6',
  ]);

  await lab.view.focus();
  await lab.key('l');
  await page.getByRole('dialog').getByRole('button', { name: /Orbit/ }).click();
  await expect(page.getByTestId('lesson')).toHaveText('Orbit');
  await lab.key('Escape');
  await expect(page.getByTestId('home')).toBeVisible();
});
