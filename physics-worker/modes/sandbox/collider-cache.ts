import { pointLists } from '../../../core/geometry/outer-points';
import type { RenderInstance } from '../../../core/contracts/render-instances';
import { type ModelShape, SandboxModel } from '../../../core/contracts/sandbox/messages';
import type { Assets } from '../../../core/document/assets';
import type { Bounds } from '../../../core/document/bounds';
import type { Body } from '../../../core/document/document';
import { withAssets } from '../../../core/document/prepare-colliders';
import type { SceneShape, SceneTerrain } from '../../../core/document/schema';
import { bodyDensity, colliderOf, primitiveSize, shapeBounds } from '../../../core/document/solids';
import { terrainKey, terrainShape } from '../../../core/document/terrain';
import type { ShapeDef } from '../../../core/geometry/shape';
import type { LiveBody } from './snapshot';

export const GREENS = ['#2fbf5b', '#3fd16b', '#22a855', '#5fdc6e', '#1fb872', '#48c94f'];

interface ImportedModel {
  number: number;
  collider: ShapeDef;
}

/** Turns a scene's shapes and terrain into colliders and looks, with the help of its assets. */
export class ColliderCache {
  #assets: Assets;
  readonly #models = new Map<string, ImportedModel>();
  #terrain: { key: string; shape: ShapeDef } | undefined;

  constructor(
    assets: Assets,
    private readonly onNewModel: (model: number, shape: ModelShape, hulls: Float32Array[]) => void,
  ) {
    this.#assets = assets;
  }

  get assets(): Assets {
    return this.#assets;
  }

  addAssets(assets: Assets): void {
    if (assets.size > 0) this.#assets = withAssets(this.#assets, assets);
  }

  /** Throws InputError if no collider can be made. */
  collider(shape: SceneShape): ShapeDef {
    return shape.type === 'model' ? this.#imported(shape).collider : shape;
  }

  /** A body as a world takes it: with its collider, and with a density even if it was given a mass. */
  physicsOf(def: Body): Omit<Body, 'shape'> & { shape: ShapeDef } {
    const density = bodyDensity(def, this.#assets);
    return { ...def, shape: this.collider(def.shape), density, mass: undefined };
  }

  /** In the body's own space. */
  bounds(shape: SceneShape): Bounds {
    return shapeBounds(shape, this.#assets);
  }

  look({ id, def: { shape, color }, isHidden }: LiveBody): RenderInstance {
    const tint = (fallback: string): number => parseInt((color ?? fallback).slice(1), 16);
    const look: RenderInstance =
      shape.type === 'model'
        ? { id, model: this.#imported(shape).number, size: [1, 1, 1], color: tint('#ffffff') }
        : {
            id,
            model: SandboxModel[shape.type],
            size: primitiveSize(shape),
            color: tint(GREENS[0]),
          };
    return isHidden ? { ...look, model: 0 } : look;
  }

  /** The last one is kept, because a reset or a rewind asks for it again. */
  terrainCollider(terrain: SceneTerrain): ShapeDef {
    const key = terrainKey(terrain);
    if (this.#terrain?.key !== key)
      this.#terrain = { key, shape: terrainShape(terrain, this.#assets) };
    return this.#terrain.shape;
  }

  #imported(shape: ModelShape): ImportedModel {
    const key = [shape.file, shape.collider, shape.quality, shape.scale, shape.up].join('\n');
    const known = this.#models.get(key);
    if (known) return known;

    const collider = colliderOf(shape, this.#assets);
    const imported = { number: SandboxModel.imported + this.#models.size, collider };
    this.#models.set(key, imported);
    const hulls = collider.type === 'mesh' ? [] : pointLists(collider);
    this.onNewModel(imported.number, shape, hulls);
    return imported;
  }
}
