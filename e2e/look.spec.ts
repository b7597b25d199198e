// What the Sandbox's pixels say: where bodies are, and how they are lit.
import { join } from 'node:path';
import { PerspectiveCamera, Vector3 } from 'three';
import { FIELD_OF_VIEW } from '../core/document/settings';
import { hdrOf } from '../physics-worker/testing/panoramas';
import { expect, put, sceneText, test } from './app';

const CAMERA = { position: [0, 4, 9], target: [0, 1, 0] };
const SCENE = {
  version: 2,
  camera: CAMERA,
  terrain: { type: 'plane' },
  environment: { ground: 'plain', sunAzimuth: 0, sunElevation: 30 },
  bodies: [
    {
      name: 'cube',
      shape: { type: 'box' },
      position: [-3, 3, 0],
      velocity: [2, 0, 0],
      color: '#ff0000',
    },
    {
      name: 'wall',
      motion: 'static',
      shape: { type: 'box', size: [2, 2, 0.4] },
      position: [1, 1, -0.2],
      color: '#808080',
    },
  ],
};

const isRed = ([r, g, b]) => r > 100 && r > 2.2 * g && r > 2.2 * b;
const isOrange = ([r, g, b]) => r > 220 && g > 120 && g < 180 && b < 70;
const isWhite = (color) => Math.min(...color) > 240;

/** The window's pixels, and where points of the scene are among them, in CSS pixels. */
async function look(tumble) {
  await tumble.frames(2);
  const png = (await tumble.page.screenshot()).toString('base64');
  const { width, bitmap } = await tumble.inMain(({ nativeImage }, png) => {
    const image = nativeImage.createFromDataURL(`data:image/png;base64,${png}`);
    return { width: image.getSize().width, bitmap: image.toBitmap().toString('base64') };
  }, png);
  const bytes = Buffer.from(bitmap, 'base64');
  const box = await tumble.view.boundingBox();
  const camera = new PerspectiveCamera(FIELD_OF_VIEW, box.width / box.height);
  camera.position.fromArray(CAMERA.position);
  camera.lookAt(...CAMERA.target);
  camera.updateMatrixWorld();

  const ratio = width / (await tumble.page.evaluate(() => innerWidth));
  const colorAt = (x, y) => {
    const at = 4 * (Math.floor(y * ratio) * width + Math.floor(x * ratio));
    return [bytes[at + 2], bytes[at + 1], bytes[at]];
  };
  function placeOf(point) {
    const { x, y } = new Vector3(...point).project(camera);
    return [box.x + (box.width * (1 + x)) / 2, box.y + (box.height * (1 - y)) / 2].map(Math.round);
  }
  const colorOf = (point) => colorAt(...placeOf(point));
  return {
    placeOf,
    colorOf,
    brightnessOf: (point) => colorOf(point).reduce((sum, value) => sum + value) / 3,
    /** The pixels of some colour that are within 90 of a point. */
    near(point, isWanted) {
      const [left, top] = placeOf(point).map((at) => at - 90);
      return Array.from({ length: 180 ** 2 }, (_, i) => [
        left + (i % 180),
        top + Math.floor(i / 180),
      ]).filter(([x, y]) => isWanted(colorAt(x, y)));
    },
  };
}

test('a cube is drawn where it has fallen to, and is outlined, shaded and lit as the scene says', async ({
  start,
  folder,
}) => {
  const tumble = await start({ args: [put(join(folder, 'corner.tumble'), sceneText(SCENE))] });
  const { page } = tumble;
  await expect.poll(() => tumble.number('bodies')).toBe(2);
  await tumble.play();
  await tumble.ticks(31);
  await tumble.pause();
  await page.getByRole('slider', { name: 'Timeline' }).fill('30');
  await expect.poll(() => tumble.number('tick')).toBe(30);

  const cube = [-3 + 2 * 0.5, 3 - (9.81 * 0.5 ** 2) / 2, 0];
  const picture = await look(tumble);
  const red = picture.near(cube, isRed);
  expect(red.length).toBeGreaterThan(2500);
  picture.placeOf(cube).forEach((expected, axis) => {
    const centre = red.reduce((sum, pixel) => sum + pixel[axis], 0) / red.length;
    expect(Math.abs(centre - expected)).toBeLessThan(6);
  });

  await test.step('hover and selection are outlines', async () => {
    const count = async (isWanted) => (await look(tumble)).near(cube, isWanted).length;
    expect([await count(isWhite), await count(isOrange)]).toEqual([0, 0]);
    await tumble.button('Select, move and turn').click();
    await page.mouse.move(...picture.placeOf(cube));
    await expect.poll(() => count(isWhite)).toBeGreaterThan(200);
    await page.mouse.click(...picture.placeOf(cube));
    await expect.poll(() => count(isOrange)).toBeGreaterThan(200);
    expect(await count(isRed)).toBeGreaterThan(red.length / 2);
    await page.keyboard.press('Escape');
  });

  const [corner, open, beside] = [
    [1, 0, 0.06],
    [1, 0, 3],
    [-0.8, 0, -0.2],
  ];
  await test.step('the corner is darker with occlusion than without', async () => {
    await page.getByText('Ground and effects').click();
    await tumble.chooseQuality('High');
    const shaded = await look(tumble);
    await tumble.set('Occlusion', 0);
    const flat = await look(tumble);
    expect(shaded.brightnessOf(corner)).toBeLessThan(0.85 * flat.brightnessOf(corner));
    expect(Math.abs(shaded.brightnessOf(open) - flat.brightnessOf(open))).toBeLessThan(2);
  });

  await test.step('the shadow turns with the sun', async () => {
    const before = await look(tumble);
    await tumble.set('Sun direction', 90);
    const after = await look(tumble);
    expect(after.brightnessOf(beside)).toBeLessThan(0.85 * before.brightnessOf(beside));
    expect(after.brightnessOf(beside)).toBeLessThan(0.85 * after.brightnessOf(open));
  });

  await test.step('a panorama lights the scene in its colour, until that is undone', async () => {
    await tumble.chooseQuality('Low');
    const tint = async () => {
      const [r, g] = (await look(tumble)).colorOf(open);
      return g / r;
    };
    await tumble.drop(
      put(
        join(folder, 'green.hdr'),
        hdrOf(16, 8, () => [0.2, 1, 0.2]),
      ),
    );
    await expect.poll(tint).toBeGreaterThan(1.8);
    await tumble.menu('undo');
    await expect.poll(tint).toBeLessThan(1.1);
  });
});
