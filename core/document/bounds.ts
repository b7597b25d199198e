// The size of a model, for the worker and the page alike.
import type { Vec3 } from '../math/vectors';
import type { Model, Placement } from './assets';

export interface Bounds {
  min: Vec3;
  max: Vec3;
}

/** The box about lists of points, each given as x, y, z. */
export function boundsOf(lists: readonly Float32Array[]): Bounds {
  const min: [number, number, number] = [Infinity, Infinity, Infinity];
  const max: [number, number, number] = [-Infinity, -Infinity, -Infinity];
  for (const points of lists) {
    for (let at = 0; at < points.length; at++) {
      const axis = at % 3;
      if (points[at] < min[axis]) min[axis] = points[at];
      if (points[at] > max[axis]) max[axis] = points[at];
    }
  }
  return { min, max };
}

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
