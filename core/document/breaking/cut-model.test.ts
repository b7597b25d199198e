import { PlaneGeometry, TorusGeometry } from 'three';
import { expect, test } from 'vitest';
import { boundsOf } from '../../geometry/bounds';
import { joinMeshes, signedVolume } from '../../geometry/meshes';
import { box, meshOf, MUG, PAPER_CUP } from '../../geometry/testing/meshes';
import { connectedGroups } from '../../collections/disjoint-sets';
import { subtract, vec3At } from '../../math/vectors';
import { solidOfModel } from '../model-solid';
import { cutModel } from './cut-model';

const modelOf = (...meshes) => ({
  parts: meshes.map((mesh, object) => ({ object, name: '', ...mesh })),
  materials: [],
});
const cut = (model, settings) =>
  cutModel(model, { pieces: 20, seed: 1, pattern: 'chunks', ...settings });
const sum = (values) => values.reduce((all, value) => all + value, 0);
const insideOut = (mesh) => ({ ...mesh, indices: mesh.indices.toReversed() });
const sidesOf = ({ hulls }) => subtract(boundsOf(hulls).max, boundsOf(hulls).min);

const CUBE = box([1, 1, 1]);
const RING = meshOf(new TorusGeometry(1, 0.2, 8, 24));

test.each([
  ['a cube', modelOf(CUBE), 1],
  [
    'a cube without its floor',
    modelOf({ ...CUBE, indices: CUBE.indices.filter((_, at) => at < 18 || at >= 24) }),
    1,
  ],
  ['a cube with a cavity', modelOf(CUBE, insideOut(box([0.8, 0.8, 0.8]))), 1 - 0.8 ** 3],
  ['two cubes apart', modelOf(CUBE, box([1, 1, 1], [3, 0, 0])), 2],
  ['a ring', modelOf(RING), signedVolume(RING)],
  ['a mug', modelOf(MUG), Math.abs(signedVolume(MUG))],
])('%s is cut into closed pieces that hang together and fill it', (_, model, volume) => {
  const pieces = cut(model);
  expect(pieces).toHaveLength(20);
  const volumes = pieces.map(({ parts }) => Math.abs(signedVolume(joinMeshes(parts))));
  expect(sum(volumes) / volume).toBeCloseTo(1, 3);
  expect(volumes).toEqual(pieces.map((piece) => expect.closeTo(piece.volume, 5)));
  expect(connectedGroups(pieces.keys(), (i) => pieces[i].neighbours)).toHaveLength(1);
});

test('parts that overlap, and a bare sheet, break too', () => {
  const cross = modelOf(box([3, 0.5, 0.5]), box([0.4, 3, 0.4]));
  for (const model of [cross, modelOf(meshOf(new PlaneGeometry(1, 1, 2, 2)))])
    expect(cut(model).map(({ hulls }) => hulls.length > 0)).toEqual(Array(20).fill(true));
});

test('a cup of one sheet breaks into bits of its wall, not of its contents', () => {
  const model = modelOf(PAPER_CUP);
  const filled = solidOfModel(model).moments.volume;
  expect(sum(cut(model).map(({ volume }) => volume))).toBeLessThan(filled / 4);
});

test('outer faces keep their material and uvs, and inner ones get their own', () => {
  const uvOf = ([x, y, z]) => [x + 2 * y, z - y];
  const pointsOf = ({ positions }) =>
    Array.from({ length: positions.length / 3 }, (_, i) => vec3At(positions, 3 * i));
  const uvs = new Float32Array(pointsOf(CUBE).flatMap(uvOf));
  const model = { ...modelOf({ ...CUBE, uvs, material: 1 }), materials: [{}, {}] };
  const parts = cut(model).flatMap((piece) => piece.parts);
  expect(new Set(parts.map(({ material }) => material))).toEqual(new Set([1, 2]));
  for (const part of parts) {
    if (part.material === 1) expect([...part.uvs]).toBeNear(pointsOf(part).flatMap(uvOf), 1e-5);
    else expect(new Set(part.uvs).size).toBeGreaterThan(3);
  }
});

test('a seed repeats a cut, and another gives another', () => {
  expect(cut(modelOf(CUBE))).toEqual(cut(modelOf(CUBE)));
  expect(cut(modelOf(CUBE), { seed: 2 })[0].hulls).not.toEqual(cut(modelOf(CUBE))[0].hulls);
});

test('splinters are long along their axis, and shards go right through a pane', () => {
  const splinters = cut(modelOf(CUBE), { pattern: 'splinters', axis: 2 }).map(sidesOf);
  expect(sum(splinters.map((sides) => sides[2]))).toBeGreaterThan(
    2 * sum(splinters.map(([x]) => x)),
  );
  const shards = cut(modelOf(box([2, 0.05, 2])), { pattern: 'shards' }).map(sidesOf);
  expect(shards.map(([, y]) => y)).toBeNear(Array(20).fill(0.05), 1e-5);
});
