import { join } from 'node:path';
import { expect, put, sceneText, test } from './app';

test('nothing is uploaded to the GPU while every body sleeps', async ({ start, folder }) => {
  const crate = (x) => ({ name: `crate${x}`, shape: { type: 'box' }, position: [x, 0.5, 0] });
  const scene = sceneText({
    terrain: { type: 'plane' },
    bodies: [0, 2, 4].map(crate),
    joints: [{ type: 'ball', a: 'crate0', b: 'crate2', anchor: [1, 0.5, 0] }],
  });
  const tumble = await start({ args: [put(join(folder, 'crates.tumble'), scene)] });
  await tumble.page.evaluate(() => {
    const gl = WebGL2RenderingContext.prototype;
    window.uploads = 0;
    for (const name of Object.keys(gl).filter((key) =>
      /^(buffer|tex)(Sub)?(Data|Image)/.test(key),
    )) {
      const upload = gl[name];
      gl[name] = function (...args) {
        window.uploads++;
        return upload.apply(this, args);
      };
    }
  });
  const uploads = () => tumble.page.evaluate(() => window.uploads);
  const runOn = async () => {
    await tumble.ticks(10);
    await tumble.frames(2);
  };

  await expect(tumble.page.getByTestId('bodies')).toHaveText('3');
  await tumble.play();
  await expect(tumble.page.locator('footer')).toContainText('0 awake of 3');
  await runOn();
  const asleep = await uploads();
  await runOn();
  expect(await uploads()).toBe(asleep);

  await tumble.set('Gravity', 5);
  await expect.poll(uploads).toBeGreaterThan(asleep);
});
