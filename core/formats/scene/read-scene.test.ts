import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import {
  bodySchema,
  jointSchema,
  rainSchema,
  SCENE_VERSION,
  sceneFile,
} from '../../document/schema';
import { folderOf, TOOLS } from '../../../physics-worker/testing/assets';
import { boxMesh, heightmapPng, objText } from '../../../physics-worker/testing/models';
import { InputError } from '../../document/input-error';
import { filesNamedBy, readScene } from './read-scene';

const sample = (version) =>
  readFileSync(new URL(`samples/version-${version}.tumble`, import.meta.url));
const sampleJson = (version) =>
  JSON.parse(
    sample(version)
      .toString()
      .replace(/^\/\/.*/, ''),
  );
const SAMPLE = sample(2);
const HEADER = { format: 'tumble-scene', version: 1 };
const BOX = { shape: { type: 'box' } };

const FOLDER = folderOf({
  'A.OBJ': 'v 0 0 0\nf 1 2 3',
  'sheet.obj': 'v 0 0 0\nv 1 0 0\nv 0 1 1\nf 1 2 3',
  'art/cube.obj': objText(boxMesh()),
  'bowl.png': heightmapPng(5),
});
const model = (file) => ({ shape: { type: 'model', file } });
const open = (text) => readScene(Buffer.from(text), FOLDER, TOOLS);
const fromText = async (text) => (await open(text)).scene;
const read = (fields) => fromText(JSON.stringify({ ...HEADER, ...fields }));

test('the newest sample has every field', () => {
  const file = sampleJson(SCENE_VERSION);
  const fieldsOf = (...objects) => new Set(objects.flatMap(Object.keys));
  expect(fieldsOf(file)).toEqual(fieldsOf(sceneFile.shape));
  expect(fieldsOf(...file.bodies)).toEqual(fieldsOf(bodySchema.shape));
  expect(fieldsOf(...file.joints)).toEqual(fieldsOf(jointSchema.shape));
  expect(fieldsOf(file.rain)).toEqual(fieldsOf(rainSchema.shape));
});

test.each([1, 2])('the sample of version %i opens whole', async (version) => {
  const file = sampleJson(version);
  const { scene, assets } = await open(sample(version));
  expect(scene.accuracy).toBe(file.accuracy ?? 'auto');
  expect({ ...HEADER, version, ...scene, assets: file.assets }).toMatchObject(file);
  expect(assets.get('wedge.obj').parts[0].indices).toHaveLength(12);
});

test('assets go by the names in the scene, files by their paths, and embedded ones come first', async () => {
  const { scene, assets, files, needs } = await open(
    JSON.stringify({
      ...HEADER,
      terrain: { type: 'heightmap', file: './bowl.png', size: [9, 1, 9] },
      bodies: [model('art\\cube.obj'), model('art/cube.obj'), model('art/cube.obj')],
      assets: { 'bowl.png': heightmapPng(7).toString('base64'), 'unused.obj': '' },
    }),
  );
  expect(filesNamedBy(scene)).toEqual(['./bowl.png', 'art\\cube.obj', 'art/cube.obj']);
  expect([...assets.keys()]).toEqual(filesNamedBy(scene));
  expect([...files.keys()]).toEqual(['bowl.png', 'art/cube.obj']);
  expect(needs.get('art\\cube.obj')).toEqual(['art/cube.obj']);
  expect(assets.get('./bowl.png').columns).toBe(7);
});

test('what is left out has its default', async () => {
  expect(await read({})).toEqual({
    gravity: [0, -9.81, 0],
    timestep: 1 / 60,
    accuracy: 'auto',
    sleep: true,
    bodies: [],
    joints: [],
  });
  const scene = await read({
    terrain: { type: 'plane' },
    bodies: [BOX, { ...BOX, name: 'box-1' }],
  });
  expect(scene.terrain).toEqual({
    type: 'plane',
    friction: 0.6,
    rollingFriction: 0,
    spinningFriction: 0,
    restitution: 1,
  });
  expect(scene.bodies[0]).toMatchObject({
    name: 'box-1_',
    motion: 'dynamic',
    shape: { size: [1, 1, 1] },
    position: [0, 0, 0],
    rotation: [0, 0, 0, 1],
    velocity: [0, 0, 0],
    density: 1000,
    friction: 0.6,
    restitution: 0,
  });
});

test('a rounded rotation is made exact', async () => {
  const [{ rotation }] = (await read({ bodies: [{ ...BOX, rotation: [0, 0.7, 0, 0.7] }] })).bodies;
  expect(rotation).toBeNear([0, Math.SQRT1_2, 0, Math.SQRT1_2], 1e-12);
});

const TEXT =
  '{ /* mine */\r\n"format": "tumble-scene", "version": 1,\r\n"bodies": [{"name": "café", "shape": {"type": "box"},},],}';
test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a mark', Buffer.from(`\uFEFF${TEXT}`)],
  ['UTF-16 LE', Buffer.from(`\uFEFF${TEXT}`, 'utf16le')],
  ['UTF-16 BE', Buffer.from(`\uFEFF${TEXT}`, 'utf16le').swap16()],
  ['UTF-16 without a mark', Buffer.from(TEXT, 'utf16le')],
  ['Windows-1252', Buffer.from(TEXT, 'latin1')],
])('a scene with comments, trailing commas and CRLF reads as %s', async (_, bytes) => {
  expect((await fromText(bytes)).bodies[0].name).toBe('café');
});

