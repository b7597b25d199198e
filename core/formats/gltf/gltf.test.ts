import { VertexLayout } from '@gltf-transform/core';
import { EXTMeshGPUInstancing, KHRTextureTransform } from '@gltf-transform/extensions';
import { expect, test } from 'vitest';
import { modelBounds } from '../../document/bounds';
import {
  areaOf,
  AS_IT_IS,
  assetFrom,
  load,
  normalOf,
  trianglesOf,
  volumeOf,
} from '../../../physics-worker/testing/assets';
import {
  addAccessor,
  boxMesh,
  checkerPng,
  dracoGlb,
  glbOf,
  gltfOf,
  gltfWriter,
  meshoptGlb,
  TWO_PART_BOUNDS,
  twoPartDocument,
  twoPartGlb,
} from '../../../physics-worker/testing/models';

const read = async (document) => assetFrom('a.GLB', await glbOf(document));

/** The two-part model as text, with its side files at these addresses. */
async function asText(bufferUri, imageUri = 'a.png', change = () => {}) {
  const { json, resources } = await gltfWriter().writeJSON(twoPartDocument());
  const bin = Buffer.from(resources[json.buffers[0].uri]);
  json.buffers[0].uri =
    bufferUri ?? `data:application/octet-stream;base64,${bin.toString('base64')}`;
  json.images[0].uri = imageUri;
  change(json);
  return { text: JSON.stringify(json), bin };
}

test.each([
  ['interleaved', twoPartGlb],
  [
    'separate',
    () => gltfWriter().setVertexLayout(VertexLayout.SEPARATE).writeBinary(twoPartDocument()),
  ],
  ['Draco', dracoGlb],
  ['quantized meshopt', meshoptGlb],
  [
    'sparse',
    () => {
      const document = twoPartDocument();
      for (const accessor of document.getRoot().listAccessors())
        accessor.setSparse(accessor.getType() === 'VEC3');
      return glbOf(document);
    },
  ],
  [
    'UTF-16 data URI',
    async () => {
      const { text } = await asText(
        undefined,
        `data:image/png;base64,${checkerPng().toString('base64')}`,
      );
      return Buffer.from(`\uFEFF${text}`, 'utf16le');
    },
  ],
])('the %s copy has the same bounds, volume and looks', async (_, make) => {
  const model = await assetFrom('a.glb', await make());
  const { min, max } = modelBounds(model, AS_IT_IS);
  expect([...min, ...max]).toBeNear([...TWO_PART_BOUNDS.min, ...TWO_PART_BOUNDS.max], 1e-3);
  expect(volumeOf(model)).toBeNear(2.25, 1e-2);
  expect(model).toMatchObject({
    parts: [
      { piece: 0, name: 'base', material: 0 },
      { piece: 1, name: 'post', material: 1 },
    ],
    materials: [{ colorImage: 0 }, { color: [1, 0, 0, 1] }],
    warnings: [],
  });
  expect(model.parts[0].uvs).toHaveLength(16);
  expect(model.images[0].bytes).toEqual(new Uint8Array(checkerPng()));
});

test('a mirror among nested nodes leaves faces and normals pointing out', async () => {
  const cube = boxMesh();
  const { document, scene, node, primitive } = gltfOf(cube);
  primitive.setAttribute(
    'NORMAL',
    addAccessor(
      document,
      'VEC3',
      cube.positions.map((n) => n / Math.sqrt(0.75)),
    ),
  );
  scene.addChild(
    document
      .createNode()
      .setScale([-2, 1, 1])
      .addChild(node.setTranslation([3, 0, 0])),
  );
  const model = await read(document);
  expect(volumeOf(model)).toBeNear(2, 1e-5);
  expect(model.parts[0].positions.subarray(0, 3)).toBeNear([-5, -0.5, -0.5], 1e-6);
  expect(model.parts[0].normals.subarray(0, 3)).toBeNear([1 / 3, -2 / 3, -2 / 3], 1e-6);
});

test.each([
  ['list', 4, [0, 0, 1, 0, 0, 1, 1, 0, 1, 1, 0, 1]],
  ['strip', 5, [0, 0, 1, 0, 0, 1, 1, 1]],
  ['fan', 6, [0, 0, 1, 0, 1, 1, 0, 1]],
])('a %s without indices is wound one way', async (_, mode, flat) => {
  const positions = new Float32Array(flat.flatMap((n, i) => (i % 2 ? [n, 0] : [n])));
  const { document, primitive } = gltfOf({ positions });
  primitive.setMode(mode);
  const model = await read(document);
  expect(areaOf(model)).toBe(1);
  expect(trianglesOf(model.parts[0]).map((triangle) => normalOf(triangle)[2])).toEqual([1, 1]);
});

