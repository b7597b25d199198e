// The simple shapes that just hold some points, along the points' own axes.
import {
  add,
  NO_ROTATION,
  type Pose,
  rotationAbout,
  scale,
  subtract,
  type Vec3,
} from '../math/vectors';
import { boundsOf } from './bounds';
import type { ConvexShape } from './shape';

export const FITTED_KINDS = ['box', 'sphere', 'capsule', 'cylinder'] as const;
export type FittedKind = (typeof FITTED_KINDS)[number];

export interface Fit extends Pose {
  shape: Extract<ConvexShape, { type: FittedKind }>;
  volume: number;
}

/** From y to each axis. Upright comes first, and so wins a tie. */
const AXES = [
  { axis: 1, rotation: NO_ROTATION },
  { axis: 0, rotation: rotationAbout([0, 0, 1], Math.PI / 2) },
  { axis: 2, rotation: rotationAbout([1, 0, 0], Math.PI / 2) },
];

/** The most that `measure` gives, from how far a point is along an axis and from it. */
function most(
  points: Float32Array,
  centre: Vec3,
  axis: number,
  measure: (along: number, across: number) => number,
): number {
  let largest = 0;
  for (let at = 0; at < points.length; at += 3) {
    const offset = (k: number): number => points[at + (k % 3)] - centre[k % 3];
    largest = Math.max(
      largest,
      measure(Math.abs(offset(axis)), Math.hypot(offset(axis + 1), offset(axis + 2))),
    );
  }
  return largest;
}

export function fitShape(points: Float32Array, type: FittedKind): Fit {
  const { min, max } = boundsOf([points]);
  const size = subtract(max, min);
  const position = scale(add(min, max), 0.5);
  const upright = { position, rotation: NO_ROTATION };
  if (type === 'box')
    return { ...upright, shape: { type, size }, volume: size[0] * size[1] * size[2] };
  if (type === 'sphere') {
    const radius = most(points, position, 1, Math.hypot);
    return { ...upright, shape: { type, radius }, volume: (4 / 3) * Math.PI * radius ** 3 };
  }
  const fits = AXES.map(({ axis, rotation }): Fit => {
    const radius = most(points, position, axis, (_, across) => across);
    const pastEnd = (along: number, across: number): number =>
      along - Math.sqrt(radius ** 2 - across ** 2);
    const height =
      type === 'cylinder' ? size[axis] : 2 * (radius + most(points, position, axis, pastEnd));
    const volume =
      Math.PI * radius ** 2 * (type === 'cylinder' ? height : height - (2 / 3) * radius);
    return { position, rotation, shape: { type, radius, height }, volume };
  });
  return fits.reduce((best, fit) => (fit.volume < 0.999 * best.volume ? fit : best));
}
