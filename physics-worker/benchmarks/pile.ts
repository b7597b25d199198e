// The benchmarks' scenes. The pile is layers of tilted boxes that fall into a bowl and never sleep.
import { type AccuracySettings, WORLD_DEFAULTS } from '../../core/physics/defs';
import { NO_ROTATION, rotationAbout, type Vec3 } from '../../core/math/vectors';
import type { Assets, Model } from '../../core/document/assets';
import {
  bodySchema,
  type SceneBody,
  type SceneData,
  terrainSchema,
} from '../../core/document/schema';
import { presetSettings } from '../../core/contracts/engines/engine-settings';
import { EMPTY_SCENE } from '../../core/document/scenes';
import { gridMesh } from '../../core/geometry/grid-mesh';
import type { TriangleMesh } from '../../core/geometry/shape';

export const PILE_STEPS = 600;
export const PILE_FRICTION = 0.6;
const SIZE = 128;
const ROW = 25;
const AS_IN_THE_PILE = presetSettings('pile');

function heightAt(x: number, z: number): number {
  return 3 * Math.sin(0.12 * x) * Math.cos(0.1 * z) + 0.004 * (x * x + z * z);
}

/** Whether a box that ends at this position is under the terrain. */
export function isUnderPile([x, y, z]: Vec3): boolean {
  return y < heightAt(x, z);
}

export interface BenchScene {
  scene: SceneData;
  assets: Assets;
}

export function steppedWith({ scene, assets }: BenchScene, settings: AccuracySettings): BenchScene {
  return { scene: { ...scene, ...settings }, assets };
}

function cube(k: number, position: Vec3, rotation = NO_ROTATION): SceneBody {
  const shape = { type: 'box', size: [1, 1, 1] };
  return {
    ...bodySchema.parse({ shape, position, rotation, friction: PILE_FRICTION }),
    name: `box-${k + 1}`,
  };
}

function box(k: number): SceneBody {
  const across = (cell: number): number => 2 * ((cell % ROW) - (ROW - 1) / 2);
  const height = 12 + 2 * Math.floor(k / ROW ** 2);
  const rotation = rotationAbout([1, 1, 1], 0.7 * k);
  return cube(k, [across(k), height, across(Math.floor(k / ROW))], rotation);
}

function onPlane(count: number, sleep: boolean, place: (k: number) => Vec3): BenchScene {
  const bodies = Array.from({ length: count }, (_, k) => cube(k, place(k)));
  return {
    scene: { ...EMPTY_SCENE, accuracy: 'realtime', engineSettings: AS_IN_THE_PILE, sleep, bodies },
    assets: new Map(),
  };
}

/** Cubes on top of each other, which never sleep. */
export function stackScene(cubes: number): BenchScene {
  return onPlane(cubes, false, (k) => [0, k + 0.5, 0]);
}

/** Cubes that stand apart on a plane. */
export function fieldScene(cubes: number, sleep: boolean): BenchScene {
  const row = Math.ceil(Math.sqrt(cubes));
  return onPlane(cubes, sleep, (k) => [2 * (k % row) - row, 0.5, 2 * Math.floor(k / row) - row]);
}

export const bowlMesh = (): TriangleMesh => gridMesh(SIZE, 64, heightAt);

/** The pile's boxes over flat ground, which any program can have without a mesh. */
export const pileOnPlane = (boxes: number): SceneData => ({
  ...pileScene(boxes).scene,
  terrain: terrainSchema.parse({ type: 'plane' }),
});

export function pileScene(boxes: number): BenchScene {
  const part = { ...bowlMesh(), object: 0, name: 'bowl' };
  const bowl: Model = { type: 'model', parts: [part], materials: [], images: [], warnings: [] };
  const scene: SceneData = {
    gravity: WORLD_DEFAULTS.gravity,
    timestep: 1 / 60,
    accuracy: 'realtime',
    engineSettings: AS_IN_THE_PILE,
    sleep: false,
    terrain: terrainSchema.parse({ type: 'mesh', file: 'bowl' }),
    bodies: Array.from({ length: boxes }, (_, k) => box(k)),
    joints: [],
  };
  return { scene, assets: new Map([['bowl', bowl]]) };
}
