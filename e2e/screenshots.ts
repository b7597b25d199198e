// Makes the pictures in docs/images: npm run screenshots
import { expect, test } from './app';

async function startAtBest(start) {
  const tumble = await start();
  await tumble.window('setContentSize', 1440, 860);
  await tumble.chooseQuality('High');
  return tumble;
}

const save = (tumble, name) => tumble.page.screenshot({ path: `docs/images/${name}.png` });

test('sandbox', async ({ start }) => {
  const tumble = await startAtBest(start);
  await tumble.menu('mode-sandbox');
  await expect.poll(() => tumble.number('bodies')).toBe(1000);
  await save(tumble, 'sandbox');
});
