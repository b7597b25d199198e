import { describe, expect, test } from 'vitest';
import { assetFrom } from '../../../physics-worker/testing/assets';
import { heightmapPng, pngOf } from '../../../physics-worker/testing/models';

const read = (bytes) => assetFrom('a.PNG', bytes);
const DEPTHS = { 0: [1, 2, 4, 8, 16], 2: [8, 16], 3: [1, 2, 4, 8], 4: [8, 16], 6: [8, 16] };
const KINDS = Object.entries(DEPTHS).flatMap(([type, depths]) =>
  depths.map((depth) => [Number(type), depth]),
);

describe.each([false, true])('interlaced: %s', (interlaced) => {
  test.each(KINDS)(
    'colour type %i with %i bits gives each pixel its height',
    async (colorType, depth) => {
      const [width, height, white] = [11, 9, 2 ** depth - 1];
      const level = (x, y) => (1237 * x + 7919 * y + ((x * y) % 3)) % (white + 1);
      const isAlpha = (channel) => colorType >= 4 && channel === colorType - 3;
      // The palette runs from white to black.
      const palette =
        colorType === 3 &&
        Array.from({ length: 3 * (white + 1) }, (_, i) => 255 - (255 * Math.floor(i / 3)) / white);
      const map = await read(
        pngOf({ width, height, depth, colorType, interlaced, palette }, (x, y, channel) =>
          isAlpha(channel) ? 7 : palette ? white - level(x, y) : level(x, y),
        ),
      );
      expect([map.columns, map.rows]).toEqual([width, height]);
      const expected = Array.from(
        { length: width * height },
        (_, i) => level(i % width, Math.floor(i / width)) / white,
      );
      expect(map.heights).toBeNear(expected, 1e-6);
    },
  );
});

test('a 16-bit ramp of 1,024 levels keeps them all', async () => {
  const { heights } = await read(pngOf({ width: 1024, height: 1024, depth: 16 }, (x) => x));
  expect(new Set(heights).size).toBe(1024);
});

test('a large image is resampled, and a slope stays straight from edge to edge', async () => {
  const map = await read(
    pngOf({ width: 2401, height: 1201, depth: 16 }, (x, y) => 10 * x + 30 * y),
  );
  expect(map).toMatchObject({ pixels: [2401, 1201], columns: 1449, rows: 725 });
  const error = (height, i) =>
    Math.abs(
      65_535 * height - (24_000 * (i % 1449)) / 1448 - (36_000 * Math.floor(i / 1449)) / 724,
    );
  expect(map.heights.reduce((most, height, i) => Math.max(most, error(height, i)), 0)).toBeLessThan(
    4,
  );
});

test('a thin image keeps its detail, and one pixel makes a level square', async () => {
  expect(await read(heightmapPng(8192, 16))).toMatchObject({ columns: 8192, rows: 16 });
  expect([...(await read(pngOf({ width: 1, height: 1 }, () => 255))).heights]).toEqual([
    1, 1, 1, 1,
  ]);
});

test('a damaged colour profile does no harm', async () => {
  const png = heightmapPng(9);
  const profile = Buffer.from('\0\0\0\x03iCCPabc\0\0\0\0');
  const damaged = Buffer.concat([png.subarray(0, 33), profile, png.subarray(33)]);
  expect(await read(damaged)).toEqual(await read(png));
});

function claimingHeight(height) {
  const bytes = heightmapPng(9);
  bytes.writeUInt32BE(height, 20);
  return bytes;
}

test.each([
  ['9 × 900000000 pixels; the limit is', claimingHeight(9e8)],
  ['cut off', claimingHeight(10)],
  ['damaged', heightmapPng().fill(255, 45, 60)],
  ['cut off', heightmapPng().subarray(0, 200)],
  ['not a PNG', 'GIF89a'],
])('an image is refused with: %s', async (message, bytes) => {
  await expect(read(bytes)).rejects.toThrow(message);
});
