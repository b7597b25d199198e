import { expect, test } from 'vitest';
import { assetFrom } from '../../../physics-worker/testing/assets';
import {
  addAccessor,
  checkerPng,
  gltfWriter,
  twoPartDocument,
} from '../../../physics-worker/testing/models';
import { body, exportFrames } from '../motion/testing/frames';

const texture = (more) => ({ index: 0, ...more });
const TRANSFORM = { offset: [3, 4], rotation: 0.5, scale: [2, 4] };
const SAMPLER = { wrapS: 33071, wrapT: 33648, magFilter: 9728, minFilter: 9984 };
const LAYERED = {
  name: 'layered',
  alphaMode: 'MASK',
  alphaCutoff: 0.1,
  pbrMetallicRoughness: {
    baseColorTexture: texture({ extensions: { KHR_texture_transform: TRANSFORM } }),
    metallicRoughnessTexture: texture(),
  },
  normalTexture: texture({ scale: 0.2 }),
  occlusionTexture: texture({ strength: 0.3 }),
  emissiveFactor: [1, 1, 0],
  emissiveTexture: texture({ texCoord: 1 }),
  extensions: {
    KHR_materials_anisotropy: {
      anisotropyStrength: 0.4,
      anisotropyRotation: 1,
      anisotropyTexture: texture(),
    },
    KHR_materials_clearcoat: {
      clearcoatFactor: 0.5,
      clearcoatRoughnessFactor: 0.6,
      clearcoatTexture: texture(),
      clearcoatRoughnessTexture: texture(),
      clearcoatNormalTexture: texture({ scale: 2 }),
    },
    KHR_materials_dispersion: { dispersion: 0.7 },
    KHR_materials_emissive_strength: { emissiveStrength: 5 },
    KHR_materials_ior: { ior: 1.33 },
    KHR_materials_iridescence: {
      iridescenceFactor: 0.8,
      iridescenceIor: 1.7,
      iridescenceThicknessMinimum: 50,
      iridescenceThicknessMaximum: 300,
      iridescenceTexture: texture(),
      iridescenceThicknessTexture: texture(),
    },
    KHR_materials_sheen: {
      sheenColorFactor: [1, 0, 1],
      sheenRoughnessFactor: 0.9,
      sheenColorTexture: texture(),
      sheenRoughnessTexture: texture(),
    },
    KHR_materials_specular: {
      specularFactor: 0.25,
      specularColorFactor: [0, 1, 1],
      specularTexture: texture(),
      specularColorTexture: texture(),
    },
    KHR_materials_transmission: { transmissionFactor: 0.35, transmissionTexture: texture() },
    KHR_materials_volume: {
      thicknessFactor: 2,
      attenuationDistance: 3,
      attenuationColor: [1, 0, 0],
      thicknessTexture: texture(),
    },
  },
};
const UNLIT = { name: 'unlit', doubleSided: true, extensions: { KHR_materials_unlit: {} } };

test('all that a material has is read, and is written again', async () => {
  const document = twoPartDocument();
  const [primitive] = document.getRoot().listMeshes()[0].listPrimitives();
  primitive.setAttribute(
    'TEXCOORD_1',
    addAccessor(document, 'VEC2', new Float32Array(16).fill(0.75)),
  );
  const colors = new Float32Array(32).map((_, at) => (at % 4) / 4);
  primitive.setAttribute('COLOR_0', addAccessor(document, 'VEC4', colors));
  const { json, resources } = await gltfWriter().writeJSON(document);
  const uriOf = (bytes) => `data:;base64,${Buffer.from(bytes).toString('base64')}`;
  json.buffers[0].uri = uriOf(resources[json.buffers[0].uri]);
  const model = await assetFrom(
    'a.gltf',
    JSON.stringify({
      ...json,
      images: [{ uri: uriOf(checkerPng()) }],
      samplers: [SAMPLER],
      materials: [LAYERED, UNLIT],
      extensionsUsed: [
        'KHR_texture_transform',
        ...Object.keys({ ...LAYERED.extensions, ...UNLIT.extensions }),
      ],
    }),
  );
  expect(model.warnings).toEqual([]);

  const shape = { type: 'model', file: 'm', scale: 1, up: 'y' };
  const glb = await exportFrames('glb', [[[body(0, { shape })]]], {
    assets: new Map([['m', model]]),
  });
  const written = (await gltfWriter().binaryToJSON(glb)).json;
  expect(written).toMatchObject({ materials: [LAYERED, UNLIT], samplers: [SAMPLER] });
  expect(written.materials[0].doubleSided).toBeFalsy();
  const [part] = (await assetFrom('a.glb', glb)).parts;
  expect([part.extraUvs[0][0], ...part.colors.subarray(3, 6), part.alphas[1]]).toEqual([
    0.75, 0, 0.25, 0.5, 0.75,
  ]);
});
