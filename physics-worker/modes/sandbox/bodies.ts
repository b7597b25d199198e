import type { ShapeDef } from '../../engine/defs';
import type { Look } from '../../protocol/looks';
import { SandboxModel } from '../../protocol/sandbox';

/** Terrain has a group of its own, so that a ray can look for it alone. */
export const TERRAIN_GROUP = 2;

/** Softer hits than this many m/s make no sound. */
export const AUDIBLE_SPEED = 1.5;

export const GREENS = [0x2fbf5b, 0x3fd16b, 0x22a855, 0x5fdc6e, 0x1fb872, 0x48c94f];

export function lookOf(shape: ShapeDef, color = GREENS[0]): Look | undefined {
  if (shape.type === 'box') return { model: SandboxModel.box, size: shape.size, color };
  if (shape.type !== 'sphere') return undefined;
  const across = 2 * shape.radius;
  return { model: SandboxModel.sphere, size: [across, across, across], color };
}
