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

test('breakout', async ({ start }) => {
  const tumble = await startAtBest(start);
  await tumble.menu('mode-breakout');
  await tumble.button('Levels').click();
  await tumble.page.getByRole('button', { name: /Citadel/ }).click();
  await expect(tumble.view).toBeFocused();
  await tumble.page.mouse.click(640, 600);
  await expect(tumble.page.getByTestId('score')).not.toHaveText('0');
  await save(tumble, 'breakout');
});
