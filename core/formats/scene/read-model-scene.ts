import type { Assets } from '../../document/assets';
import { solidShapesOf } from '../../document/body-shapes';
import { checkColliders, checkScene } from '../../document/check-scene';
import { InputError } from '../../document/input-error';
import {
  type ColliderShape,
  SCENE_FORMAT,
  SCENE_VERSION,
  type SceneBody,
  type SceneShape,
} from '../../document/schema';
import { colliderOf } from '../../document/solids';
import { FileStore, type ReadSideFile } from '../files/file-store';
import type { Tools } from '../files/tools';
import { AssetLoader } from './asset-loader';
import { filesNamedBy } from './load-assets';
import { loadColliders, loadCuts } from './load-colliders';
import type { LoadedScene } from './read-scene';

function faultOf(shape: SceneShape | ColliderShape, assets: Assets): string | undefined {
  try {
    colliderOf(shape, assets);
    return undefined;
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}

/** A flat mesh has no hull. As it is, it serves a body that is not free; a free one needs it thickened. */
function withoutFlatHulls(body: SceneBody, assets: Assets): SceneBody {
  function mended<T extends { shape: SceneShape | ColliderShape }>(
    owner: T,
    needsVolume: boolean,
  ): T {
    const { shape } = owner;
    if (shape.type !== 'model' || shape.collider !== 'hull' || !faultOf(shape, assets))
      return owner;
    return { ...owner, shape: { ...shape, collider: needsVolume ? 'concave' : 'mesh' } };
  }
  const { colliders, sensors, motion } = body;
  const isFree = motion === 'dynamic';
  return {
    ...(colliders
      ? { ...body, colliders: colliders.map((each) => mended(each, isFree)) }
      : mended(body, isFree)),
    ...(sensors && { sensors: sensors.map((each) => mended(each, true)) }),
  };
}

/** One speck of a mesh is no reason to refuse a whole scene. */
function withoutFaultyColliders(
  body: SceneBody,
  assets: Assets,
  warn: (text: string) => void,
): SceneBody {
  function isSound({ shape }: { shape: SceneShape | ColliderShape }): boolean {
    const fault = faultOf(shape, assets);
    if (fault) warn(`A collider of ${body.name} is left out: ${fault}.`);
    return !fault;
  }
  const { colliders, sensors } = body;
  return {
    ...body,
    ...((colliders ?? !isSound(body)) && { colliders: colliders?.filter(isSound) ?? [] }),
    ...(sensors && { sensors: sensors.filter(isSound) }),
  };
}

/** A model file whose scene is known, but whose meshes are yet to be read. */
export interface OpenedModelScene {
  /** Whether it is one mesh and no more, and so rather a prop than a scene. */
  isLone: boolean;
  load(): Promise<LoadedScene>;
}

/** Opens a glTF or OBJ file as a scene, with an entity for each of its nodes or objects. */
export async function openModelScene(
  file: string,
  readSideFile: ReadSideFile,
  tools: Tools,
): Promise<OpenedModelScene> {
  tools.onProgress?.(0, 'Reading the scene');
  const loader = new AssetLoader(new FileStore({}, readSideFile), tools);
  const model = await loader.open(file);
  const warnings = new Set<string>();
  const warn = (text: string): void => void warnings.add(text);
  // Through JSON, so that it is exactly what saving and opening it would give.
  const header = { format: SCENE_FORMAT, version: SCENE_VERSION };
  const { scene } = checkScene(
    JSON.parse(JSON.stringify({ ...header, ...model.scene(file, warn) })),
  );
  if (scene.bodies.length === 0 && !scene.terrain) throw new InputError('it has no triangles');

  async function load(): Promise<LoadedScene> {
    for (const fragment of filesNamedBy(scene)) await loader.load(fragment);
    const loaded = loader.finish();
    const { assets } = loaded;

    tools.onProgress?.(0.5, 'Building colliders');
    const solid = scene.bodies.map((body) => withoutFlatHulls(body, assets));
    await loadColliders(solid.flatMap(solidShapesOf), assets, tools);
    scene.bodies = solid.map((body) => withoutFaultyColliders(body, assets, warn));
    checkColliders(scene, assets);
    await loadCuts(scene.bodies, assets, tools);
    return {
      ...loaded,
      scene,
      hasPhysics: model.hasPhysics,
      warnings: [...model.finish(), ...warnings],
    };
  }
  return { isLone: scene.bodies.length === 1 && !model.hasPhysics, load };
}
