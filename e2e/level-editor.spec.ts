import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setText } from '../physics-worker/testing/level-sets';
import { expect, lightSettings, put, test } from './app';
import { openEditor } from './level-editor';

test('a level with a rope, a pivot and a tower is made, checked, tried, saved, and won in a fresh data folder', async ({
  start,
  folder,
}) => {
  const maker = await start();
  const editor = await openEditor(maker);
  const { keyboard } = maker.page;
  // All of it is in the way of the serve, and goes up together.
  await maker.button('Explosive').click();
  await editor.use('t', [9, 12], [9, 15]);
  await editor.use('r', [11.5, 18], [11.5, 12.5]);
  await editor.use('l', [6.25, 13.25]);
  await editor.use('p', [6.25, 13.25]);
  await editor.use('l', [-8, 25]);
  await expect(editor.bricks).toHaveCount(6);

  const report = maker.page.getByRole('status', { name: 'Check' });
  await keyboard.press('F6');
  await expect(report).toContainText('It can be won');
  await expect(report).toContainText('It collapses before the serve: 1 brick');
  await maker.button('Select it').click();
  await keyboard.press('Delete');
  await expect(report).toBeHidden();

  await keyboard.press('F5');
  await expect(maker.page.getByTestId('hud')).toHaveAttribute('data-phase', 'serve');
  await keyboard.press('F5');
  await expect(editor.bricks).toHaveCount(5);

  const file = join(folder, 'Mine.tumble-levels');
  await maker.answerSaveDialog(file);
  await maker.menu('save');
  await maker.expectTitle().toBe('Mine – Tumble');
  expect(readFileSync(file, 'utf8')).toMatch(/"rope"[^]*"pivot"/);
  await maker.kill();

  rmSync(join(folder, 'data'), { recursive: true, maxRetries: 5 });
  put(join(folder, 'data', 'settings.json'), lightSettings());
  const { page } = await start({ args: [file] });
  await expect(page.getByRole('heading', { name: 'Mine' })).toBeVisible();
  await page.getByRole('button', { name: 'Level 1' }).press('Enter');
  await expect(page.getByTestId('hud')).toHaveAttribute('data-phase', 'serve');
  await page.keyboard.press('Space');
  await expect(page.getByTestId('hud')).toHaveAttribute('data-phase', 'victory');
});

test('unsaved levels outlive a crash, an LBreakout set is edited and exported, and closing asks', async ({
  start,
  folder,
}) => {
  const first = await start();
  const editor = await openEditor(first);
  await editor.drag([-10, 30], [10, 30]);
  await expect(editor.bricks).toHaveCount(10);
  await first.expectTitle().toBe('• Untitled – Tumble');
  await first.kill();

  const tumble = await start();
  const { page } = tumble;
  const bricks = page.getByTestId('bricks').locator('.brick');
  await expect(tumble.notice('level set that had not been saved')).toBeVisible();
  await expect(bricks).toHaveCount(10);

  const bad =
    '{"format": "tumble-levels", "version": 1, "levels": [{"name": "Two", "bricks": [{}]}]}';
  await tumble.drop(put(join(folder, 'Bad.tumble-levels'), bad));
  await expect(tumble.notice('Bad.tumble-levels cannot be opened: level 1 ("Two")')).toBeVisible();

  await tumble.drop(put(join(folder, 'Old'), setText({ bricks: ['ddd'] })));
  await tumble.button('Discard').click();
  await expect(bricks).toHaveCount(3);
  await page.keyboard.press('Control+a');
  await page.keyboard.press('Shift+H');
  await expect(bricks).toHaveCount(6);
  await tumble.answerSaveDialog(join(folder, 'New'));
  await tumble.button('Export for LBreakout').click();
  await expect(() =>
    expect(readFileSync(join(folder, 'New'), 'utf8')).toBe(setText({ bricks: ['ddd........ddd'] })),
  ).toPass();

  await tumble.expectTitle().toBe('• Untitled – Tumble');
  const closed = tumble.app.waitForEvent('close');
  await tumble.window('close');
  await tumble
    .button('Discard')
    .dispatchEvent('click')
    .catch(() => 'The window may go before the answer.');
  await closed;
  expect(readFileSync(join(folder, 'data', 'autosave-levels.json'), 'utf8')).not.toContain('text');
});
