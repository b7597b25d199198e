import { DataUtils } from 'three';
import { expect, test } from 'vitest';
import { assetFrom, folderOf, TOOLS } from '../../../physics-worker/testing/assets';
import { hdrOf } from '../../../physics-worker/testing/panoramas';
import { readScene } from '../scene/read-scene';
import { writeScene } from '../scene/write-scene';

const GREY = () => [0.5, 0.5, 0.5];

test.each([true, false])('an even sky has no sun (compressed: %s)', async (isCompressed) => {
  const blueOverBrown = (_, y) => (y < 16 ? [0.2, 0.4, 0.8] : [0.3, 0.2, 0.1]);
  const asset = await assetFrom('a.hdr', hdrOf(64, 32, blueOverBrown, { isCompressed }));
  expect(asset.sun.light).toEqual([0, 0, 0]);
  expect(asset.above).toBeNear(
    [0.2, 0.4, 0.8].map((radiance) => Math.PI * radiance),
    0.02,
  );
  expect(asset.below).toBeNear(
    [0.3, 0.2, 0.1].map((radiance) => Math.PI * radiance),
    0.02,
  );
  expect(asset.warnings).toEqual([]);
});

test('the sun is found where three.js draws it, and its light leaves the image', async () => {
  // The middle column looks along +x, and the one at three quarters along +z.
  const withSun = (x, y) => (x === 40 && y === 10 ? [400, 400, 400] : GREY());
  const { sun, pixels } = await assetFrom('a.hdr', hdrOf(64, 32, withSun));
  expect([sun.azimuth, sun.elevation]).toBeNear([42.19, 30.94], 0.01);
  const left = DataUtils.fromHalfFloat(pixels[4 * (10 * 64 + 40)]);
  expect(left).toBeLessThan(10);
  const solidAngle = (Math.PI / 32) ** 2 * Math.cos((30.94 * Math.PI) / 180);
  expect(sun.light[0] + left * solidAngle).toBeNear(400 * solidAngle, 0.02);
});

test('a wide one is averaged down, and one in other units is made seeable', async () => {
  const stripes = (x) => Array(3).fill(x % 2 ? 3000 : 1000);
  const { width, height, pixels, warnings } = await assetFrom('a.hdr', hdrOf(4096, 16, stripes));
  expect([width, height]).toEqual([2048, 8]);
  expect([pixels[0], pixels[4]].map(DataUtils.fromHalfFloat)).toBeNear([1.2, 1.2], 0.02);
  expect(warnings).toEqual([expect.stringContaining('not twice as wide')]);
});

test.each([
  ['text', 'it is not a Radiance'],
  [hdrOf(16, 8, GREY).subarray(0, -132), 'ends early'],
  [hdrOf(16, 8, GREY).subarray(0, -9), 'ends early'],
  [hdrOf(16, 8, GREY, { isCompressed: false }).subarray(0, -9), 'ends early'],
  ['#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 90000 +X 90000\n', 'the limit is 8192 × 4096'],
  ['#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n+Y 8 +X 16\n', 'from the top left'],
  ['#?RADIANCE\nFORMAT=32-bit_rle_xyze\n\n-Y 8 +X 16\n', 'XYZ'],
])('bad file %# is refused by name', async (content, reason) => {
  await expect(assetFrom('a.hdr', content)).rejects.toThrow(new RegExp(`^a.hdr: .*${reason}`));
});

test('a scene carries its panorama with it, and takes no other kind of file for one', async () => {
  const open = (environment) =>
    readScene(
      Buffer.from(JSON.stringify({ format: 'tumble-scene', version: 2, environment })),
      folderOf({ 'a.hdr': hdrOf(16, 8, GREY), 'a.obj': 'v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3' }),
      TOOLS,
    );
  const environment = { file: 'a.hdr', sunAzimuth: -40, exposure: 0.5, ground: 'wood' };
  const { scene, files } = await open(environment);
  const again = await readScene(writeScene(scene, files), folderOf({}), TOOLS);
  expect(again.scene.environment).toEqual(environment);
  expect(again.assets.get('a.hdr').width).toBe(16);
  await expect(open({ file: 'a.obj' })).rejects.toThrow(
    'environment.file: a.obj: it is a model, but a panorama (.hdr) is needed here',
  );
});
