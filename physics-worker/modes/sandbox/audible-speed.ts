import type { Assets } from '../../../core/document/assets';
import type { Body } from '../../../core/document/document';
import { sizeOf } from '../../../core/document/operations/extent';
import { shapeBounds } from '../../../core/document/solids';

/** In m/s, for a body of at least this many m. */
const AUDIBLE = { speed: 1.5, size: 0.25 };

/** Softer hits than this many m/s make no sound. Small things fall a short way, and so slowly. */
export function audibleSpeed(body: Body | undefined, assets: Assets): number {
  const size = body ? Math.max(...sizeOf(shapeBounds(body.shape, assets))) : Infinity;
  return AUDIBLE.speed * Math.sqrt(Math.min(1, size / AUDIBLE.size));
}
