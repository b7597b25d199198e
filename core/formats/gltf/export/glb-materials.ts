import type { Document, Material, Texture } from '@gltf-transform/core';
import { EXTTextureWebP } from '@gltf-transform/extensions';
import { Color } from 'three';
import type { Model, ModelImage, ModelMaterial } from '../../../document/assets';
import { cached } from './cached';
import { withinUnit } from './surfaces';

const ALPHA_MODES = { opaque: 'OPAQUE', mask: 'MASK', blend: 'BLEND' } as const;

/** Makes each material and texture once. All are two-sided: terrain comes in either winding. */
export class GlbMaterials {
  readonly #document: Document;
  readonly #plain = new Map<string, Material>();
  readonly #textured = new Map<ModelMaterial, Material>();
  readonly #untextured = new Map<ModelMaterial, Material>();
  readonly #textures = new Map<ModelImage, Texture>();

  constructor(document: Document) {
    this.#document = document;
  }

  /** `color` is sRGB, as #rrggbb. */
  plain(color: string): Material {
    return cached(this.#plain, color, () => {
      const { r, g, b } = new Color(color);
      return this.#create(color)
        .setBaseColorFactor([r, g, b, 1])
        .setMetallicFactor(0)
        .setRoughnessFactor(0.8);
    });
  }

  /** glTF allows textures only on parts that have texture coordinates. */
  ofModel(model: Model, index: number, hasUvs: boolean): Material {
    const source = model.materials[index];
    const texture = (image?: number): Texture | null =>
      hasUvs && image !== undefined ? this.#texture(model.images[image]) : null;
    return cached(hasUvs ? this.#textured : this.#untextured, source, () =>
      this.#create(source.name)
        .setBaseColorFactor(source.color.map(withinUnit) as [number, number, number, number])
        .setEmissiveFactor(source.emissive.map(withinUnit) as [number, number, number])
        .setMetallicFactor(withinUnit(source.metalness))
        .setRoughnessFactor(withinUnit(source.roughness))
        .setAlphaMode(ALPHA_MODES[source.alpha])
        .setBaseColorTexture(texture(source.colorImage))
        .setNormalTexture(texture(source.normalImage))
        .setMetallicRoughnessTexture(texture(source.metalRoughImage))
        .setEmissiveTexture(texture(source.emissiveImage)),
    );
  }

  #create(name: string): Material {
    return this.#document.createMaterial(name).setDoubleSided(true);
  }

  #texture(image: ModelImage): Texture {
    return cached(this.#textures, image, () => {
      if (image.mimeType === 'image/webp') {
        this.#document.createExtension(EXTTextureWebP).setRequired(true);
      }
      return this.#document
        .createTexture()
        .setMimeType(image.mimeType)
        .setImage(new Uint8Array(image.bytes));
    });
  }
}
