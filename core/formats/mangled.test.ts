import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { AS_IT_IS, load } from '../../physics-worker/testing/assets';
import { characterGlb } from '../../physics-worker/testing/characters';
import {
  boxMesh,
  dracoGlb,
  heightmapPng,
  meshoptGlb,
  objText,
  pngOf,
  stlBinary,
  stlText,
  twoPartGlb,
} from '../../physics-worker/testing/models';
import { hdrOf } from '../../physics-worker/testing/panoramas';
import { heightmapTerrain, modelTerrain } from '../document/asset-meshes';
import { modelShape } from '../document/colliders';
import { InputError } from '../document/input-error';
import { LESSONS } from '../../physics-worker/modes/lab/lessons';
import { readLessonFile, writeLessonFile } from './lesson/lesson-file';
import { readLevelSet } from './levels/level-set';
import { writeLevelFile } from './levels/write-level-file';

const OBJ = `mtllib a.mtl\nusemtl m\nvt 0 1\nvn 0 1 0\n${objText(boxMesh())}g b\nf 1/1/1 2/1/1 4/1/1 8/1/1 7/1/1`;
const MTL = 'newmtl m\nKd 1 0.5 0\nd 0.5\nmap_Kd -s 1 1 1 a.png';

const byte = fc.oneof(fc.nat(255), fc.constantFrom(...Buffer.from('0123456789-e./ \n')));
const damage = fc.record({
  changes: fc.array(fc.tuple(fc.noBias(fc.nat()), byte), { minLength: 1, maxLength: 3 }),
  cut: fc.oneof({ weight: 5, arbitrary: fc.constant(0) }, fc.nat(500)),
});

test.each([
  ['plain.glb', twoPartGlb],
  ['skinned.glb', characterGlb],
  ['draco.glb', dracoGlb],
  ['meshopt.glb', meshoptGlb],
  ['a.obj', () => OBJ],
  ['a.mtl', () => MTL],
  ['text.stl', () => stlText(boxMesh())],
  ['binary.stl', () => stlBinary(boxMesh())],
  ['sky.hdr', () => hdrOf(16, 8, (x, y) => [1 + x, 1 + y, 0.5])],
  ['grey.png', () => heightmapPng(6)],
  [
    'palette.png',
    () =>
      pngOf(
        {
          width: 9,
          height: 9,
          depth: 1,
          colorType: 3,
          interlaced: true,
          palette: [0, 0, 0, 9, 9, 9],
        },
        (x) => x % 2,
      ),
  ],
])('a mangled %s gives a sound asset, or is refused as bad input', async (name, make) => {
  const whole = await make();
  await fc.assert(
    fc.asyncProperty(damage, async ({ changes, cut }) => {
      const bytes = Buffer.from(whole);
      for (const [at, value] of changes) bytes[at % bytes.length] = value;
      try {
        const { asset } = await load({
          ...(name === 'a.mtl' && { 'a.obj': OBJ }),
          [name]: bytes.subarray(0, bytes.length - cut),
        });
        if (asset.type === 'panorama') {
          const { sun, above, below } = asset;
          const figures = [sun.azimuth, sun.elevation, ...sun.light, ...above, ...below];
          expect(figures.every(Number.isFinite)).toBe(true);
          return;
        }
        const { positions, indices } =
          asset.type === 'model'
            ? modelTerrain(asset, AS_IT_IS)
            : heightmapTerrain(asset, [1, 1, 1]);
        expect(positions.every(Number.isFinite)).toBe(true);
        expect(indices.every((index) => 3 * index < positions.length)).toBe(true);
        if (asset.type === 'model') modelShape(asset, AS_IT_IS, 'parts');
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
      }
    }),
    { numRuns: 400 },
  );
});

test('a mangled level file can be saved and opened again, or is refused as bad input', () => {
  const whole = readFileSync(new URL('levels/samples/version-1.tumble-levels', import.meta.url));
  const open = (bytes) => readLevelSet('a.tumble-levels', bytes);
  const counts = ({ levels }) => levels.map(({ bricks }) => bricks.length);
  fc.assert(
    fc.property(damage, ({ changes, cut }) => {
      const bytes = Buffer.from(whole);
      for (const [at, value] of changes) bytes[at % bytes.length] = value;
      let set;
      try {
        set = open(bytes.subarray(0, bytes.length - cut));
      } catch (error) {
        if (error instanceof InputError) return;
        throw error;
      }
      expect(counts(open(writeLevelFile(set)))).toEqual(counts(set));
    }),
    { numRuns: 400 },
  );
});

test('a mangled lesson file can be saved and opened again, or is refused as bad input', () => {
  const whole = readFileSync(new URL('lesson/samples/version-1.tumble-lesson', import.meta.url));
  fc.assert(
    fc.property(damage, ({ changes, cut }) => {
      const bytes = Buffer.from(whole);
      for (const [at, value] of changes) bytes[at % bytes.length] = value;
      let text;
      try {
        text = writeLessonFile(readLessonFile(bytes.subarray(0, bytes.length - cut), LESSONS));
      } catch (error) {
        if (error instanceof InputError) return;
        throw error;
      }
      expect(writeLessonFile(readLessonFile(Buffer.from(text), LESSONS))).toBe(text);
    }),
    { numRuns: 200 },
  );
});
