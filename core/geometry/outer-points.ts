import { cached } from '../collections/cached';
import { heightFieldMesh } from './grid-mesh';
import { facetPoints } from './revolution';
import type { Part, ShapeDef } from './shape';
import { add, type Pose, rotate, vec3At } from '../math/vectors';

const known = new WeakMap<ShapeDef | Part, Float32Array>();

export const isInPlace = ({ position, rotation }: Pose): boolean =>
  position.every((value) => value === 0) && rotation[3] === 1;

/** Points whose hull is the shape's, or lies just within a round one. A plane has none. */
export function outerPoints(shape: Exclude<ShapeDef, { type: 'compound' }>): Float32Array {
  switch (shape.type) {
    case 'hull':
      return shape.points;
    case 'mesh':
      return shape.positions;
    case 'heightField':
      return heightFieldMesh(shape).positions;
    case 'plane':
    case 'empty':
      return new Float32Array();
    case 'box':
      return cached(known, shape, () =>
        Float32Array.from({ length: 24 }, (_, at) => {
          const [corner, axis] = [Math.floor(at / 3), at % 3];
          return (((corner >> axis) & 1) - 0.5) * shape.size[axis];
        }),
      );
    default:
      return cached(known, shape, () => facetPoints(shape));
  }
}

/** The same of a part, in its compound's space. */
export function placedPoints(part: Part): Float32Array {
  const points = outerPoints(part.shape);
  if (isInPlace(part)) return points;
  return cached(known, part, () => {
    const placed = new Float32Array(points.length);
    for (let at = 0; at < points.length; at += 3) {
      placed.set(add(part.position, rotate(vec3At(points, at), part.rotation)), at);
    }
    return placed;
  });
}

/** The same of any shape: one list for each part. */
export const pointLists = (shape: ShapeDef): Float32Array[] =>
  shape.type === 'compound' ? shape.parts.map(placedPoints) : [outerPoints(shape)];
