// Makes model files and height maps for tests. It does not import Vitest, so journeys can use it.
import { Document, NodeIO } from '@gltf-transform/core';
import {
  ALL_EXTENSIONS,
  EXTMeshoptCompression,
  KHRDracoMeshCompression,
  KHRMeshQuantization,
} from '@gltf-transform/extensions';
import draco from 'draco3dgltf';
import { MeshoptEncoder } from 'meshoptimizer';
import { crc32, deflateSync } from 'node:zlib';

/** Wound anticlockwise from outside. */
export function boxMesh(min = [-0.5, -0.5, -0.5], max = [0.5, 0.5, 0.5]) {
  const corner = (bits) => min.map((low, axis) => (bits & (1 << axis) ? max[axis] : low));
  const sides = [
    [0, 4, 6, 2],
    [1, 3, 7, 5],
    [0, 1, 5, 4],
    [2, 6, 7, 3],
    [0, 2, 3, 1],
    [4, 5, 7, 6],
  ];
  return {
    positions: new Float32Array([0, 1, 2, 3, 4, 5, 6, 7].flatMap(corner)),
    indices: new Uint32Array(sides.flatMap(([a, b, c, d]) => [a, b, c, a, c, d])),
  };
}

/** A model as the readers give it, with an object for each mesh. */
export function modelOf(...meshes) {
  const parts = meshes.map((mesh, object) => ({ object, name: '', ...mesh }));
  return { type: 'model', parts, materials: [], images: [], warnings: [] };
}

function inThrees(numbers) {
  return Array.from({ length: numbers.length / 3 }, (_, i) => [
    ...numbers.subarray(3 * i, 3 * i + 3),
  ]);
}

export function objText({ positions, indices }) {
  const vertices = inThrees(positions).map((point) => `v ${point.join(' ')}\n`);
  const faces = inThrees(indices).map((face) => `f ${face.map((i) => i + 1).join(' ')}\n`);
  return vertices.join('') + faces.join('');
}

export function stlText({ positions, indices }) {
  const points = inThrees(positions);
  const facet = (face) =>
    `facet normal 0 0 0\n outer loop\n${face.map((i) => `  vertex ${points[i].join(' ')}\n`).join('')} endloop\nendfacet\n`;
  return `solid part\n${inThrees(indices).map(facet).join('')}endsolid part\n`;
}

export function stlBinary({ positions, indices }, header = '') {
  const bytes = Buffer.alloc(84 + (50 * indices.length) / 3);
  bytes.write(header.padEnd(80));
  bytes.writeUInt32LE(indices.length / 3, 80);
  indices.forEach((vertex, i) => {
    const at = 96 + 50 * Math.floor(i / 3) + 12 * (i % 3);
    for (let k = 0; k < 3; k++) bytes.writeFloatLE(positions[3 * vertex + k], at + 4 * k);
  });
  return bytes;
}

const CHANNELS = { 0: 1, 2: 3, 3: 1, 4: 2, 6: 4 };
const ADAM7 = ['0088', '4088', '0448', '2044', '0224', '1022', '0112'];

/** Any kind of PNG. `sample(x, y, channel)` gives whole numbers of `depth` bits. */
export function pngOf(
  { width, height, depth = 8, colorType = 0, interlaced = false, palette },
  sample,
) {
  const channels = CHANNELS[colorType];
  const rows = [];
  for (const pass of interlaced ? ADAM7 : ['0011']) {
    const [left, top, stepX, stepY] = [...pass].map(Number);
    const samples = channels * Math.ceil((width - left) / stepX);
    for (let y = top; y < height && samples > 0; y += stepY) {
      const row = Buffer.alloc(1 + Math.ceil((samples * depth) / 8));
      for (let i = 0; i < samples; i++) {
        const value = sample(left + Math.floor(i / channels) * stepX, y, i % channels);
        if (depth === 16) row.writeUInt16BE(value, 1 + 2 * i);
        else row[1 + ((i * depth) >> 3)] |= value << (8 - depth - ((i * depth) & 7));
      }
      rows.push(row);
    }
  }
  const word = (n) => Buffer.from([n >>> 24, n >>> 16, n >>> 8, n]);
  const chunk = (type, ...content) => {
    const body = Buffer.concat([Buffer.from(type), ...content]);
    return Buffer.concat([word(body.length - 4), body, word(crc32(body))]);
  };
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    chunk(
      'IHDR',
      word(width),
      word(height),
      Buffer.from([depth, colorType, 0, 0, Number(interlaced)]),
    ),
    ...(palette ? [chunk('PLTE', Buffer.from(palette))] : []),
    chunk('IDAT', deflateSync(Buffer.concat(rows))),
    chunk('IEND'),
  ]);
}

