// Ways to work the level editor with the mouse, in the court's own coordinates.
import { expect } from './app';

export async function openEditor(tumble) {
  const { page } = tumble;
  await tumble.menu('mode-breakout');
  await tumble.button('Level editor').click();
  const canvas = page.getByRole('img', { name: 'The level' });
  await expect(canvas).toBeVisible();

  async function moveTo([x, y]) {
    const onScreen = await canvas.evaluate(
      (svg, [x, y]) => new DOMPoint(x, -y).matrixTransform(svg.getScreenCTM()).toJSON(),
      [x, y],
    );
    await page.mouse.move(onScreen.x, onScreen.y);
  }

  return {
    canvas,
    moveTo,
    bricks: page.getByTestId('bricks').locator('.brick'),
    async drag(from, to = from) {
      await moveTo(from);
      await page.mouse.down();
      await moveTo(to);
      await page.mouse.up();
    },
    /** Chooses a tool by its key, and clicks or drags with it. */
    async use(key, from, to) {
      await page.keyboard.press(key);
      await this.drag(from, to);
    },
  };
}
