// How far bodies reach.
import { pointLists } from '../../geometry/outer-points';
import {
  add,
  byAxis,
  dot,
  invertRotation,
  length,
  multiply,
  NO_ROTATION,
  type Pose,
  type Quat,
  rotate,
  scale,
  subtract,
  UNIT_AXES,
  type Vec3,
  vec3At,
  Y,
  ZERO,
} from '../../math/vectors';
import type { ShapeDef } from '../../geometry/shape';
import type { Assets } from '../assets';
import type { Bounds } from '../bounds';
import type { Body, Entity } from '../document';
import { colliderOf } from '../solids';
import { volumeOf } from '../volumes';

/** A convex solid, given by its furthest point in any direction. */
export type Support = (direction: Vec3) => Vec3;
export const sizeOf = ({ min, max }: Bounds): Vec3 => subtract(max, min);
export const centreOf = ({ min, max }: Bounds): Vec3 => scale(add(min, max), 0.5);

const withLength = (v: Vec3, wanted: number): Vec3 =>
  length(v) > 1e-12 ? scale(v, wanted / length(v)) : ZERO;

/** Of the hull about points that are given as x, y, z. */
export function supportOfPoints(points: ArrayLike<number>): Support {
  return ([x, y, z]) => {
    let [best, most] = [0, -Infinity];
    for (let at = 0; at < points.length; at += 3) {
      const reach = x * points[at] + y * points[at + 1] + z * points[at + 2];
      if (reach > most) [best, most] = [at, reach];
    }
    return vec3At(points, best);
  };
}

function localSupports(shape: ShapeDef): Support[] {
  switch (shape.type) {
    case 'box':
      return [
        (way) =>
          multiply(
            shape.size,
            byAxis((axis) => Math.sign(way[axis]) / 2),
          ),
      ];
    case 'sphere':
      return [(way) => withLength(way, shape.radius)];
    case 'capsule': {
      const end = scale(Y, shape.height / 2 - shape.radius);
      return [(way) => add(withLength(way, shape.radius), scale(end, Math.sign(way[1])))];
    }
    case 'cylinder': {
      const end = scale(Y, shape.height / 2);
      return [([x, y, z]) => add(withLength([x, 0, z], shape.radius), scale(end, Math.sign(y)))];
    }
    case 'hull':
      return [supportOfPoints(shape.points)];
    case 'compound':
      return pointLists(shape).map(supportOfPoints);
    default:
      return [];
  }
}

/** The convex parts of a body's collider, in world space. */
export function supportsOf(
  { shape, position, rotation }: Pose & Pick<Body, 'shape'>,
  assets: Assets,
): Support[] {
  const inverse = invertRotation(rotation);
  return localSupports(colliderOf(shape, assets)).map(
    (local) => (way) => add(position, rotate(local(rotate(way, inverse)), rotation)),
  );
}

/** Along the axes of `frame`, and in its coordinates. */
export function boundsOfSupports(supports: readonly Support[], frame: Quat = NO_ROTATION): Bounds {
  const axes = UNIT_AXES.map((axis) => rotate(axis, frame));
  const reach = (way: Vec3): number =>
    supports.reduce((most, support) => Math.max(most, dot(way, support(way))), -Infinity);
  return { min: byAxis((i) => 0 - reach(scale(axes[i], -1))), max: byAxis((i) => reach(axes[i])) };
}

/** The box about the bodies and volumes among `entities`, or about the groups if there are only those. */
export function boundsOfEntities(
  entities: readonly Entity[],
  assets: Assets,
  frame?: Quat,
): Bounds {
  const supports = entities.flatMap((each) => {
    const shape = each.kind === 'body' ? each.shape : volumeOf(each);
    return shape ? supportsOf({ ...each, shape }, assets) : [];
  });
  const points = (): Support[] =>
    entities.map(
      ({ position }) =>
        () =>
          position,
    );
  return boundsOfSupports(supports.length > 0 ? supports : points(), frame);
}
