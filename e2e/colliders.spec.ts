import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { MUG } from '../core/geometry/testing/meshes';
import { objText } from '../physics-worker/testing/models';
import { expect, put, test } from './app';

test('a mug gets a concave collider, and Save asks about another program’s change', async ({
  sandbox: tumble,
  folder,
}) => {
  const { page } = tumble;
  const preview = page.getByTestId('collider-preview');
  await tumble.menu('new');
  mkdirSync(join(folder, 'props'));
  await tumble.drop(join(folder, 'props'));
  await expect(tumble.notice('props is a folder')).toBeVisible();

  await tumble.drop(put(join(folder, 'props/mug.obj'), objText(MUG)));
  await expect(tumble.button('Concave')).toHaveAttribute('aria-pressed', 'true');
  await expect(preview).toContainText('hulls');
  const atMedium = await preview.textContent();
  await tumble.button('Import').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.getByRole('group', { name: 'Collider quality' }).getByText('Low').click();
  await expect(preview).not.toHaveText(atMedium);

  const path = join(folder, 'work.tumble');
  await tumble.answerSaveDialog(path);
  await tumble.menu('save');
  await tumble.expectTitle().toBe('work – Tumble');
  const saved = readFileSync(path, 'utf8');
  expect(JSON.parse(saved).bodies[0].shape).toMatchObject({ collider: 'concave', quality: 'low' });

  writeFileSync(path, 'theirs');
  const copy = join(folder, 'copy.tumble');
  await tumble.app.evaluate(({ dialog }) => {
    dialog.showMessageBox = async (_, { buttons }) => ({ response: buttons.indexOf('Save As…') });
  });
  await tumble.answerSaveDialog(copy);
  await tumble.menu('save');
  await tumble.expectTitle().toBe('copy – Tumble');
  expect(readFileSync(path, 'utf8')).toBe('theirs');
});
