// The corners of what a body looks like, for fitting a rig to it.
import { joinPoints, transformPoints } from '../../geometry/meshes';
import { outerPoints } from '../../geometry/outer-points';
import { type Vec3, vec3At } from '../../math/vectors';
import type { Assets } from '../assets';
import { placementMatrix } from '../bounds';
import type { SceneShape } from '../schema';
import { modelNamed } from '../solids';

/** In the body's own space, as x, y, z. */
export function shapePoints(shape: SceneShape, assets: Assets): Float32Array {
  if (shape.type !== 'model') return outerPoints(shape);
  const { parts } = modelNamed(shape.file, assets);
  return transformPoints(joinPoints(parts.map((part) => part.positions)), placementMatrix(shape));
}

/** The least and the most that `measure` gives for any of the points. */
export function rangeOf(
  points: Float32Array,
  measure: (point: Vec3) => number,
): [min: number, max: number] {
  let [min, max] = [Infinity, -Infinity];
  for (let at = 0; at < points.length; at += 3) {
    const value = measure(vec3At(points, at));
    min = Math.min(min, value);
    max = Math.max(max, value);
  }
  return [min, max];
}
