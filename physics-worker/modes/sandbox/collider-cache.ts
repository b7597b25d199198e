import { pointLists } from '../../../core/geometry/outer-points';
import type { RenderInstance } from '../../../core/contracts/render-instances';
import { type ModelShape, SandboxModel } from '../../../core/contracts/sandbox/messages';
import type { Assets } from '../../../core/document/assets';
import type { Bounds } from '../../../core/document/bounds';
import type { Body } from '../../../core/document/document';
import { FINISHES } from '../../../core/document/finishes';
import { finishOf } from '../../../core/document/operations/materials';
import { withAssets } from '../../../core/document/prepare-colliders';
import type { SceneShape, SceneTerrain } from '../../../core/document/schema';
import { colliderOf, primitiveSize, shapeBounds } from '../../../core/document/solids';
import { terrainKey, terrainShape } from '../../../core/document/terrain';
import type { ShapeDef } from '../../../core/geometry/shape';
import type { LiveBody } from './snapshot';
import { physicsOf } from '../../../core/document/body-physics';
import type { BodyDef } from '../../../core/physics/defs';

export const GREENS = ['#2fbf5b', '#1c9a6c', '#14805c', '#7fd8a4', '#23b083', '#56c27d'];

/** Turns a scene's shapes and terrain into colliders and looks, with the help of its assets. */
export class ColliderCache {
  #assets: Assets;
  readonly #models = new Map<string, number>();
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

  physicsOf(def: Body): BodyDef {
    return physicsOf(def, this.#assets);
  }

  /** In the body's own space. */
  bounds(shape: SceneShape): Bounds {
    return shapeBounds(shape, this.#assets);
  }

  look({ id, def, isHidden }: LiveBody): RenderInstance {
    const { shape, color } = def;
    const tint = (fallback: string): number => parseInt((color ?? fallback).slice(1), 16);
    const look: RenderInstance =
      shape.type === 'model'
        ? {
            id,
            model: this.#numberOf(shape, !def.colliders),
            size: [1, 1, 1],
            color: tint('#ffffff'),
          }
        : {
            id,
            model: shape.type === 'empty' ? 0 : SandboxModel[shape.type],
            size: primitiveSize(shape),
            color: tint(GREENS[0]),
            finish: FINISHES.indexOf(finishOf(def)),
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

  /** `collides` is false for a shape that is only drawn. */
  #numberOf(shape: ModelShape, collides: boolean): number {
    const key = [shape.file, collides && shape.collider, shape.quality, shape.scale, shape.up].join(
      '\n',
    );
    const known = this.#models.get(key);
    if (known) return known;

    const hulls =
      collides && shape.collider !== 'mesh' ? pointLists(colliderOf(shape, this.#assets)) : [];
    const number = SandboxModel.imported + this.#models.size;
    this.#models.set(key, number);
    this.onNewModel(number, shape, hulls);
    return number;
  }
}
