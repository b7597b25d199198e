// Where glTF-Transform keeps each of a material's factors and maps, for the reader and the writer.
import type {
  Document,
  Extension,
  Material,
  Property,
  Texture,
  TextureInfo,
} from '@gltf-transform/core';
import * as extensions from '@gltf-transform/extensions';
import type { Factors, MapName, Wrap } from '../../document/materials';

type ExtensionClass = typeof Extension & (new (document: Document) => Extension);

/** Its names are those of the library's getters and setters, without `get` and `set`. */
export interface MaterialFeature {
  /** With the name of the property that it creates. Without one, the material itself has them. */
  extension?: readonly [ExtensionClass, string];
  factors: Partial<Record<keyof Factors, string>>;
  maps?: Partial<Record<MapName, string>>;
}

export const MATERIAL_FEATURES: readonly MaterialFeature[] = [
  {
    factors: { normalScale: 'NormalScale', aoMapIntensity: 'OcclusionStrength' },
    maps: {
      map: 'BaseColor',
      emissiveMap: 'Emissive',
      normalMap: 'Normal',
      aoMap: 'Occlusion',
      metalRoughMap: 'MetallicRoughness',
    },
  },
  {
    extension: [extensions.KHRMaterialsAnisotropy, 'Anisotropy'],
    factors: { anisotropy: 'AnisotropyStrength', anisotropyRotation: 'AnisotropyRotation' },
    maps: { anisotropyMap: 'Anisotropy' },
  },
  {
    extension: [extensions.KHRMaterialsClearcoat, 'Clearcoat'],
    factors: {
      clearcoat: 'ClearcoatFactor',
      clearcoatRoughness: 'ClearcoatRoughnessFactor',
      clearcoatNormalScale: 'ClearcoatNormalScale',
    },
    maps: {
      clearcoatMap: 'Clearcoat',
      clearcoatRoughnessMap: 'ClearcoatRoughness',
      clearcoatNormalMap: 'ClearcoatNormal',
    },
  },
  {
    extension: [extensions.KHRMaterialsDispersion, 'Dispersion'],
    factors: { dispersion: 'Dispersion' },
  },
  {
    extension: [extensions.KHRMaterialsEmissiveStrength, 'EmissiveStrength'],
    factors: { emissiveIntensity: 'EmissiveStrength' },
  },
  { extension: [extensions.KHRMaterialsIOR, 'IOR'], factors: { ior: 'IOR' } },
  {
    extension: [extensions.KHRMaterialsIridescence, 'Iridescence'],
    factors: {
      iridescence: 'IridescenceFactor',
      iridescenceIOR: 'IridescenceIOR',
      iridescenceThicknessMin: 'IridescenceThicknessMinimum',
      iridescenceThicknessMax: 'IridescenceThicknessMaximum',
    },
    maps: { iridescenceMap: 'Iridescence', iridescenceThicknessMap: 'IridescenceThickness' },
  },
  {
    extension: [extensions.KHRMaterialsSheen, 'Sheen'],
    factors: { sheenColor: 'SheenColorFactor', sheenRoughness: 'SheenRoughnessFactor' },
    maps: { sheenColorMap: 'SheenColor', sheenRoughnessMap: 'SheenRoughness' },
  },
  {
    extension: [extensions.KHRMaterialsSpecular, 'Specular'],
    factors: { specularIntensity: 'SpecularFactor', specularColor: 'SpecularColorFactor' },
    maps: { specularIntensityMap: 'Specular', specularColorMap: 'SpecularColor' },
  },
  {
    extension: [extensions.KHRMaterialsTransmission, 'Transmission'],
    factors: { transmission: 'TransmissionFactor' },
    maps: { transmissionMap: 'Transmission' },
  },
  {
    extension: [extensions.KHRMaterialsVolume, 'Volume'],
    factors: {
      thickness: 'ThicknessFactor',
      attenuationDistance: 'AttenuationDistance',
      attenuationColor: 'AttenuationColor',
    },
    maps: { thicknessMap: 'Thickness' },
  },
];

/** Those that a model's materials may be written with. */
export const MATERIAL_EXTENSIONS = [
  ...MATERIAL_FEATURES.flatMap(({ extension }) => (extension ? [extension[0]] : [])),
  extensions.KHRMaterialsUnlit,
  extensions.KHRTextureTransform,
  extensions.EXTTextureWebP,
];

export const WRAP_CODES = { repeat: 10497, clamp: 33071, mirror: 33648 } as const satisfies Record<
  Wrap,
  number
>;

export const ownerOf = (material: Material, { extension }: MaterialFeature): Property | null =>
  extension ? material.getExtension(extension[0].EXTENSION_NAME) : material;

/** Calls a method that the table names. */
export function invoke(owner: object, method: string, value?: unknown): unknown {
  return (owner as Record<string, (value: unknown) => unknown>)[method](value);
}

export function textureOf(owner: Property, name: string): [Texture, TextureInfo] | undefined {
  const texture = invoke(owner, `get${name}Texture`) as Texture | null;
  return texture ? [texture, invoke(owner, `get${name}TextureInfo`) as TextureInfo] : undefined;
}
