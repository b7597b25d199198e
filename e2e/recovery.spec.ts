// The worker and the page fail, and the app comes back.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './app';

const inWorker = ({ page }, work) => page.workers()[0].evaluate(work);

/** The example's terrain is a model from a file beside it. */
async function withUnsavedWork(start, folder) {
  const tumble = await start({ args: ['examples/ramp.tumble'] });
  await expect(tumble.page.getByTestId('bodies')).toHaveText('3');
  await tumble.set('Gravity', 3.25);
  await tumble.play();
  const autosave = () => readFileSync(join(folder, 'data', 'autosave.tumble'), 'utf8');
  await expect(() => expect(autosave()).toContain('-3.25')).toPass();
  return tumble;
}

async function expectWorkBack(tumble) {
  await expect(tumble.page.getByRole('heading', { name: 'Sandbox' })).toBeVisible();
  await expect(tumble.page.getByTestId('bodies')).toHaveText('3');
  await expect(tumble.field('Gravity')).toHaveValue('3.25');
  await tumble.expectTitle().toBe('• ramp – Tumble');
}

test('a worker that throws is replaced and the scene put back; a relapse sets it aside, and a third asks', async ({
  start,
  folder,
}) => {
  const tumble = await withUnsavedWork(start, folder);
  await tumble.survive(() =>
    inWorker(tumble, () => {
      Atomics.exchange = () => {
        throw new Error('on purpose');
      };
    }),
  );
  await expectWorkBack(tumble);
  await expect(tumble.notice(/physics failed.*put back/)).toBeVisible();
  await expect(tumble.button('Resume')).toBeVisible();
  expect(tumble.log()).toMatch(/Worker: Error: on purpose\n +at /);

  await tumble.survive(tumble.killPage);
  await expect(tumble.page.getByTestId('home')).toBeVisible();
  await expect(tumble.notice('Open Recent')).toBeVisible();
  await tumble.expectTitle().toBe('Tumble');
  await tumble.menu('recent-0');
  await tumble.expectTitle().toMatch(/^autosave-\d+/);
  await expect(tumble.field('Gravity')).toHaveValue('3.25');

  await tumble.inMain(({ dialog }) => {
    dialog.showMessageBox = async (_, { buttons }) => ({ response: buttons.indexOf('Quit') });
  });
  tumble.page.removeAllListeners('crash');
  await Promise.all([tumble.app.waitForEvent('close'), tumble.killPage()]);
});

test('a worker that hangs is replaced, but not one that is busy with what it was asked', async ({
  start,
  folder,
}) => {
  const tumble = await withUnsavedWork(start, folder);
  const { page } = tumble;
  await page.evaluate(() => {
    const { setTimeout } = window;
    window.beats = 0;
    window.setTimeout = (work, ms) =>
      ms === 1000 ? setTimeout(() => (window.beats++, work()), 40) : setTimeout(work, ms);
  });
  await page.waitForFunction(() => window.beats > 0);

  // The next answer to the page takes as long as 60 of its seconds.
  await inWorker(tumble, () => {
    const { postMessage } = self;
    self.postMessage = (message, transfer) => {
      if (message.type === 'answer') {
        self.postMessage = postMessage;
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 60 * 40);
      }
      postMessage(message, transfer);
    };
  });
  await expect(tumble.button('Restart physics')).toBeVisible();
  await expect(tumble.button('Restart physics')).toBeHidden();
  await tumble.ticks(5);

  await tumble.survive(() =>
    inWorker(tumble, () => {
      setTimeout(() => {
        for (;;);
      });
    }),
  );
  await expectWorkBack(tumble);
  await expect(tumble.notice('The physics stopped answering')).toBeVisible();
});

test('after the page is killed, the game is back and paused', async ({ start }) => {
  const tumble = await start();
  const figures = () => Promise.all(['score', 'bricks-left'].map(tumble.number));
  await tumble.menu('mode-breakout');
  await tumble.button('New game').click();
  await expect(async () => {
    await tumble.view.press('Space');
    expect(await tumble.number('score')).toBeGreaterThan(0);
  }).toPass({ intervals: [200] });
  await tumble.view.press('p');
  await expect(tumble.page.locator('footer')).toHaveAttribute('data-still', 'true');
  const before = await figures();

  await tumble.survive(tumble.killPage);
  await expect(tumble.notice('The window crashed')).toBeVisible();
  await expect(tumble.button('Resume')).toBeVisible();
  expect(await figures()).toEqual(before);
  await tumble.button('Resume').click();
  await tumble.ticks(10);
});

test('a page that hangs is replaced, and does not keep the window from closing', async ({
  start,
  folder,
}) => {
  const tumble = await withUnsavedWork(start, folder);
  const hang = () =>
    tumble.page.evaluate(() => {
      setTimeout(() => {
        for (;;);
      });
    });
  const setSecond = (to) =>
    tumble.inMain((_, to) => {
      const real = (globalThis.realSetTimeout ??= setTimeout);
      globalThis.setTimeout = (work, ms) => real(work, ms === 1000 ? to : ms);
    }, to);
  await tumble.survive(async () => {
    await Promise.all([tumble.page.waitForEvent('crash'), hang().then(() => setSecond(5))]);
    await setSecond(1000);
  });
  await expectWorkBack(tumble);
  await expect(tumble.notice('The window stopped answering')).toBeVisible();

  await hang();
  await Promise.all([tumble.app.waitForEvent('close'), tumble.window('close')]);
  expect(readFileSync(join(folder, 'data', 'autosave.tumble'), 'utf8')).toContain('-3.25');
});
