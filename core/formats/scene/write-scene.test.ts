import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { folderOf, TOOLS } from '../../../physics-worker/testing/assets';
import { decodeBase64 } from '../files/base64';
import { checkScene, readScene } from './read-scene';
import { embedFiles, sceneToJson, writeScene } from './write-scene';

const HEADER = { format: 'tumble-scene', version: 1 };
const open = (bytes) => readScene(bytes, folderOf({}), TOOLS);

const number = (min, max) => fc.oneof(fc.constant(min), fc.double({ min, max, noNaN: true }));
const vector = fc.array(fc.oneof(fc.constantFrom(0, -0), number(-400, 400)), {
  minLength: 3,
  maxLength: 3,
});
const some = (fields, ...requiredKeys) =>
  fc.record(fields, { requiredKeys, noNullPrototype: true });
const kind = (type, fields) => some({ type: fc.constant(type), ...fields }, 'type');

const body = some(
  {
    shape: fc.oneof(
      kind('box', { size: fc.tuple(number(1, 2), number(1, 2), number(1, 2)) }),
      kind('sphere', { radius: number(0.5, 9) }),
      kind('capsule', { height: number(2, 9) }),
      kind('cylinder', { height: number(1, 9) }),
    ),
    position: vector,
    velocity: vector,
    rotation: fc.tuple(number(0, 1), number(0, 1), number(-1, 1), number(1, 2)),
    friction: number(0.6, 10),
    locks: fc.subarray(['x', 'turnY']),
    continuous: fc.boolean(),
  },
  'shape',
);
const joint = some(
  {
    type: fc.constantFrom('ball', 'hinge', 'fixed', 'slider', 'spring'),
    anchor: vector,
    limits: fc.tuple(number(-3, 0), number(0, 3)),
    length: number(0, 9),
    collide: fc.boolean(),
  },
  'type',
  'anchor',
);
const sceneFile = fc
  .tuple(
    some({
      gravity: vector,
      timestep: number(1 / 60, 1),
      terrain: fc.oneof(fc.constant(null), kind('plane', {}), kind('hills', { seed: fc.nat(2) })),
      rain: some({ seed: fc.nat(2) }),
      description: fc.string({ unit: 'binary' }),
      camera: fc.record({ position: vector, target: vector }),
    }),
    fc.string({ unit: 'binary', minLength: 1 }),
    fc.array(body, { minLength: 1 }),
    fc.array(joint),
  )
  .map(([settings, name, [first, ...others], joints]) => ({
    ...HEADER,
    ...settings,
    bodies: [{ ...first, name }, ...others],
    joints: joints.map((each) => ({ ...each, a: name })),
  }));

test('a scene that is written and read is the same to the bit', async () => {
  await fc.assert(
    fc.asyncProperty(sceneFile, async (file) => {
      const { scene } = checkScene(file);
      expect((await open(writeScene(scene, new Map()))).scene).toEqual(scene);
    }),
    { numRuns: 300 },
  );
});

test('the sample is written and read with its files', async () => {
  const loaded = await open(readFileSync(new URL('samples/version-2.tumble', import.meta.url)));
  expect(await open(writeScene(loaded.scene, loaded.files))).toEqual(loaded);
});

test('the file has the header first, no defaults, a body a line, and its files last', () => {
  const bodies = [
    { shape: { type: 'box', size: [1, 1, 1] }, friction: 0.6 },
    { shape: { type: 'sphere' }, position: [0, 2, 0] },
  ];
  const { scene } = checkScene({ ...HEADER, sleep: true, bodies });
  const files = new Map([
    ['a.bin', Buffer.from('hi')],
    ['b.bin', Buffer.from('!')],
  ]);
  const text = Buffer.from(writeScene(scene, files)).toString();
  expect(text.split('\n')).toEqual([
    '{',
    '  "format": "tumble-scene",',
    '  "version": 2,',
    '  "bodies": [',
    '    { "name": "box-1", "shape": { "type": "box" } },',
    '    { "name": "sphere-2", "shape": { "type": "sphere" }, "position": [0, 2, 0] }',
    '  ],',
    '  "assets": {',
    '    "a.bin": "aGk=",',
    '    "b.bin": "IQ=="',
    '  }',
    '}',
    '',
  ]);
  expect(JSON.parse(text)).toEqual({ ...sceneToJson(scene), assets: embedFiles(files) });
});

test("base64 agrees with Node's", () => {
  fc.assert(
    fc.property(fc.uint8Array({ maxLength: 40 }), (bytes) => {
      const base64 = Buffer.from(bytes).toString('base64');
      expect(embedFiles(new Map([['a', bytes]]))).toEqual({ a: base64 });
      expect(decodeBase64(base64)).toEqual(bytes);
    }),
  );
});

test('a scene that could not be opened again is not written', () => {
  const files = new Map([['a.bin', new Uint8Array(400 * 2 ** 20)]]);
  expect(() => writeScene(checkScene(HEADER).scene, files)).toThrow('limit of 500 MB');
});
