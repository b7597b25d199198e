import type { ShapeDef } from '../../core/geometry/shape';
import type { Pose } from '../../core/math/vectors';

export interface PlacedShape extends Pose {
  shape: ShapeDef;
}

/** Measures how far shapes are inside each other, whichever engine put them there. */
export interface OverlapGauge {
  /** In m, among the pairs of indices that `counts` accepts. */
  deepest(shapes: readonly PlacedShape[], counts: (a: number, b: number) => boolean): number;
  dispose(): void;
}
