// The size, collider and mass of a scene's shapes.
import type { ShapeDef, TriangleMesh } from '../geometry/shape';
import { sumOf } from '../math/statistics';
import { scale, type Vec3 } from '../math/vectors';
import { massOf } from '../physics/mass';
import type { Asset, Assets, Heightmap, Model, Panorama } from './assets';
import { type Bounds, modelBounds } from './bounds';
import { heightmapTerrain, modelTerrain } from './asset-meshes';
import { modelShape } from './colliders';
import { InputError } from './input-error';
import { solidOfModel } from './model-solid';
import type { ColliderShape, SceneBody, SceneShape, SceneTerrain } from './schema';

/** In m: an empty shape has none, but needs one to be selected and framed by. */
const EMPTY_SIZE: Vec3 = [0.1, 0.1, 0.1];

const KINDS = { model: 'a model', heightmap: 'a height map', panorama: 'a panorama' };

const notA = (needed: string, asset: Asset | undefined): InputError =>
  new InputError(
    asset
      ? `it is ${KINDS[asset.type]}, but ${needed} is needed here`
      : 'it is not one of the scene’s files',
  );

export function modelNamed(file: string, assets: Assets): Model {
  const asset = assets.get(file);
  if (asset?.type === 'model') return asset;
  throw notA('a model (.glb, .gltf, .obj, .stl)', asset);
}

export function heightmapNamed(file: string, assets: Assets): Heightmap {
  const asset = assets.get(file);
  if (asset?.type === 'heightmap') return asset;
  throw notA('a height map (.png)', asset);
}

export function panoramaNamed(file: string, assets: Assets): Panorama {
  const asset = assets.get(file);
  if (asset?.type === 'panorama') return asset;
  throw notA('a panorama (.hdr)', asset);
}

export function primitiveSize(shape: Exclude<SceneShape, { type: 'model' }>): Vec3 {
  if (shape.type === 'box') return shape.size;
  if (shape.type === 'empty') return EMPTY_SIZE;
  const across = 2 * shape.radius;
  return [across, shape.type === 'sphere' ? across : shape.height, across];
}

/** In the body's own space. */
export function shapeBounds(shape: SceneShape, assets: Assets): Bounds {
  if (shape.type === 'model') return modelBounds(modelNamed(shape.file, assets), shape);
  const size = primitiveSize(shape);
  return { min: scale(size, -0.5), max: scale(size, 0.5) };
}

/** Throws InputError if none can be made. */
export function colliderOf(shape: SceneShape | ColliderShape, assets: Assets): ShapeDef {
  if (shape.type === 'hull') return { type: 'hull', points: new Float32Array(shape.points) };
  if (shape.type !== 'model') return shape;
  return modelShape(modelNamed(shape.file, assets), shape, shape.collider, shape.quality);
}

export function importedTerrain(
  terrain: Extract<SceneTerrain, { file: string }>,
  assets: Assets,
): TriangleMesh {
  return terrain.type === 'mesh'
    ? modelTerrain(modelNamed(terrain.file, assets), terrain)
    : heightmapTerrain(heightmapNamed(terrain.file, assets), terrain.size);
}

type Matter = Pick<SceneBody, 'shape' | 'colliders' | 'density' | 'mass'>;

function shapeVolume(shape: SceneShape | ColliderShape, assets: Assets): number {
  if (shape.type === 'plane') return 0;
  if (shape.type !== 'model' || shape.collider !== 'mesh')
    return massOf({ shape: colliderOf(shape, assets), density: 1, motion: 'dynamic' });
  // A mesh is never free, so one that cannot be measured may have any volume.
  return shape.scale ** 3 * (solidOfModel(modelNamed(shape.file, assets)).moments?.volume ?? 1);
}

function volumeOf({ shape, colliders }: Matter, assets: Assets): number {
  const shapes: (SceneShape | ColliderShape)[] = colliders?.map((each) => each.shape) ?? [shape];
  return (
    sumOf(shapes, (each) => shapeVolume(each, assets)) || shapeVolume({ type: 'empty' }, assets)
  );
}

/** In kg, or 0 if it is infinite. For a pinned body, what it will have when it is free. */
export const bodyMass = (body: Matter, assets: Assets): number =>
  body.mass ?? body.density * volumeOf(body, assets);

/** In kg/m³, also of a body that is given by its mass. */
export const bodyDensity = (body: Matter, assets: Assets): number =>
  body.mass ? body.mass / volumeOf(body, assets) : body.density;
