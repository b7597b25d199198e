import type { ShapeDef, TriangleMesh } from '../../../core/geometry/shape';
import { scale, type Vec3 } from '../../../core/math/vectors';
import type { RenderInstance } from '../../../core/contracts/render-instances';
import { type ModelShape, SandboxModel } from '../../../core/contracts/sandbox/messages';
import type { Asset, Assets } from '../../../core/document/assets';
import { modelBounds } from '../../../core/document/bounds';
import type { SceneBody, SceneShape, SceneTerrain } from '../../../core/document/schema';
import { heightmapTerrain, modelShape, modelTerrain } from '../../../core/document/colliders';
import { hillsMesh } from '../../../core/document/hills';
import { InputError } from '../../../core/document/input-error';

export const GREENS = ['#2fbf5b', '#3fd16b', '#22a855', '#5fdc6e', '#1fb872', '#48c94f'];

type Primitive = Exclude<SceneShape, ModelShape>;

function sizeOf(shape: Primitive): Vec3 {
  if (shape.type === 'box') return shape.size;
  const across = 2 * shape.radius;
  return [across, shape.type === 'sphere' ? across : shape.height, across];
}

/** What tells one terrain's shape from another's. */
export function terrainKey(terrain: SceneTerrain | undefined): string {
  return JSON.stringify(
    terrain
      ? Object.entries({
          ...terrain,
          friction: 0,
          rollingFriction: 0,
          spinningFriction: 0,
          restitution: 0,
        }).sort()
      : null,
  );
}

interface ImportedModel {
  number: number;
  collider: ShapeDef;
  bounds: { min: Vec3; max: Vec3 };
}

/** Turns a scene's shapes and terrain into colliders and looks, with the help of its assets. */
export class Catalog {
  readonly #assets: Map<string, Asset>;
  readonly #models = new Map<string, ImportedModel>();
  #terrain: { key: string; shape: ShapeDef } | undefined;

  constructor(
    assets: Assets,
    private readonly onNewModel: (model: number, shape: ModelShape, hulls: Float32Array[]) => void,
  ) {
    this.#assets = new Map(assets);
  }

  get assets(): Assets {
    return this.#assets;
  }

  addAsset(file: string, asset: Asset): void {
    if (!this.#assets.has(file)) this.#assets.set(file, asset);
  }

  /** Throws InputError if no collider can be made. */
  collider(shape: SceneShape): ShapeDef {
    return shape.type === 'model' ? this.#imported(shape).collider : shape;
  }

  /** In the body's own space. */
  bounds(shape: SceneShape): { min: Vec3; max: Vec3 } {
    if (shape.type === 'model') return this.#imported(shape).bounds;
    return { min: scale(sizeOf(shape), -0.5), max: scale(sizeOf(shape), 0.5) };
  }

  look({ shape, color }: SceneBody): RenderInstance {
    const tint = (fallback: string): number => parseInt((color ?? fallback).slice(1), 16);
    return shape.type === 'model'
      ? { model: this.#imported(shape).number, size: [1, 1, 1], color: tint('#ffffff') }
      : { model: SandboxModel[shape.type], size: sizeOf(shape), color: tint(GREENS[0]) };
  }

  /** The last one is kept, because a reset or a rewind asks for it again. */
  terrainCollider(terrain: SceneTerrain): ShapeDef {
    const key = terrainKey(terrain);
    if (this.#terrain?.key !== key) {
      this.#terrain = {
        key,
        shape:
          terrain.type === 'plane'
            ? { type: 'plane' }
            : { type: 'mesh', ...this.#terrainMesh(terrain) },
      };
    }
    return this.#terrain.shape;
  }

  asset<T extends Asset['type']>(file: string, type: T): Extract<Asset, { type: T }> {
    const asset = this.#assets.get(file);
    if (asset?.type !== type) throw new InputError(`${file} is not a ${type} that this scene has.`);
    return asset as Extract<Asset, { type: T }>;
  }

  #terrainMesh(terrain: Exclude<SceneTerrain, { type: 'plane' }>): TriangleMesh {
    switch (terrain.type) {
      case 'hills':
        return hillsMesh(terrain.seed, terrain.roughness);
      case 'mesh':
        return modelTerrain(this.asset(terrain.file, 'model'), terrain);
      case 'heightmap':
        return heightmapTerrain(this.asset(terrain.file, 'heightmap'), terrain.size);
    }
  }

  #imported(shape: ModelShape): ImportedModel {
    const key = [shape.file, shape.collider, shape.scale, shape.up].join('\n');
    const known = this.#models.get(key);
    if (known) return known;

    const model = this.asset(shape.file, 'model');
    const collider = modelShape(model, shape, shape.collider);
    const imported = {
      number: SandboxModel.imported + this.#models.size,
      collider,
      bounds: modelBounds(model, shape),
    };
    this.#models.set(key, imported);
    const hulls =
      collider.type === 'compound'
        ? collider.hulls
        : collider.type === 'hull'
          ? [collider.points]
          : [];
    this.onNewModel(imported.number, shape, hulls);
    return imported;
  }
}
