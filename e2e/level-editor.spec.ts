import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setText } from '../physics-worker/testing/level-sets';
import { expect, put, test } from './app';
import { openEditor } from './level-editor';

test.use({ isCoarse: true });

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
  await tumble.window('close');
  await Promise.all([
    tumble.app.waitForEvent('close'),
    tumble
      .button('Discard')
      .dispatchEvent('click')
      .catch(() => {}),
  ]);
  expect(readFileSync(join(folder, 'data', 'autosave-levels.json'), 'utf8')).not.toContain('text');
});
