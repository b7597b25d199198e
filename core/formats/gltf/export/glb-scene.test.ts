import { Buffer } from 'node:buffer';
import { crc32, deflateSync } from 'node:zlib';
import { getBounds } from '@gltf-transform/core';
import { expect, test } from 'vitest';
import { flatMesh } from '../../../../physics-worker/testing/worlds';
import { body, exportFrames } from '../../motion/testing/frames';
import { readValid } from '../../motion/testing/read-glb';

function onePixelPng() {
  const word = (value) => Buffer.from(Uint32Array.of(value).buffer).reverse();
  const chunk = (type, data) => {
    const named = Buffer.concat([Buffer.from(type), data]);
    return Buffer.concat([word(data.length), named, word(crc32(named))]);
  };
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    chunk('IHDR', Buffer.concat([word(1), word(1), Buffer.of(8, 2, 0, 0, 0)])),
    chunk('IDAT', deflateSync(Buffer.of(0, 200, 100, 50))),
    chunk('IEND', Buffer.of()),
  ]);
}

const PNG = { mimeType: 'image/png', bytes: new Uint8Array(onePixelPng()) };
const TRIANGLE = {
  object: 0,
  name: 'triangle',
  positions: Float32Array.of(0, 0, 0, 1, 0, 0, 0, 2, 3),
  indices: Uint32Array.of(0, 1, 2),
};
const TEXTURED = { ...TRIANGLE, material: 0, uvs: Float32Array.of(0, 0, 1, 0, 0, 1) };
const WOOD = {
  name: 'wood',
  color: [1, 0.5, 0.25, 1],
  emissive: [0, 0, 0],
  metalness: 0.25,
  roughness: 0.5,
  alpha: 'mask',
  maps: { map: { image: 0, uvSet: 0, wrap: ['repeat', 'repeat'] } },
};

const modelOf = (parts, image = PNG) => ({
  type: 'model',
  parts,
  materials: [WOOD],
  images: [image],
  warnings: [],
});
const modelBody = (key, placement) =>
  body(key, {
    shape: { type: 'model', file: 'm', collider: 'hull', scale: 1, up: 'y', ...placement },
  });
const holding = (model) => ({ assets: new Map([['m', model]]) });

async function still(bodies, setting = {}, state = {}) {
  return readValid(await exportFrames('glb', [bodies.map((each) => [each, state])], setting));
}
const primitiveOf = (node) => node.getMesh().listPrimitives()[0];

test.each([
  [{ type: 'box', size: [1, 2, 3] }, [0.5, 1, 1.5]],
  [{ type: 'sphere', radius: 2 }, [2, 2, 2]],
  [{ type: 'capsule', radius: 0.5, height: 3 }, [0.5, 1.5, 0.5]],
  [{ type: 'cylinder', radius: 2, height: 1 }, [2, 0.5, 2]],
])('%j has its size', async (shape, corner) => {
  const { node } = await still([body(0, { shape })]);
  expect(getBounds(node('body0')).max).toBeNear(corner, 1e-6);
});

test('bodies share meshes and vertices, and are green in linear light by default', async () => {
  const { node } = await still([body(0), body(1), body(2, { color: '#ff0000' })]);
  const [green, red] = [primitiveOf(node('body0')), primitiveOf(node('body2'))];
  expect(node('body1').getMesh()).toBe(node('body0').getMesh());
  expect(red.getAttribute('POSITION')).toBe(green.getAttribute('POSITION'));
  expect(green.getMaterial().getBaseColorFactor()).toBeNear([0.028, 0.521, 0.105, 1], 1e-3);
  expect(red.getMaterial().getBaseColorFactor()).toBeNear([1, 0, 0, 1], 1e-6);
});

test('names are made unique without taking one that a body has', async () => {
  const bodies = ['a', 'a', 'a_2', 'terrain', 'é'].map((name, key) => body(key, { name }));
  const { names } = await still(bodies, { terrain: { type: 'plane' } });
  expect(names).toEqual(['a', 'a_3', 'a_2', 'terrain', 'é', 'terrain_2']);
});

test('model bodies and terrain are placed, and share one material and texture', async () => {
  const model = modelOf([TEXTURED]);
  const { root, node } = await still(
    [modelBody(0, { scale: 2, up: 'z' }), modelBody(1)],
    { ...holding(model), terrain: { type: 'model', model, placement: { scale: 10, up: 'y' } } },
    { position: [10, 0, 0] },
  );
  expect(node('body0').getScale()).toEqual([1, 1, 1]);
  expect(node('body0').getRotation()).toEqual([0, 0, 0, 1]);
  const { min, max } = getBounds(node('body0'));
  expect([...min, ...max]).toBeNear([10, 0, -4, 12, 6, 0], 1e-5);
  expect(getBounds(node('terrain')).max).toBeNear([10, 20, 30], 1e-5);
  expect(node('body0_model').getMesh()).toBe(node('body1').getMesh());
  expect([root.listMaterials().length, root.listTextures().length]).toEqual([1, 1]);
  const material = primitiveOf(node('body1')).getMaterial();
  expect(material.getBaseColorFactor()).toEqual(WOOD.color);
  expect(material.getAlphaMode()).toBe('MASK');
  expect([...material.getBaseColorTexture().getImage()]).toEqual([...PNG.bytes]);
});

test('a WebP texture declares its extension', async () => {
  // The headers of a lossless image of one pixel.
  const bytes = Buffer.from('RIFF\x1a\0\0\0WEBPVP8L\x0e\0\0\0\x2f'.padEnd(34, '\0'), 'latin1');
  const model = modelOf([TEXTURED], { mimeType: 'image/webp', bytes });
  const { root } = await still([modelBody(0)], holding(model));
  expect(root.listExtensionsRequired().map((e) => e.extensionName)).toEqual(['EXT_texture_webp']);
});

test('what glTF forbids in a model is mended', async () => {
  const model = modelOf([
    { ...TRIANGLE, material: 0 },
    { ...TRIANGLE, normals: Float32Array.of(0, 0, 0, 0, 0, 5, NaN, 0, 0) },
    { ...TRIANGLE, colors: new Float32Array(9).fill(2) },
    { ...TRIANGLE, indices: new Uint32Array() },
  ]);
  const { node } = await still([modelBody(0)], holding(model));
  const materials = node('body0')
    .getMesh()
    .listPrimitives()
    .map((p) => p.getMaterial().getName());
  expect(materials).toEqual(['wood', '#2fbf5b', '#ffffff']);
});

test('a missing model is named', async () => {
  await expect(still([modelBody(0)])).rejects.toThrow('body0: the model m is not loaded');
});

test('terrain of more than 65,535 vertices keeps its triangles and colours', async () => {
  const mesh = flatMesh(256);
  const colors = mesh.positions.map(() => 0.25);
  const { node } = await still([], { terrain: { type: 'mesh', mesh, colors } });
  const primitive = primitiveOf(node('terrain'));
  expect(
    primitive
      .getIndices()
      .getArray()
      .every((index, i) => index === mesh.indices[i]),
  ).toBe(true);
  expect(primitive.getAttribute('COLOR_0').getElement(7, [])).toEqual([0.25, 0.25, 0.25]);
});

test('a plane reaches past the bodies', async () => {
  const { node } = await still(
    [body(0)],
    { terrain: { type: 'plane' } },
    { position: [3, 99, -40] },
  );
  expect(getBounds(node('terrain')).max).toBeNear([50, 0, 50], 1e-5);
});
