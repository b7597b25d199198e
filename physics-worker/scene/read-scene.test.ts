import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { InputError } from './input-error';
import { readScene } from './read-scene';

const SAMPLE = readFileSync(new URL('samples/version-1.tumble', import.meta.url));
const HEADER = { format: 'tumble-scene', version: 1 };
const BOX = { shape: { type: 'box' } };

const fromText = (text) => readScene(Buffer.from(text), () => Buffer.from('v 0 0 0\nf 1 2 3'));
const read = (fields) => fromText(JSON.stringify({ ...HEADER, ...fields }));

test('the sample of version 1 opens whole', () => {
  const file = JSON.parse(SAMPLE.toString().replace(/^\/\/.*/, ''));
  expect(readScene(SAMPLE)).toMatchObject({
    gravity: file.gravity,
    timestep: 0.01,
    sleep: false,
    terrain: file.terrain,
    bodies: [{ ...file.bodies[0], color: 0xff8000 }, file.bodies[1]],
    joints: [{ ...file.joints[0], a: 0, b: 1 }],
    rain: file.rain,
  });
});

test('what is left out has its default', () => {
  expect(read({})).toEqual({
    gravity: [0, -9.81, 0],
    timestep: 1 / 60,
    sleep: true,
    bodies: [],
    joints: [],
  });
  const scene = read({ terrain: { type: 'plane' }, bodies: [BOX, { ...BOX, name: 'box-1' }] });
  expect(scene.terrain).toEqual({ type: 'plane', friction: 0.6, restitution: 1 });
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

test('a rounded rotation is made exact', () => {
  const [{ rotation }] = read({ bodies: [{ ...BOX, rotation: [0, 0.7, 0, 0.7] }] }).bodies;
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
])('a scene with comments, trailing commas and CRLF reads as %s', (_, bytes) => {
  expect(readScene(bytes).bodies[0].name).toBe('café');
});

const ball = (fields) => ({
  bodies: [{ ...BOX, name: 'x' }],
  joints: [{ type: 'ball', anchor: [0, 0, 0], ...fields }],
});
test.each([
  [{ format: 'gltf' }, 'format: must be "tumble-scene", not "gltf"'],
  [{ version: undefined }, 'version: is missing; it must be a number'],
  [{ version: 2, wind: 3 }, 'version: this scene is version 2, from a newer Tumble'],
  [{ gravity: [0, -9.81] }, 'gravity: must be a list of 3 numbers'],
  [{ gravity: -9.81 }, 'gravity: must be a list, not -9.81'],
  [{ timestep: 0 }, 'timestep: must be at least 0.00001, not 0'],
  [{ gravty: [0, 0, 0] }, 'unknown field "gravty"; did you mean "gravity"?'],
  [{ bodies: [{}] }, 'bodies[0].shape: is missing'],
  [{ bodies: [{ shap: BOX.shape }] }, 'bodies[0]: unknown field "shap"; did you mean "shape"?'],
  [{ bodies: [{ ...BOX, weight: 3 }] }, 'unknown field "weight"; the fields here are name, motion'],
  [
    { bodies: [BOX, { shape: { type: 'cone' } }] },
    'bodies[1].shape.type: must be "box" or "sphere", not "cone"',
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
  [ball({ a: 'y' }), 'joints[0].a: no body is named "y"'],
  [ball({ a: 'x', b: 'x' }), 'joints[0].b: a body cannot be joined to itself'],
  [
    { terrain: { type: 'mesh', file: 'a.fbx' } },
    'terrain.file: a.fbx: terrain must be a Wavefront OBJ',
  ],
  [
    { terrain: { type: 'mesh', file: 'A.OBJ' } },
    'terrain.file: A.OBJ: line 2: the face uses vertex 2, but there are 1',
  ],
])('%j is refused with its field and reason', (fields, message) => {
  expect(() => read(fields)).toThrow(InputError);
  expect(() => read(fields)).toThrow(message);
});

test.each([
  ['', 'the file is empty'],
  [
    '{\n  "format": "tumble-scene"\n  "version": 1 }',
    'line 3, column 3: not valid JSON (comma expected)',
  ],
  ['[]', 'must be an object, not []'],
  ['['.repeat(1e6), 'nested too deeply'],
  [
    '{"format": "tumble-scene", "version": 1, "timestep": 1e999}',
    'timestep: must be a number, not Infinity',
  ],
])('broken JSON is refused (%#)', (text, message) => {
  expect(() => fromText(text)).toThrow(message);
});

test('a mangled scene is either read or refused as bad input', () => {
  const place = fc.nat(SAMPLE.length);
  fc.assert(
    fc.property(place, fc.nat(12), fc.oneof(fc.json(), fc.string()), (at, cut, pasted) => {
      const text = SAMPLE.toString();
      try {
        expect(fromText(text.slice(0, at) + pasted + text.slice(at + cut))).toHaveProperty(
          'bodies',
        );
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
    }),
    { numRuns: 1500 },
  );
});