const ball = (fields) => ({
  bodies: [{ ...BOX, name: 'x' }],
  joints: [{ type: 'ball', anchor: [0, 0, 0], ...fields }],
});
test.each([
  [{ format: 'gltf' }, 'format: must be "tumble-scene", not "gltf"'],
  [{ version: undefined }, 'version: is missing; it must be a number'],
  [{ version: 3, wind: 3 }, 'version: this scene is version 3, from a newer Tumble'],
  [{ accuracy: 'high' }, 'accuracy: must be "auto", "realtime" or "fine", not "high"'],
  [{ substeps: 0 }, 'substeps: must be at least 1, not 0'],
  [{ substeps: 1.5 }, 'substeps: must be a whole number, not 1.5'],
  [{ bodies: [{ ...BOX, rollingFriction: 2 }] }, 'bodies[0].rollingFriction: must be at most 1'],
  [{ gravity: [0, -9.81] }, 'gravity: must be a list of 3 numbers'],
  [{ gravity: -9.81 }, 'gravity: must be a list, not -9.81'],
  [{ timestep: 0 }, 'timestep: must be at least 0.00001, not 0'],
  [{ gravty: [0, 0, 0] }, 'unknown field "gravty"; did you mean "gravity"?'],
  [{ bodies: [{}] }, 'bodies[0].shape: is missing'],
  [{ bodies: [{ shap: BOX.shape }] }, 'bodies[0]: unknown field "shap"; did you mean "shape"?'],
  [
    { bodies: [{ ...BOX, weight: 3 }] },
    'unknown field "weight"; the fields here are id, name, parent, source',
  ],
  [
    { bodies: [BOX, { shape: { type: 'cone' } }] },
    'bodies[1].shape.type: must be "box", "sphere", "capsule", "cylinder", "model" or "empty", not "cone"',
  ],
  [
    { bodies: [{ shape: { type: 'sphere', radius: -1 } }] },
    'bodies[0].shape.radius: must be at least 0.001, not -1',
  ],
  [
    { bodies: [{ ...BOX, position: [0, '5', 0] }] },
    'bodies[0].position[1]: must be a number, not "5"',
  ],
  [{ bodies: [{ ...BOX, rotation: [0, 0, 0, 0] }] }, 'bodies[0].rotation: must not be all zeros'],
  [{ bodies: [{ ...BOX, restitution: 1.5 }] }, 'bodies[0].restitution: must be at most 1, not 1.5'],
  [
    {
      bodies: [
        { ...BOX, name: 'x' },
        { ...BOX, name: 'x' },
      ],
    },
    'bodies[1].name: another body is named "x"',
  ],
  [
    ball({ a: 'x', type: 'hinge', limits: [-90, 90] }),
    "joints[0].limits: a hinge's are in radians",
  ],
  [{ bodies: [BOX, model('sheet.obj')] }, 'bodies[1].shape.file: sheet.obj: it is flat'],
  [{ bodies: [model('bowl.png')] }, 'bodies[0].shape.file: bowl.png: it is a height map'],
  [{ bodies: [model('gone.glb')] }, 'bodies[0].shape.file: gone.glb: there is no such file'],
  [{ bodies: [model('//server/a.glb')] }, '"//server/a.glb" is a URL or a network path'],
  [
    { bodies: [model('a.stl')], assets: { 'a.stl': 'ab!d' } },
    'a.stl: its base64 has a wrong character',
  ],
  [
    { terrain: { type: 'heightmap', file: 'sheet.obj', size: [1, 1, 1] } },
    'terrain.file: sheet.obj: it is a model',
  ],
  [ball({ a: 'y' }), 'joints[0].a: no body is named "y"'],
  [ball({ a: 'x', b: 'x' }), 'joints[0].b: a body cannot be joined to itself'],
  [{ terrain: { type: 'mesh', file: 'a.fbx' } }, 'terrain.file: a.fbx: it must be a model (.glb'],
  [
    { terrain: { type: 'mesh', file: 'A.OBJ' } },
    'terrain.file: A.OBJ: line 2: the face uses vertex 2, but there are 1',
  ],
])('%j is refused with its field and reason', async (fields, message) => {
  await expect(read(fields)).rejects.toThrow(InputError);
  await expect(read(fields)).rejects.toThrow(message);
});

test.each([
  ['', 'the file is empty'],
  [
    '{\n  "format": "tumble-scene"\n  "version": 1 }',
    'line 3, column 3: not valid JSON (comma expected)',
  ],
  ['['.repeat(1e5) + ']'.repeat(1e5), 'must be an object'],
  ['[]', 'must be an object, not []'],
  ['['.repeat(1e6), 'nested too deeply'],
  [
    '{"format": "tumble-scene", "version": 1, "timestep": 1e999}',
    'timestep: must be a number, not Infinity',
  ],
])('broken JSON is refused (%#)', async (text, message) => {
  await expect(fromText(text)).rejects.toThrow(message);
});

test('a mangled scene is either read or refused as bad input', async () => {
  const place = fc.nat(SAMPLE.length);
  await fc.assert(
    fc.asyncProperty(
      place,
      fc.nat(12),
      fc.oneof(fc.json(), fc.string()),
      async (at, cut, pasted) => {
        const text = SAMPLE.toString();
        try {
          expect(await fromText(text.slice(0, at) + pasted + text.slice(at + cut))).toHaveProperty(
            'bodies',
          );
        } catch (error) {
          expect(error).toBeInstanceOf(InputError);
        }
      },
    ),
    { numRuns: 1500 },
  );
});
