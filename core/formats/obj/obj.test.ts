import { expect, test } from 'vitest';
import { triangleCount } from '../../document/bounds';
import {
  areaOf,
  assetFrom,
  load,
  normalOf,
  trianglesOf,
} from '../../../physics-worker/testing/assets';
import { checkerPng } from '../../../physics-worker/testing/models';

const readObj = (text) => assetFrom('a.OBJ', text);

const CORNERS = 'v 0 0 0\nv 2 0 0\nv 2 0 1.5\nv 0 0 1.5\n';

test.each([
  ['triangles', `${CORNERS}f 1 2 3\nf 1 3 4`],
  ['a quad', `${CORNERS}f 1 2 3 4`],
  ['texture and normal numbers', `${CORNERS}vt 0 0\nvn 0 1 0\nf 1/1/1 2//1 3/1 4/1/1`],
  ['negative numbers', `v 9 9 9\n${CORNERS}f -4 -3 -2 -1`],
  ['faces before their vertices', `f 1 2 3 4\n${CORNERS}`],
  [
    'groups, materials and comments',
    `mtllib C:\\art\\\n${CORNERS}o a\nusemtl b\nf 1 2 3 # one\ng b\ns off\nl 1 2\nf 1 3 4`,
  ],
  ['CR, tabs and a continued line', `${CORNERS}  f\t1  2 \\\n 3 4`.replaceAll('\n', '\r')],
  [
    'decimal commas, exponents and colours',
    'v 0 0 0 1 0 0\nv 2e0 0 0\nv +2 0 1,5\nv 0 0 1,5\nf 1 2 3 4',
  ],
  ['a byte-order mark', `\uFEFF${CORNERS}f 1 2 3 4`],
  ['UTF-16', Buffer.from(`\uFEFF${CORNERS}f 1 2 3 4`, 'utf16le')],
  ['a face without area', `${CORNERS}f 1 1 2\nf 1 2 3 4`],
])('a file with %s gives the same rectangle', async (_, text) => {
  const model = await readObj(text);
  expect([triangleCount(model), areaOf(model)]).toEqual([2, 3]);
});

test.each([
  ['1 2 3 4 5 6', 3, 1],
  ['6 5 4 3 2 1', 3, -1],
  ['1 3 5 6', 2, 1],
])('the face %s is not filled in, and keeps its winding', async (face, area, side) => {
  const model = await readObj(`v 2 0 0\nv 2 1 0\nv 1 1 0\nv 1 2 0\nv 0 2 0\nv 0 0 0\nf ${face}`);
  expect(areaOf(model)).toBe(area);
  for (const triangle of trianglesOf(model.parts[0]))
    expect(side * normalOf(triangle)[2]).toBeGreaterThanOrEqual(0);
});

test('groups count as objects, and materials divide them into parts', async () => {
  const face = 'f 1 2 3\n';
  const { parts } = await readObj(
    `${CORNERS}o a\n${face}usemtl m\n${face}o b\ng x\n${face}g y\n${face}g x\n${face}`,
  );
  expect(parts.map(({ object, name, indices }) => [object, name, indices.length])).toEqual([
    [0, 'a', 3],
    [0, 'a', 3],
    [1, 'x', 6],
    [2, 'y', 3],
  ]);
});

test('a vertex is split where its uv or normal differs', async () => {
  const { parts } = await readObj(
    `${CORNERS}vt 0 0.25\nvt 1 1\nvn 0 1 0\nf 1/1/1 2/1/1 3/1/1\nf 1/2/-1 3/1/1 4/1/1`,
  );
  expect([...parts[0].indices]).toEqual([0, 1, 2, 3, 2, 4]);
  expect([...parts[0].uvs]).toEqual([0, 0.75, 0, 0.75, 0, 0.75, 1, 0, 0, 0.75]);
  expect([...parts[0].normals.subarray(9, 12)]).toEqual([0, 1, 0]);
});

const PAINTED = `mtllib my paint.mtl spare.mtl\n${CORNERS}usemtl wood\nf 1 2 3`;