function instanced(translations) {
  const { document, node } = gltfOf(boxMesh());
  const copies = document.createExtension(EXTMeshGPUInstancing).createInstancedMesh();
  copies.setAttribute('TRANSLATION', addAccessor(document, 'VEC3', translations));
  node.setExtension('EXT_mesh_gpu_instancing', copies).setScale([2, 2, 2]);
  return document;
}

test('each instance is a piece, and counts towards the limit', async () => {
  const model = await read(instanced(new Float32Array([0, 0, 0, 5, 0, 0])));
  expect(model.parts.map(({ piece }) => piece)).toEqual([0, 1]);
  expect(modelBounds(model, AS_IT_IS)).toEqual({ min: [-1, -1, -1], max: [11, 1, 1] });
  await expect(read(instanced(new Float32Array(3 * 340_000)))).rejects.toThrow(
    '4 million triangles',
  );
});

test('a skinned mesh stands where its joints put it', async () => {
  const { document, scene, node } = gltfOf(boxMesh());
  const joint = document.createNode().setTranslation([0, 3, 0]);
  scene.addChild(joint);
  node.setScale([100, 100, 100]).setSkin(document.createSkin().addJoint(joint));
  expect(modelBounds(await read(document), AS_IT_IS).max).toEqual([0.5, 3.5, 0.5]);
});

test("a texture's transform goes into the uvs", async () => {
  const document = twoPartDocument();
  const transform = document
    .createExtension(KHRTextureTransform)
    .createTransform()
    .setOffset([3, 4]);
  document
    .getRoot()
    .listMaterials()[0]
    .getBaseColorTextureInfo()
    .setExtension('KHR_texture_transform', transform.setScale([2, 4]));
  expect((await read(document)).parts[0].uvs.subarray(0, 4)).toBeNear([3, 4, 4, 6], 1e-6);
});

test('side files may be percent-encoded, and a missing texture is a warning', async () => {
  const { text, bin } = await asText('caf%C3%A9%20data.BIN');
  const { asset, kept } = await load({ 'art/a.gltf': text, 'art/café data.BIN': bin });
  expect(kept).toEqual(['art/a.gltf', 'art/café data.BIN']);
  expect(asset.warnings).toEqual(['A texture is left out: a.png: there is no such file']);
});

test.each([
  [['gone.bin'], 'a.gltf: gone.bin: there is no such file'],
  [['short.bin'], 'short.bin is cut off'],
  [['keys.txt'], 'keys.txt: its name must end in .bin'],
  [['https://example.invalid/a.bin'], '"https://example.invalid/a.bin" is a URL'],
  [['a.bin', 'file:///a.png'], '"file:///a.png" is a URL'],
  [['a.bin', '%5C%5Cserver%5Ca.png'], 'network path'],
  [
    ['a.bin', 'a.png', (json) => (json.accessors[0].count = 99)],
    'accessors[0]: it runs past the end',
  ],
  [['a.bin', 'a.png', (json) => (json.extensionsRequired = ['X_magic'])], 'extension X_magic'],
  [['a.bin', 'a.png', (json) => (json.asset.version = '1.0')], 'only version 2'],
])('%j is refused', async (args, message) => {
  const { text, bin } = await asText(...args);
  const files = { 'a.gltf': text, 'a.bin': bin, 'keys.txt': bin, 'short.bin': bin.subarray(0, 99) };
  await expect(load(files)).rejects.toThrow(message);
});

test('NaN, a wrong index and a cut-off file are refused', async () => {
  const [withNaN, withIndex] = [boxMesh(), boxMesh()];
  withNaN.positions[4] = NaN;
  withIndex.indices[4] = 8;
  await expect(read(gltfOf(withNaN).document)).rejects.toThrow('NaN');
  await expect(read(gltfOf(withIndex).document)).rejects.toThrow('vertex 8, but there are 8');
  await expect(assetFrom('a.glb', (await twoPartGlb()).subarray(0, -9))).rejects.toThrow('cut off');
});
