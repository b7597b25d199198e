import type { Material, Texture, TextureInfo } from '@gltf-transform/core';
import type { PBRSpecularGlossiness, Transform } from '@gltf-transform/extensions';
import { clamp } from '../../math/vectors';
import type { MapName, ModelMaterial, ModelTexture, Wrap } from '../../document/materials';
import { invoke, MATERIAL_FEATURES, ownerOf, textureOf, WRAP_CODES } from './material-features';

/** The index of a texture's image in the model. Undefined if it cannot be used. */
export type ImageOf = (texture: Texture) => number | undefined;

const unit = (value: number): number => clamp(value, 0, 1) || 0;
const isFinite = (value: unknown): boolean => [value].flat().every(Number.isFinite);
const wrapOf = (code: number): Wrap =>
  code === WRAP_CODES.clamp ? 'clamp' : code === WRAP_CODES.mirror ? 'mirror' : 'repeat';

function readTexture(
  [texture, info]: [Texture, TextureInfo],
  imageOf: ImageOf,
): ModelTexture | undefined {
  const image = imageOf(texture);
  if (image === undefined) return undefined;
  const moved = info.getExtension<Transform>('KHR_texture_transform');
  return {
    image,
    uvSet: moved?.getTexCoord() ?? info.getTexCoord(),
    wrap: [wrapOf(info.getWrapS()), wrapOf(info.getWrapT())],
    magFilter: info.getMagFilter() ?? undefined,
    minFilter: info.getMinFilter() ?? undefined,
    transform: moved
      ? { offset: moved.getOffset(), rotation: moved.getRotation(), scale: moved.getScale() }
      : undefined,
  };
}

function readFeatures(
  material: Material,
  imageOf: ImageOf,
): Required<Pick<ModelMaterial, 'factors' | 'maps'>> {
  const factors: Record<string, unknown> = {};
  const maps: ModelMaterial['maps'] = {};
  for (const feature of MATERIAL_FEATURES) {
    const owner = ownerOf(material, feature);
    if (!owner) continue;
    for (const [factor, name] of Object.entries(feature.factors)) {
      const value = invoke(owner, `get${name}`);
      if (isFinite(value)) factors[factor] = value;
    }
    for (const [map, name] of Object.entries(feature.maps ?? {})) {
      const given = textureOf(owner, name);
      const texture = given && readTexture(given, imageOf);
      if (texture) maps[map as MapName] = texture;
    }
  }
  return { factors, maps };
}

export function readMaterial(material: Material, imageOf: ImageOf): ModelMaterial {
  const { factors, maps } = readFeatures(material, imageOf);
  const glossy = material.getExtension<PBRSpecularGlossiness>(
    'KHR_materials_pbrSpecularGlossiness',
  );
  const diffuse = glossy && textureOf(glossy, 'Diffuse');
  const map = diffuse && readTexture(diffuse, imageOf);
  const [red, green, blue, opacity = 1] = (
    glossy?.getDiffuseFactor() ?? material.getBaseColorFactor()
  ).map(unit);
  // The factor only scales the texture: without that, all of the surface would glow.
  const lacksGlow = material.getEmissiveTexture() !== null && !maps.emissiveMap;
  const glow = lacksGlow ? [0, 0, 0] : material.getEmissiveFactor().map(unit);
  const mode = material.getAlphaMode();
  return {
    name: material.getName(),
    color: [red, green, blue, opacity],
    emissive: [glow[0], glow[1], glow[2]],
    metalness: glossy ? 0 : unit(material.getMetallicFactor()),
    roughness: unit(glossy ? 1 - glossy.getGlossinessFactor() : material.getRoughnessFactor()),
    alpha: mode === 'BLEND' ? 'blend' : mode === 'MASK' ? 'mask' : 'opaque',
    alphaCutoff: Math.max(0, material.getAlphaCutoff()) || 0,
    isOneSided: !material.getDoubleSided(),
    isUnlit: material.getExtension('KHR_materials_unlit') !== null,
    factors,
    maps: map ? { ...maps, map } : maps,
  };
}
