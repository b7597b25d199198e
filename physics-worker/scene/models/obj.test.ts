import { expect, test } from 'vitest';
import { cross, length, subtract, vec3At } from '../engine/math';
import { readObj } from './obj';

function areaOf({ positions, indices }) {
  let area = 0;
  for (let at = 0; at < indices.length; at += 3) {
    const [a, b, c] = [0, 1, 2].map((i) => vec3At(positions, 3 * indices[at + i]));
    area += length(cross(subtract(b, a), subtract(c, a))) / 2;
  }
  return area;
}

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
  ['a face without area', `${CORNERS}f 1 1 2\nf 1 2 3 4`],
])('a file with %s gives the same rectangle', (_, text) => {
  const mesh = readObj(text);
  expect([mesh.indices.length, areaOf(mesh)]).toEqual([6, 3]);
});

test('a concave face is not filled in', () => {
  const outline = 'v 2 0 0\nv 2 1 0\nv 1 1 0\nv 1 2 0\nv 0 2 0\nv 0 0 0\nf 1 2 3 4 5 6';
  expect(areaOf(readObj(outline))).toBe(3);
});

test.each([
  ['v 0 0', 'line 1: a vertex needs three numbers'],
  ['\nv 0 nan 0', 'line 2: "nan" is not a number'],
  ['v 0 1e9 0', 'further than the limit'],
  [`${CORNERS}f 1 2`, 'line 5: a face needs at least three vertices'],
  [`${CORNERS}f 0 1 2`, 'line 5: "0" is not a vertex number'],
  [`${CORNERS}f 1 2 -5`, 'line 5: "-5" is not a vertex number'],
  [`${CORNERS}f 1 2 5`, 'line 5: the face uses vertex 5, but there are 4'],
  [CORNERS, 'it has no faces'],
])('%j is refused', (text, message) => {
  expect(() => readObj(text)).toThrow(message);
});