/** A 16-bit bowl: black in the middle and white in the corners. */
export function heightmapPng(width = 65, height = width) {
  const fromMiddle = (at, size) => (2 * at) / (size - 1) - 1;
  return pngOf({ width, height, depth: 16 }, (x, y) =>
    Math.round((65_535 * (fromMiddle(x, width) ** 2 + fromMiddle(y, height) ** 2)) / 2),
  );
}

/** Orange and blue squares. */
export function checkerPng() {
  const colors = [
    [255, 128, 0],
    [0, 64, 255],
  ];
  return pngOf(
    { width: 8, height: 8, colorType: 2 },
    (x, y, channel) => colors[((x >> 1) + (y >> 1)) % 2][channel],
  );
}

export function addAccessor(document, type, array) {
  const buffer = document.getRoot().listBuffers()[0] ?? document.createBuffer();
  return document.createAccessor().setType(type).setArray(array).setBuffer(buffer);
}

/** A glTF document with one mesh in one node, and those for a test to change. */
export function gltfOf({ positions, indices }, document = new Document()) {
  const primitive = document
    .createPrimitive()
    .setAttribute('POSITION', addAccessor(document, 'VEC3', positions));
  if (indices) primitive.setIndices(addAccessor(document, 'SCALAR', indices));
  const node = document.createNode().setMesh(document.createMesh().addPrimitive(primitive));
  const scene = document.getRoot().listScenes()[0] ?? document.createScene();
  scene.addChild(node);
  return { document, scene, node, primitive };
}

export const TWO_PART_BOUNDS = { min: [-1, 0, -0.5], max: [1, 2, 0.5] };

/** A chequered base of 2 × 1 × 1 m on y = 0, with a red post of 0.5 × 1 × 0.5 m on it. */
export function twoPartDocument() {
  const cube = boxMesh();
  const { document, node, primitive } = gltfOf(cube);
  const texture = document
    .createTexture()
    .setImage(new Uint8Array(checkerPng()))
    .setMimeType('image/png');
  const uvs = inThrees(cube.positions).flatMap(([x, y, z]) => [(x + z + 1) / 2, (y + z + 1) / 2]);
  primitive
    .setAttribute('TEXCOORD_0', addAccessor(document, 'VEC2', new Float32Array(uvs)))
    .setMaterial(
      document.createMaterial('checks').setBaseColorTexture(texture).setMetallicFactor(0),
    );
  node.setName('base').setScale([2, 1, 1]).setTranslation([0, 0.5, 0]);
  const post = gltfOf(boxMesh(), document);
  post.primitive.setMaterial(
    document.createMaterial('red').setBaseColorFactor([1, 0, 0, 1]).setMetallicFactor(0),
  );
  post.node.setName('post').setScale([0.5, 1, 0.5]).setTranslation([0, 1.5, 0]);
  return document;
}

export const gltfWriter = () => new NodeIO().registerExtensions(ALL_EXTENSIONS);
export const glbOf = (document) => gltfWriter().writeBinary(document);
export const twoPartGlb = () => glbOf(twoPartDocument());

/** The two-part model again. */
export async function dracoGlb() {
  const document = twoPartDocument();
  document.createExtension(KHRDracoMeshCompression).setRequired(true);
  return gltfWriter()
    .registerDependencies({ 'draco3d.encoder': await draco.createEncoderModule() })
    .writeBinary(document);
}

/** The two-part model again, with its positions in 16 bits. */
export async function meshoptGlb() {
  const document = twoPartDocument();
  for (const node of document.getRoot().listNodes()) {
    const positions = node.getMesh().listPrimitives()[0].getAttribute('POSITION');
    positions
      .setArray(Int16Array.from(positions.getArray(), (n) => 2 * n * 32_767))
      .setNormalized(true);
    node.setScale(node.getScale().map((n) => n / 2));
  }
  document.createExtension(KHRMeshQuantization).setRequired(true);
  document.createExtension(EXTMeshoptCompression).setRequired(true);
  await MeshoptEncoder.ready;
  return gltfWriter()
    .registerDependencies({ 'meshopt.encoder': MeshoptEncoder })
    .writeBinary(document);
}
