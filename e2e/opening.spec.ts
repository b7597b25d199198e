import { execFile } from 'node:child_process';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { setText } from '../physics-worker/testing/level-sets';
import { expect, put, test } from './app';

test('a path opens in the window: at the start, from a second start, and from macOS', async ({
  start,
  folder,
}) => {
  const tumble = await start({ args: ['examples/ramp.tumble'] });
  const { page } = tumble;
  await tumble.expectTitle().toBe('ramp – Tumble');
  await expect(page.getByTestId('bodies')).toHaveText('3');

  const flags = ['--no-sandbox', resolve('.'), `--user-data-dir=${join(folder, 'data')}`];
  const executable = await tumble.inMain(() => process.execPath);
  const startAgain = (word) => promisify(execFile)(executable, [...flags, word], { cwd: folder });
  put(join(folder, 'Ma série'), setText({}));
  await startAgain('Ma série');
  await expect(page.getByRole('heading', { name: 'Ma série' })).toBeVisible();
  await expect(startAgain('nothing')).rejects.toMatchObject({
    code: 2,
    stderr: expect.stringContaining("unknown command 'nothing'"),
  });

  await tumble.inMain(
    ({ app }, path) => app.emit('open-file', new Event('open-file'), path),
    resolve('examples/ramp.obj'),
  );
  await expect(page.getByRole('dialog', { name: 'ramp' })).toBeVisible();
  expect(tumble.app.windows()).toHaveLength(1);
});
