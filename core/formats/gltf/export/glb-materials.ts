import type {
  Document,
  ExtensionProperty,
  GLTF,
  Material,
  Property,
  Texture,
  TextureInfo,
} from '@gltf-transform/core';
import { EXTTextureWebP, KHRMaterialsUnlit, KHRTextureTransform } from '@gltf-transform/extensions';
import { Color } from 'three';
import type { Model } from '../../../document/assets';
import type {
  Factors,
  MapName,
  ModelImage,
  ModelMaterial,
  ModelTexture,
} from '../../../document/materials';
import { invoke, MATERIAL_FEATURES, type MaterialFeature, WRAP_CODES } from '../material-features';
import { cached } from '../../../collections/cached';
import { withinUnit } from './surfaces';

const ALPHA_MODES = { opaque: 'OPAQUE', mask: 'MASK', blend: 'BLEND' } as const;

/** Makes each material and texture once. The writer needs MATERIAL_EXTENSIONS. */
export class GlbMaterials {
  readonly #document: Document;
  readonly #plain = new Map<string, Material>();
  readonly #byUvSets = new Map<number, Map<ModelMaterial, Material>>();
  readonly #textures = new Map<ModelImage, Texture>();

  constructor(document: Document) {
    this.#document = document;
  }

  /** `color` is sRGB, as #rrggbb. It is two-sided: terrain comes in either winding. */
  plain(color: string): Material {
    return cached(this.#plain, color, () => {
      const { r, g, b } = new Color(color);
      return this.#document
        .createMaterial(color)
        .setDoubleSided(true)
        .setBaseColorFactor([r, g, b, 1])
        .setMetallicFactor(0)
        .setRoughnessFactor(0.8);
    });
  }

  /** For a part with this many sets of uvs: glTF allows no texture without its set. */
  ofModel(model: Model, index: number, uvSets: number): Material {
    const source = model.materials[index];
    const known = cached(this.#byUvSets, uvSets, () => new Map<ModelMaterial, Material>());
    return cached(known, source, () => {
      const material = this.#create(source);
      for (const feature of MATERIAL_FEATURES) {
        const owner = this.#setFactors(material, feature, source.factors ?? {});
        for (const [map, name] of Object.entries(feature.maps ?? {})) {
          const texture = source.maps?.[map as MapName];
          if (!owner || !texture || texture.uvSet >= uvSets) continue;
          invoke(owner, `set${name}Texture`, this.#texture(model.images[texture.image]));
          this.#setSampling(invoke(owner, `get${name}TextureInfo`) as TextureInfo, texture);
        }
      }
      if (source.maps?.emissiveMap && !material.getEmissiveTexture())
        material.setEmissiveFactor([0, 0, 0]);
      return material;
    });
  }

  #create(source: ModelMaterial): Material {
    const material = this.#document
      .createMaterial(source.name)
      .setDoubleSided(!source.isOneSided)
      .setBaseColorFactor(source.color.map(withinUnit) as [number, number, number, number])
      .setEmissiveFactor(source.emissive.map(withinUnit) as [number, number, number])
      .setMetallicFactor(withinUnit(source.metalness))
      .setRoughnessFactor(withinUnit(source.roughness))
      .setAlphaMode(ALPHA_MODES[source.alpha])
      .setAlphaCutoff(source.alphaCutoff ?? 0.5);
    if (!source.isUnlit) return material;
    const unlit = this.#document.createExtension(KHRMaterialsUnlit).createUnlit();
    return material.setExtension(unlit.extensionName, unlit);
  }

  /** Gives what holds the feature, unless it is an extension that the material lacks. */
  #setFactors(
    material: Material,
    { extension, factors }: MaterialFeature,
    values: Factors,
  ): Property | undefined {
    const given = Object.entries(factors).filter(([factor]) => factor in values);
    let owner: Property = material;
    if (extension) {
      if (given.length === 0) return undefined;
      const [kind, name] = extension;
      const created = invoke(this.#document.createExtension(kind), `create${name}`);
      material.setExtension(kind.EXTENSION_NAME, (owner = created as ExtensionProperty));
    }
    for (const [factor, name] of given)
      invoke(owner, `set${name}`, values[factor as keyof Factors]);
    return owner;
  }

  #setSampling(
    info: TextureInfo,
    { uvSet, wrap, magFilter, minFilter, transform }: ModelTexture,
  ): void {
    info
      .setTexCoord(uvSet)
      .setWrapS(WRAP_CODES[wrap[0]])
      .setWrapT(WRAP_CODES[wrap[1]])
      .setMagFilter((magFilter ?? null) as GLTF.TextureMagFilter | null)
      .setMinFilter((minFilter ?? null) as GLTF.TextureMinFilter | null);
    if (!transform) return;
    const moved = this.#document
      .createExtension(KHRTextureTransform)
      .createTransform()
      .setOffset([...transform.offset])
      .setRotation(transform.rotation)
      .setScale([...transform.scale]);
    info.setExtension(moved.extensionName, moved);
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
