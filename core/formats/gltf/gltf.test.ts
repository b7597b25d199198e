import { VertexLayout } from '@gltf-transform/core';
import { EXTMeshGPUInstancing, KHRNodeVisibility } from '@gltf-transform/extensions';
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
      { object: 0, name: 'base', material: 0 },
      { object: 1, name: 'post', material: 1 },
    ],
    materials: [{ maps: { map: { image: 0 } } }, { color: [1, 0, 0, 1] }],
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

test('each instance is an object, and counts towards the limit', async () => {
  const model = await read(instanced(new Float32Array([0, 0, 0, 5, 0, 0])));
  expect(model.parts.map(({ object }) => object)).toEqual([0, 1]);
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

const heightOf = async (document) => modelBounds(await read(document), AS_IT_IS).max[1];
const eachVertex = (row) =>
  Array.from(boxMesh().positions.filter((_, at) => at % 3 === 1)).flatMap(row);

test('each vertex follows all its weighted joints', async () => {
  const { document, scene, node, primitive } = gltfOf(boxMesh());
  const skin = document.createSkin();
  for (const y of [0, 2, 6]) {
    const joint = document.createNode().setTranslation([0, y, 0]);
    scene.addChild(joint);
    skin.addJoint(joint);
  }
  const set = (name, Type, row) =>
    primitive.setAttribute(name, addAccessor(document, 'VEC4', new Type(eachVertex(row))));
  set('JOINTS_0', Uint8Array, () => [0, 1, 0, 0]);
  set('WEIGHTS_0', Float32Array, (y) => (y > 0 ? [0, 0.75, 0, 0] : [1, 0, 0, 0]));
  set('JOINTS_1', Uint8Array, () => [2, 0, 0, 0]);
  set('WEIGHTS_1', Float32Array, (y) => [y > 0 ? 0.25 : 0, 0, 0, 0]);
  node.setSkin(skin);
  expect(volumeOf(await read(document))).toBeNear(1 + 0.75 * 2 + 0.25 * 6, 1e-5);
});

test("morph targets apply by the node's weights, or else the mesh's", async () => {
  const { document, node, primitive } = gltfOf(boxMesh());
  const shifts = addAccessor(document, 'VEC3', new Float32Array(eachVertex(() => [0, 2, 0])));
  primitive.addTarget(document.createPrimitiveTarget().setAttribute('POSITION', shifts));
  expect(await heightOf(document)).toBe(0.5);
  node.getMesh().setWeights([1]);
  expect(await heightOf(document)).toBe(2.5);
  node.setWeights([0.25]);
  expect(await heightOf(document)).toBe(1);
});

test('what is under an invisible node is left out', async () => {
  const { document, scene, node } = gltfOf(boxMesh());
  const invisible = document
    .createExtension(KHRNodeVisibility)
    .createVisibility()
    .setVisible(false);
  const high = document.createNode().setMesh(node.getMesh()).setTranslation([0, 9, 0]);
  scene.addChild(
    document.createNode().setExtension('KHR_node_visibility', invisible).addChild(high),
  );
  expect(await heightOf(document)).toBe(0.5);
});

test('a strip starts again at the largest index', async () => {
  const { document, primitive } = gltfOf(boxMesh());
  const indices = Uint8Array.of(0, 1, 2, 3, 255, 4, 5, 6);
  primitive.setMode(5).setIndices(addAccessor(document, 'SCALAR', indices));
  expect(areaOf(await read(document))).toBe(1.5);
});

test.each([
  ['a later version', { asset: { version: '2.1', minVersion: '2.0' } }, []],
  [
    'an unknown extension',
    { extensionsUsed: ['X_magic'] },
    ['The extension X_magic is passed over.'],
  ],
  [
    'required lights',
    { extensionsUsed: ['KHR_lights_punctual'], extensionsRequired: ['KHR_lights_punctual'] },
    ['Lights are left out (KHR_lights_punctual).'],
  ],
])('a file with %s opens', async (_, fields, warnings) => {
  const { text } = await asText(undefined, 'a.png', (json) => Object.assign(json, fields));
  expect((await load({ 'a.gltf': text, 'a.png': checkerPng() })).asset.warnings).toEqual(warnings);
});

test('the fallback of a KTX2 texture is used, and a missing glow is dark', async () => {
  const { text } = await asText(undefined, 'a.png', (json) => {
    const extensions = { KHR_texture_basisu: { source: json.images.push({ uri: 'a.ktx2' }) - 1 } };
    json.extensionsUsed = Object.keys(extensions);
    json.textures = [{ source: 0, extensions }, { extensions }];
    Object.assign(json.materials[0], { emissiveFactor: [1, 1, 1], emissiveTexture: { index: 1 } });
  });
  const { asset } = await load({ 'a.gltf': text, 'a.png': checkerPng() });
  expect(asset.materials[0]).toMatchObject({ maps: { map: { image: 0 } }, emissive: [0, 0, 0] });
  expect(asset.warnings).toEqual([expect.stringContaining('a.ktx2')]);
});

test.each([
  [4096, 4096, [undefined], []],
  [16_384, 8192, [[4096, 2048]], [expect.stringContaining('is drawn at 4096 × 2048')]],
  [30_000, 30_000, [], [expect.stringContaining('the limit is 16384 × 16384')]],
])('a texture of %i × %i is judged by its header', async (width, height, drawn, warnings) => {
  const png = Buffer.from(checkerPng());
  png.writeUInt32BE(width, 16);
  png.writeUInt32BE(height, 20);
  const { asset } = await load({ 'a.gltf': (await asText()).text, 'a.png': png });
  expect(asset.images.map((image) => image.drawnSize)).toEqual(drawn);
  expect(asset.warnings).toEqual(warnings);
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
  [
    ['a.bin', 'a.png', (json) => (json.extensionsRequired = 0)],
    'extensionsRequired: must be a list',
  ],
  [['a.bin', 'a.png', (json) => json.nodes.unshift(0)], 'nodes[0]: must be an object'],
  [['a.bin', 'a.png', (json) => (json.asset.version = '1.0')], 'only version 2'],
  [
    ['a.bin', 'a.png', (json) => (json.asset = { version: '2.1', minVersion: '2.1' })],
    'needs glTF 2.1',
  ],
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
