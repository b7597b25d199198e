// The benchmark scene: layers of tilted boxes that fall into a bowl and never sleep.
import { WORLD_DEFAULTS } from '../engine/defs';
import { rotationAbout, type Vec3 } from '../engine/math';
import type { Assets, Model } from '../protocol/document/assets';
import { bodySchema, type SceneBody, type SceneDocument } from '../protocol/document/schema';
import { gridMesh } from './grid-mesh';

export const PILE_STEPS = 600;
const SIZE = 128;
const ROW = 25;

function heightAt(x: number, z: number): number {
  return 3 * Math.sin(0.12 * x) * Math.cos(0.1 * z) + 0.004 * (x * x + z * z);
}

/** Whether a box that ends at this position is under the terrain. */
export function isUnderPile([x, y, z]: Vec3): boolean {
  return y < heightAt(x, z);
}

function box(k: number): SceneBody {
  const across = (cell: number): number => 2 * ((cell % ROW) - (ROW - 1) / 2);
  const body = bodySchema.parse({
    shape: { type: 'box', size: [1, 1, 1] },
    position: [across(k), 12 + 2 * Math.floor(k / ROW ** 2), across(Math.floor(k / ROW))],
    rotation: rotationAbout([1, 1, 1], 0.7 * k),
    friction: 0.6,
  });
  return { ...body, name: `box-${k + 1}` };
}

export function pileScene(boxes: number): { scene: SceneDocument; assets: Assets } {
  const part = { ...gridMesh(SIZE, 64, heightAt), piece: 0, name: 'bowl' };
  const bowl: Model = { type: 'model', parts: [part], materials: [], images: [], warnings: [] };
  const scene: SceneDocument = {
    gravity: WORLD_DEFAULTS.gravity,
    timestep: 1 / 60,
    sleep: false,
    terrain: { type: 'mesh', file: 'bowl', scale: 1, up: 'y', friction: 0.6, restitution: 1 },
    bodies: Array.from({ length: boxes }, (_, k) => box(k)),
    joints: [],
  };
  return { scene, assets: new Map([['bowl', bowl]]) };
}
