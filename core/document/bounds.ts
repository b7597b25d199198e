// The size of a model, for the worker and the page alike.
import { memoized } from '../collections/cached';
import { type Bounds, boundsOf } from '../geometry/bounds';
import { sumOf } from '../math/statistics';
import type { Model, Placement } from './assets';

export { type Bounds, boundsOf };

const ownBounds = memoized((model: Model) => boundsOf(model.parts.map((part) => part.positions)));

/** In m with y up, about the model's own origin. */
export function modelBounds(model: Model, { scale, up }: Placement): Bounds {
  const own = ownBounds(model);
  const [[x0, y0, z0], [x1, y1, z1]] = [own.min, own.max].map((end) => end.map((n) => n * scale));
  return up === 'y'
    ? { min: [x0, y0, z0], max: [x1, y1, z1] }
    : { min: [x0, z0, 0 - y1], max: [x1, z1, 0 - y0] };
}

export function triangleCount(model: Model): number {
  return sumOf(model.parts, (part) => part.indices.length / 3);
}

/** 16 numbers, column by column. */
export function placementMatrix({ scale: s, up }: Placement): number[] {
  return up === 'y'
    ? [s, 0, 0, 0, 0, s, 0, 0, 0, 0, s, 0, 0, 0, 0, 1]
    : [s, 0, 0, 0, 0, 0, -s, 0, 0, s, 0, 0, 0, 0, 0, 1];
}
