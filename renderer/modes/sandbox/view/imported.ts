// Turns a model that was read from a file into what three.js draws.
import {
  BufferAttribute,
  BufferGeometry,
  Color,
  DoubleSide,
  Matrix4,
  MeshStandardMaterial,
  RepeatWrapping,
  SRGBColorSpace,
  Texture,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import type {
  Model as Asset,
  ModelImage,
  ModelPart,
  Placement,
} from '../../../../core/document/assets';
import { placementMatrix } from '../../../../core/document/bounds';
import type { Model } from '../../../viewport/bodies';

/** There is no surrounding for a metal to mirror, so a pure one would be black. */
const MOST_METAL = 0.5;

/** It is white until its picture is decoded, which happens off the page's thread. */
function textureOf({ bytes, mimeType }: ModelImage, isColor: boolean): Texture {
  const texture = Object.assign(new Texture(), {
    flipY: false,
    wrapS: RepeatWrapping,
    wrapT: RepeatWrapping,
    anisotropy: 4,
  });
  if (isColor) texture.colorSpace = SRGBColorSpace;
  const blob = new Blob([bytes as Uint8Array<ArrayBuffer>], { type: mimeType });
  const decoded = createImageBitmap(blob, {
    premultiplyAlpha: 'none',
    colorSpaceConversion: 'none',
  }).catch(() => createImageBitmap(new ImageData(Uint8ClampedArray.of(255, 255, 255, 255), 1)));
  void decoded.then((image) => Object.assign(texture, { image, needsUpdate: true }));
  texture.addEventListener('dispose', () => void decoded.then((image) => image.close()));
  return texture;
}

function geometryOf({ positions, indices, normals, uvs, colors }: ModelPart): BufferGeometry {
  const geometry = new BufferGeometry().setIndex(new BufferAttribute(indices, 1));
  geometry.setAttribute('position', new BufferAttribute(positions, 3));
  if (normals) geometry.setAttribute('normal', new BufferAttribute(normals, 3));
  if (uvs) geometry.setAttribute('uv', new BufferAttribute(uvs, 2));
  if (colors) geometry.setAttribute('color', new BufferAttribute(colors, 3));
  return geometry;
}

function materialOf(
  asset: Asset,
  part: ModelPart,
  texture: (image: number | undefined, isColor: boolean) => Texture | null,
): MeshStandardMaterial {
  const common = {
    side: DoubleSide,
    flatShading: !part.normals,
    vertexColors: Boolean(part.colors),
  };
  if (part.material === undefined)
    return new MeshStandardMaterial({
      ...common,
      color: part.colors ? 0xffffff : 0xc9ced6,
      roughness: 0.8,
    });
  const { color, emissive, metalness, roughness, alpha, ...images } =
    asset.materials[part.material];
  const map = (image: number | undefined, isColor = false): Texture | null =>
    part.uvs ? texture(image, isColor) : null;
  return new MeshStandardMaterial({
    ...common,
    color: new Color(color[0], color[1], color[2]),
    emissive: new Color(...emissive),
    metalness: MOST_METAL * metalness,
    roughness,
    opacity: alpha === 'opaque' ? 1 : color[3],
    transparent: alpha === 'blend',
    alphaTest: alpha === 'mask' ? 0.5 : 0,
    map: map(images.colorImage, true),
    emissiveMap: map(images.emissiveImage, true),
    normalMap: map(images.normalImage),
    roughnessMap: map(images.metalRoughImage),
    metalnessMap: map(images.metalRoughImage),
  });
}

/** One for each material, in metres with y up. `disposeModels` frees them. */
export function modelsOf(asset: Asset, placement: Placement): Model[] {
  const textures = new Map<string, Texture>();
  function texture(image: number | undefined, isColor: boolean): Texture | null {
    if (image === undefined) return null;
    const key = [image, isColor].join();
    const made = textures.get(key) ?? textureOf(asset.images[image], isColor);
    textures.set(key, made);
    return made;
  }

  const matrix = new Matrix4().fromArray(placementMatrix(placement));
  const kindOf = ({ material, normals, uvs, colors }: ModelPart): string =>
    [material, !normals, !uvs, !colors].join();
  return [...Map.groupBy(asset.parts, kindOf).values()].map((parts) => ({
    // A lone part is copied whole: merging goes through its indices one by one.
    geometry: (parts.length === 1
      ? geometryOf(parts[0]).clone()
      : mergeGeometries(parts.map(geometryOf))
    ).applyMatrix4(matrix),
    material: materialOf(asset, parts[0], texture),
  }));
}
