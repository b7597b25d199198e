// Havok tells of contacts only by events, and asking for those changes a run. So contact points are
// found by queries: the corners of a body that lie on another, or else the nearest point of the two.
import { pointLists } from '../../../core/geometry/outer-points';
import { leavesOf } from '../../../core/geometry/shape';
import { groupBy } from '../../../core/collections/group-by';
import { add, dot, rotate, subtract, type Vec3, vec3At } from '../../../core/math/vectors';
import { CONTACT_POINT_FLOATS } from '../../world/backend';
import type { Body } from './body';
import type { Side } from './pairs';
import type { Queries } from './queries';

/** Of a face with more, an even choice is shown. */
const MOST_CORNERS = 8;

/** In the world. A ball or a capsule has none. */
function cornersOf({ shapeDef, state }: Body): Vec3[] {
  const leaves = leavesOf(shapeDef);
  return pointLists(shapeDef).flatMap((points, part) =>
    ['sphere', 'capsule', 'taperedCapsule'].includes(leaves[part].type)
      ? []
      : Array.from({ length: points.length / 3 }, (_, corner) =>
          add(state.position, rotate(vec3At(points, 3 * corner), state.rotation)),
        ),
  );
}

function recordsOf(body: Body, touches: Side[], queries: Queries, gap: number): number[] {
  const [{ body: other, point, normal }] = touches;
  const lowest = cornersOf(body).filter((corner) => dot(subtract(corner, point), normal) < gap);
  const stride = Math.ceil(lowest.length / MOST_CORNERS);
  const resting = lowest.filter(
    (corner, index) =>
      index % stride === 0 && queries.bodiesAt(corner, gap, body.id).includes(other),
  );
  // A compound may stand on round parts too.
  const nearest =
    (touches.length > 1 && body.shape.leaves.length > 1) || resting.length === 0 ? touches : [];
  return [
    ...resting.flatMap((corner) => [...corner, ...normal]),
    ...nearest.flatMap((touch) => [...touch.point, ...touch.normal]),
  ];
}

/** Writes as many records as fit, and returns how many. Surfaces touch within `gap`. */
export function writeContactPoints(
  out: Float32Array,
  bodies: Iterable<Body>,
  queries: Queries,
  gap: number,
  collide: (a: Body, b: Body) => boolean,
): number {
  let at = 0;
  for (const body of bodies) {
    if (!body.isDynamic) continue;
    const touches = queries
      .near(body.shape.id, body.state, gap, body.id)
      .filter(({ body: other }) => !other.isDynamic || other.slot < body.slot)
      .filter(({ body: other }) => collide(body, other));
    for (const withOne of groupBy(touches, (touch) => touch.body).values()) {
      const records = recordsOf(body, withOne, queries, gap).slice(0, out.length - at);
      out.set(records, at);
      at += records.length;
    }
    if (at === out.length) break;
  }
  return at / CONTACT_POINT_FLOATS;
}