test('materials come with their textures, and only files that are used are kept', async () => {
  const { asset, kept } = await load({
    'art/a.obj': PAINTED,
    'art/my paint.mtl':
      'newmtl wood\r\nKd 1 0.5 0\r\nd 0.25\r\nmap_Kd -s 1 1 1 ..\\maps\\chêne clair.PNG\r\nnewmtl iron\r\nmap_Kd iron.png',
    'art/spare.mtl': 'newmtl other',
    'art/iron.png': checkerPng(),
    'maps/chêne clair.PNG': checkerPng(),
  });
  expect(asset).toMatchObject({
    parts: [{ material: 0 }],
    materials: [{ alpha: 'blend', maps: { map: { image: 0 } } }],
    images: [{ mimeType: 'image/png' }],
    warnings: [],
  });
  expect(asset.materials[0].color).toBeNear([1, 0.214, 0, 0.25], 1e-3);
  expect(kept).toEqual(['art/a.obj', 'art/my paint.mtl', 'maps/chêne clair.PNG']);
});

test("a texture's scale and offset count from the bottom of the image", async () => {
  const { asset } = await load({
    'a.obj': PAINTED,
    'my paint.mtl': 'newmtl wood\nmap_Kd -s 8 4 1 -o 0.5 0.25 -clamp on oak.png\nmap_Ks oak.png',
    'oak.png': checkerPng(),
  });
  expect(asset.materials[0].maps.map).toMatchObject({
    wrap: ['clamp', 'clamp'],
    transform: { scale: [8, 4], offset: [0.5, -3.25] },
  });
  expect(asset.warnings).toContain('Textures of the kind map_ks are left out.');
});

test('a normal that is not a number costs only the part that uses it its normals', async () => {
  const normals = 'vn 0 1 0\nvn -nan(ind) 1.#QNAN inf\n';
  const { parts } = await readObj(`${CORNERS}${normals}f 1//1 2//1 3//1\no b\nf 1//1 3//2 4//1`);
  expect(parts.map((part) => part.normals?.length)).toEqual([9, undefined]);
});

test('one range of vertex colours holds for the file', async () => {
  const { parts } = await readObj('v 0 0 0 1 1 1\nv 1 0 0\nv 0 1 0 255 0 0\nf 1 2 3');
  expect(parts[0].colors).toBeNear([0, 0, 0, 1, 1, 1, 1, 0, 0], 1e-3);
});

test("a texture's absolute path is looked for beside the materials", async () => {
  const { kept } = await load({
    'a.obj': PAINTED,
    'my paint.mtl': 'newmtl wood\nmap_Kd C:\\art\\oak.png',
    'oak.png': checkerPng(),
  });
  expect(kept).toContain('oak.png');
});

test.each([
  ['gone.png', 'gone.png: there is no such file'],
  ['notes.txt', 'notes.txt: its name must end in .png'],
  ['notes.png', 'notes.png: it is not a PNG'],
])('the texture %s and a missing material file are warnings', async (texture, warning) => {
  const { asset, kept } = await load({
    'a.obj': PAINTED,
    'my paint.mtl': `newmtl wood\nmap_Kd ${texture}`,
    'notes.txt': checkerPng(),
    'notes.png': 'private',
  });
  expect(asset.warnings).toEqual([
    expect.stringContaining('spare.mtl: there is no such file'),
    expect.stringContaining(warning),
  ]);
  expect(kept).toEqual(['a.obj', 'my paint.mtl']);
});

test.each([
  ['v 0 0', 'line 1: a vertex needs three numbers'],
  ['\nv 0 nan 0', 'line 2: "nan" is not a number'],
  ['v 0 1e99 0', '"1e99" is too large'],
  [`mtllib \\\\server\\a.mtl\n${CORNERS}f 1 2 3`, 'is a URL or a network path'],
  [`${CORNERS}f 1 2`, 'line 5: a face needs at least three vertices'],
  [`${CORNERS}f 0 1 2`, 'line 5: "0" is not a vertex number'],
  [`${CORNERS}f 1 2 -5`, 'line 5: "-5" is not a vertex number'],
  [`${CORNERS}f 1 2 5`, 'line 5: the face uses vertex 5, but there are 4'],
  [CORNERS, 'it has no faces'],
])('%j is refused', async (text, message) => {
  await expect(readObj(text)).rejects.toThrow(message);
});
