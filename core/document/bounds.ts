// The size of a model, for the worker and the page alike.
import { type Bounds, boundsOf } from '../geometry/bounds';
import type { Model, Placement } from './assets';

export { type Bounds, boundsOf };

const ownBounds = new WeakMap<Model, Bounds>();

/** In m with y up, about the model's own origin. */
export function modelBounds(model: Model, { scale, up }: Placement): Bounds {
  const own = ownBounds.get(model) ?? boundsOf(model.parts.map((part) => part.positions));
  ownBounds.set(model, own);
  const [[x0, y0, z0], [x1, y1, z1]] = [own.min, own.max].map((end) => end.map((n) => n * scale));
  return up === 'y'
    ? { min: [x0, y0, z0], max: [x1, y1, z1] }
    : { min: [x0, z0, 0 - y1], max: [x1, z1, 0 - y0] };
}

export function triangleCount(model: Model): number {
  return model.parts.reduce((sum, part) => sum + part.indices.length / 3, 0);
}

/** 16 numbers, column by column. */
export function placementMatrix({ scale: s, up }: Placement): number[] {
  return up === 'y'
    ? [s, 0, 0, 0, 0, s, 0, 0, 0, 0, s, 0, 0, 0, 0, 1]
    : [s, 0, 0, 0, 0, 0, -s, 0, 0, s, 0, 0, 0, 0, 0, 1];
}
