// Havok meets a fast body with the planes of what is near, so a ball is turned by a corner that it
// only passes, and by the seam between two bricks. A ball that is about to bounce is swept instead.
import { groupBy } from '../../../core/collections/group-by';
import { dot, length, scale, subtract, type Vec3 } from '../../../core/math/vectors';
import { CONTACT_GAP } from '../../world/backend';
import type { Body } from './body';
import { addContact, type Pair, pairKey, type Pairs, type Side } from './pairs';
import type { Queries } from './queries';
import type { Clock } from './tuning';

/** In Havok's units, and the cosine of 5°. */
const FLUSH = 5e-4;
const SAME_WAY = 0.996;

/** Whether it was in free flight until it ran into something static that bounces it. */
const isArrival = ({ a, b, contacts }: Pair): boolean =>
  (a.isStatic || b.isStatic) &&
  contacts.every(
    ({ onA, onB, restitution }) => length(subtract(onB, onA)) > CONTACT_GAP && restitution > 0,
  );

/** A hit on a brick's round edge has the normal of the wall, if it lies in that. */
function flushNormal({ point, normal }: Side, ball: Body, own: readonly Pair[]): Vec3 {
  for (const { a, contacts } of own) {
    for (const contact of contacts) {
      const [onFace, outward] =
        a === ball ? [contact.onB, scale(contact.normal, -1)] : [contact.onA, contact.normal];
      const isFlush = Math.abs(dot(subtract(point, onFace), outward)) < FLUSH;
      if (isFlush && dot(outward, normal) > SAME_WAY) return outward;
    }
  }
  return normal;
}

function sweep(
  ball: Body,
  radius: number,
  own: Pair[],
  pairs: Pairs,
  queries: Queries,
  clock: Clock,
): void {
  const from = ball.stateBeforeStep;
  const velocity = ball.freeVelocityAfter(clock.timestep);
  const swept = queries.sweep(ball, from, scale(velocity, clock.timestep));
  const hit = swept && { ...swept, normal: flushNormal(swept, ball, own) };
  const closing = hit ? -dot(velocity, hit.normal) : 0;
  if (hit && (!hit.body.isStatic || closing <= 0)) return;

  for (const { a, b } of own) pairs.delete(pairKey(a, b));
  ball.setVelocity(velocity, ball.state.angularVelocity);
  if (!hit) return;
  const point = subtract(from.position, scale(hit.normal, radius));
  const mobility = ball.mobilityAt(ball.carried(point), hit.normal);
  const impulse = mobility && closing / mobility;
  ball.applyImpulse(scale(hit.normal, impulse), ball.carried(point));
  addContact(pairs, hit, { ...hit, body: ball, point, part: 0 }, impulse);
}

/** Puts what each such ball really hit, if anything, in place of its pairs. */
export function mendGhostHits(pairs: Pairs, queries: Queries, clock: Clock): void {
  const ends = [...pairs.values()].flatMap((pair) =>
    [pair.a, pair.b]
      .filter((body) => body.isDynamic && body.shapeDef.type === 'sphere')
      .map((ball) => ({ ball, pair })),
  );
  for (const [ball, found] of groupBy(ends, (end) => end.ball)) {
    const own = found.map(({ pair }) => pair);
    if (ball.shapeDef.type === 'sphere' && ball.joints.count === 0 && own.every(isArrival))
      sweep(ball, ball.shapeDef.radius, own, pairs, queries, clock);
  }
}
