// How a model looks. The meanings are glTF's, and the names of factors and maps are three.js's.

export type Rgb = readonly [red: number, green: number, blue: number];

export interface ModelImage {
  mimeType: string;
  /** Still encoded, as PNG, JPEG or WebP. */
  bytes: Uint8Array;
  /** In pixels, for one that is too large to be drawn as it is. */
  drawnSize?: readonly [width: number, height: number];
}

export type Wrap = 'repeat' | 'clamp' | 'mirror';

/** Applied to uvs in the order scale, rotation (in rad), offset. */
interface UvTransform {
  offset: readonly [number, number];
  rotation: number;
  scale: readonly [number, number];
}

export interface ModelTexture {
  /** An index into the model's images. */
  image: number;
  /** 0 for a part's `uvs`, and from 1 for its `extraUvs`. */
  uvSet: number;
  wrap: readonly [u: Wrap, v: Wrap];
  /** As WebGL's constants. */
  magFilter?: number;
  minFilter?: number;
  transform?: UvTransform;
}

export type MapName =
  | 'map'
  | 'emissiveMap'
  | 'normalMap'
  | 'aoMap'
  | 'metalRoughMap'
  | 'anisotropyMap'
  | `clearcoat${'' | 'Roughness' | 'Normal'}Map`
  | `iridescence${'' | 'Thickness'}Map`
  | `sheen${'Color' | 'Roughness'}Map`
  | `specular${'Color' | 'Intensity'}Map`
  | 'thicknessMap'
  | 'transmissionMap';

export type Factors = Partial<
  Record<
    | 'normalScale'
    | 'aoMapIntensity'
    | 'emissiveIntensity'
    | `anisotropy${'' | 'Rotation'}`
    | 'attenuationDistance'
    | `clearcoat${'' | 'Roughness' | 'NormalScale'}`
    | 'dispersion'
    | 'ior'
    | `iridescence${'' | 'IOR' | 'ThicknessMin' | 'ThicknessMax'}`
    | 'sheenRoughness'
    | 'specularIntensity'
    | 'thickness'
    | 'transmission',
    number
  > &
    Record<'attenuationColor' | 'sheenColor' | 'specularColor', Rgb>
>;

export interface ModelMaterial {
  name: string;
  /** Linear red, green, blue and alpha, from 0 to 1. */
  color: readonly [...Rgb, alpha: number];
  emissive: Rgb;
  metalness: number;
  roughness: number;
  alpha: 'opaque' | 'mask' | 'blend';
  /** For a mask. 0.5 if left out. */
  alphaCutoff?: number;
  isOneSided?: boolean;
  isUnlit?: boolean;
  factors?: Factors;
  maps?: Partial<Record<MapName, ModelTexture>>;
}
