import { expect, test } from 'vitest';
import { assetFrom, volumeOf } from '../../../physics-worker/testing/assets';
import { boxMesh, stlBinary, stlText } from '../../../physics-worker/testing/models';

const BOX = boxMesh([0, 0, 0], [1, 2, 3]);
const read = (content) => assetFrom('a.STL', content);

test.each([
  ['text', stlText(BOX)],
  [
    'text in capitals with CRLF and a mark',
    `\uFEFF${stlText(BOX).toUpperCase().replaceAll('\n', '\r\n')}`,
  ],
  ['spaced', stlText(BOX).replaceAll('end', 'end ')],
  ['UTF-16', Buffer.from(`\uFEFF${stlText(BOX)}`, 'utf16le')],
  ['binary', stlBinary(BOX)],
  ['binary that starts with "solid"', stlBinary(BOX, 'solid part')],
  ['such binary with padding', Buffer.concat([stlBinary(BOX, 'solid part'), Buffer.alloc(7)])],
])('%s gives the box, with shared vertices', async (_, content) => {
  const model = await read(content);
  expect([volumeOf(model), model.parts[0].positions.length / 3]).toBeNear([6, 8], 1e-6);
});

test('each solid is an object', async () => {
  const { parts } = await read(stlText(BOX) + stlText(boxMesh()));
  expect(parts.map(({ object, positions }) => [object, positions[0]])).toEqual([
    [0, 0],
    [1, -0.5],
  ]);
});

test.each([
  ['cut off', stlBinary(BOX, 'solid part').subarray(0, -1)],
  ['"endsolid" is missing', stlText(BOX).replace('endsolid', '')],
  ['NaN', stlBinary(boxMesh([NaN, 0, 0]))],
  ['line 4: "NaN" is not a number', stlText(boxMesh([NaN, 0, 0]))],
  ['no triangles', 'solid\nendsolid'],
])('a file is refused with: %s', async (message, content) => {
  await expect(read(content)).rejects.toThrow(message);
});
