import { join } from 'node:path';
import { expect, put, sceneText, test } from './app';

test('Simulate ahead fills the timeline, plays it back and stops at its end', async ({
  start,
  folder,
}) => {
  const bodies = [{ shape: { type: 'sphere' }, position: [0, 30, 0] }];
  const tumble = await start({
    args: [put(join(folder, 'fall.tumble'), sceneText({ bodies, terrain: { type: 'plane' } }))],
  });
  const timeline = tumble.page.getByRole('slider', { name: 'Timeline' });
  await expect.poll(() => tumble.number('bodies')).toBe(1);
  await tumble.button('Simulate ahead').click();
  await tumble.set('For', 600);
  await tumble.button('Simulate').click();
  await expect(tumble.button('Pause')).toBeVisible();
  await expect(timeline).toHaveAttribute('max', '36000');

  await tumble.button('Reset').click();
  await tumble.menu('simulate-ahead');
  await tumble.set('For', 1);
  await tumble.button('Simulate').click();
  await expect.poll(() => tumble.number('tick')).toBeGreaterThanOrEqual(60);
  await expect(tumble.button('Resume')).toBeVisible();
});
