import { cached } from '../../../core/collections/cached';
import { pointLists } from '../../../core/geometry/outer-points';
import type { RenderInstance } from '../../../core/contracts/render-instances';
import {
  type ModelEvent,
  type ModelShape,
  SandboxModel,
} from '../../../core/contracts/sandbox/messages';
import type { Assets } from '../../../core/document/assets';
import type { Bounds } from '../../../core/document/bounds';
import { paintedOf } from '../../../core/document/breaking/piece-models';
import { type BodyPiece, piecesOf } from '../../../core/document/breaking/pieces';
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
  readonly #pieces = new WeakMap<Body, BodyPiece[]>();
  readonly #pieceModels = new WeakMap<BodyPiece[], Map<string, number>>();
  #nextModel: number = SandboxModel.imported;
  #terrain: { key: string; shape: ShapeDef } | undefined;

  constructor(
    assets: Assets,
    private readonly onNewModel: (event: ModelEvent) => void,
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

  /** None unless it is breakable. */
  piecesOf(def: Body): BodyPiece[] {
    const { shape, fracture } = def;
    if (!fracture) return [];
    return cached(this.#pieces, def, () => piecesOf(shape, fracture, this.#assets));
  }

  /** In the body's own space. */
  bounds(shape: SceneShape): Bounds {
    return shapeBounds(shape, this.#assets);
  }

  /** A piece has its whole's, id and all, but for the model. */
  look({ id, def, isHidden, piece }: LiveBody): RenderInstance {
    if (piece) {
      const { whole, index } = piece;
      return { ...this.look(whole), model: isHidden ? 0 : this.#firstPieceOf(whole.def) + index };
    }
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

  #firstPieceOf(def: Body): number {
    const [pieces, whole] = [this.piecesOf(def), paintedOf(def)];
    const known = this.#pieceModels.get(pieces) ?? new Map<string, number>();
    const key = [whole.color, whole.fracture?.color, whole.finish].join();
    const model = known.get(key) ?? this.#nextModel;
    if (!known.has(key)) {
      this.#nextModel += pieces.length;
      this.#pieceModels.set(pieces, known.set(key, model));
      this.onNewModel({ type: 'pieces', model, whole, pieces });
    }
    return model;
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
    const number = this.#nextModel++;
    this.#models.set(key, number);
    this.onNewModel({ type: 'model', model: number, shape, hulls });
    return number;
  }
}
