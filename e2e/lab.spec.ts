import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { LESSON_IDS } from '../physics-worker/modes/lab/lessons';
import { expect, put, test } from './app';

async function inLab(start) {
  const tumble = await start();
  await tumble.menu('mode-lab');
  await expect(tumble.page.getByTestId('lesson')).toHaveText('Glide');
  await expect(tumble.view).toBeFocused();
  return asLab(tumble);
}

function asLab(tumble) {
  const { page } = tumble;
  return {
    ...tumble,
    key: (key) => page.keyboard.press(key),
    label: (text) => page.locator('.label:visible', { hasText: text }),
    note: page.locator('.note'),
    verdict: page.getByTestId('verdict'),
    async choose(title) {
      await page.getByTestId('lesson').click();
      await page
        .getByRole('dialog')
        .getByRole('button', { name: new RegExp(`^\\d+ ${title}`) })
        .click();
      await expect(page.getByTestId('lesson')).toHaveText(title);
    },
    /** Does what writes a file, and gives its bytes. */
    async written(path, act) {
      await tumble.answerSaveDialog(path);
      await act();
      await expect.poll(() => existsSync(path)).toBe(true);
      return readFileSync(path);
    },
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

async function startAndRead(lab, note) {
  await lab.key('Space');
  await expect(lab.note).toContainText(note);
}

/** What is done in each lesson, and what must come of it. */
const JOURNEYS = {
  async glide(lab) {
    await expect(lab.label('v 0.60 m/s')).toBeVisible();
    await lab.drag(lab.button('Move Guess'), 60, 0);
    await expect(lab.field('Your prediction')).toHaveValue(/^3\.\d+$/);
  },
  async steer(lab) {
    await lab.page.getByText('Even diagonals', { exact: true }).click();
    await expect(lab.view).toBeFocused();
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
    await expect(lab.label('way 10.0 m')).toBeVisible();
    await lab.button('Move 2').press('Shift+ArrowRight');
    await expect(lab.label('way 11.0 m')).toBeVisible();
    await lab.drag(lab.button('Move 2'), -40, 0);
    await expect(lab.label(/way [5-8]\.\d m/)).toBeVisible();
  },
  async circle(lab) {
    await lab.set('Rate of turning ω', 2);
    await expect(lab.label('a 4.00 m/s²')).toBeVisible();
  },
  async projectile(lab) {
    await lab.set('Gravity g', 20);
    await lab.set('Launch angle', 45);
    await lab.set('Your prediction', 10);
    await expect(lab.label('10.00 m')).toBeVisible();
    await lab.button('Move Guess').press('Shift+ArrowLeft');
    await expect(lab.label('9.00 m')).toBeVisible();
    await expect(lab.clock).toHaveText('0.00 / 0.00 s');
    await lab.view.focus();
    await lab.key('Space');
    await expect(lab.verdict).toContainText(
      'is 9.80 m. Your prediction was 0.80 m (8.2%) too low.',
    );

    await lab.set('Launch angle', 60);
    await expect(lab.page.getByRole('list', { name: 'Runs' })).toHaveText(/Launch angle 60°.*45°/);
    await expect(lab.label('45°')).toBeVisible();
    await expect(lab.legend('Height')).toContainText('45°');

    await lab.key('PageDown');
    await expect(lab.field('Stiffness k')).toBeVisible();
    await lab.key('PageUp');
    await expect(lab.field('Launch angle')).toHaveValue('60');
    await expect(lab.field('Your prediction')).toHaveValue('9');
  },
  async spring(lab) {
    // The click counts what was typed, and gives the keys back.
    await lab.field('Time step').fill('0.2');
    await lab.button('RK4').click();
    await lab.key('Space');
    await expect(lab.note).toContainText('Euler blew up at 0.8 s');
    await expect(lab.legend('Energy')).toHaveText(/Euler –Semi-implicit \d.*RK4 \d.*exact 40.00/);
  },
  async orbit(lab) {
    await expect(lab.legend('Momentum')).toContainText('Euler 0.00');
    await lab.page.getByRole('checkbox', { name: 'Update in place' }).check();
    await lab.key('Space');
    await expect(lab.legend('Momentum')).toContainText(/Euler 0\.[1-9]/);
  },
  drop: (lab) => startAndRead(lab, 'It touched down at 1.1'),
  async push(lab) {
    await lab.key('n');
    await expect(lab.clock).toHaveText('0.02 / 0.02 s');
    await lab.key('f');
    await expect(lab.label('F 100,000 N')).toBeVisible();
    await lab.key('n');
    await expect(lab.note).toContainText('by 16.67 m/s, as worked out');
  },
  pendulum: (lab) => expect(lab.rule).toContainText('sin 60.0°'),
  async incline(lab) {
    await lab.button('Ball').click();
    await startAndRead(lab, 'The ball rolls');
  },
  collision: (lab) =>
    expect(lab.page.getByRole('row', { name: 'Momentum' })).toContainText('4.000'),
  spin: (lab) => expect(lab.label('ω 4.00 rad/s')).toBeVisible(),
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
  // A drag outlasts the worker's answer to its press.
  const { x, y } = await page.locator('.plot-cursor').first().boundingBox();
  await page.mouse.move(x - 30, y + 10);
  await page.mouse.down();
  await expect.poll(async () => Number(await lab.timeline.inputValue())).toBeLessThan(90);
  await lab.frames(2);
  await page.mouse.move(x - 300, y + 10);
  await page.mouse.up();
  await expect(lab.timeline).toHaveValue('0');

  await lab.key('u');
  await lab.button('End of the ruler').press('Shift+ArrowRight');
  await expect(lab.label('5.00 m')).toBeVisible();

  const csv = await lab.written(join(folder, 'glide.csv'), () =>
    lab.button('Export the plots as CSV').click(),
  );
  const lines = csv.toString().split('\r\n');
  expect([lines[0], lines[61]]).toEqual([
    '\ufefftick,t (s),Position x (m),Position exact (m),Speed (m/s),x (m),y (m),z (m),vx (m/s),vy (m/s),vz (m/s),' +
      'ax (m/s²),ay (m/s²),az (m/s²),kinetic energy (J),potential energy (J),total energy (J),setting speed (m/s)',
    '60,1,0.6,0.6,0.6,0.6,0,0,0.6,0,0,0,0,0,0.18,0,0.18,0.6',
  ]);

  await lab.choose('Orbit');
  await lab.key('Escape');
  await expect(page.getByTestId('home')).toBeVisible();
});

test('a teacher hands out an exercise, which a student answers at 200% in the light theme', async ({
  start,
  folder,
}) => {
  const [path, question] = [join(folder, 'swings.tumble-lesson'), '=Is <b>T</b> longer?\nSay why.'];
  const teacher = await inLab(start);
  await teacher.choose('Pendulum');
  await teacher.set('Length L', 0.25);
  await teacher.button('Prepare an exercise').click();
  await teacher.field('Your question').fill(question);
  await teacher.button('Lock Length L').click();
  await teacher.button('Hide Mass m').click();
  await teacher.set('Starting angle', 120);
  await teacher.key('Control+z');
  await expect(teacher.field('Starting angle')).toHaveValue('60');
  await teacher.set('Starting angle', 90);
  const handout = await teacher.written(path, () => teacher.key('Control+s'));
  await teacher.expectTitle().toBe('swings – Tumble');
  await teacher.kill();

  const student = asLab(await start({ args: [path] }));
  const { page } = student;
  await expect(page.getByTestId('question')).toHaveText(question);
  await expect(page.locator('.locked')).toHaveText('Length L 0.25 m');
  await expect(student.field('Length L').or(student.field('Mass m'))).toHaveCount(0);
  await student.drop(put(join(folder, 'bad.tumble-lesson'), String(handout).replace('0.25', '25')));
  await student
    .notice('bad.tumble-lesson cannot be opened: settings.length: must be at most 10')
    .getByRole('button')
    .click();

  const ratio = await page.evaluate(() => devicePixelRatio);
  await student.menu('settings');
  await student.button('Light').click();
  await student.button('200%').click();
  await student.key('Escape');
  await expect.poll(() => page.evaluate(() => devicePixelRatio)).toBe(2 * ratio);
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'light');

  await student.set('Your prediction', 1);
  await student.key('Space');
  await expect(student.verdict).toContainText(
    'is 1.184 s. Your prediction was 0.184 s (16%) too low.',
  );
  await student.field('Your answer').fill('Yes');
  const exported = async (name, id) => student.written(join(folder, name), () => student.menu(id));
  expect(String(await exported('answers.csv', 'export-answers'))).toMatch(
    /"'=Is <b>T<\/b> longer\?\nSay why.",Yes,1,.*,s,1,1\.18\d+,-0\.18\d+,0\.25,90,9\.81\r\n$/,
  );
  expect(String(await exported('data.csv', 'export-data'))).toMatch(
    /,setting gravity \(m\/s²\)\r\n/,
  );
  expect(String(await exported('lesson.png', 'export-picture')).slice(1, 4)).toBe('PNG');
  // Save asks where, so the handout stays as it is.
  expect(JSON.parse(await exported('mine.tumble-lesson', 'save')).answers.text).toBe('Yes');
  expect(readFileSync(path)).toEqual(handout);

  await student.expectTitle().toBe('mine – Tumble');
  await student.field('Your name').fill('Group 3');
  await student.expectTitle().toBe('• mine – Tumble');
  await student.kill();
  await expect((await start()).field('Your name')).toHaveValue('Group 3');
});
