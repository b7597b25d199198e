// Where Bullet keeps the fields that are read for every body or contact in every step. Its getters
// would make a JavaScript wrapper for each. All offsets count 32-bit words.
import type { Runtime } from './runtime';

/** A btTransform has three rows of four floats, then the origin. */
export const ROW_WORDS = 4;
export const ORIGIN = 3 * ROW_WORDS;

/** In a btCollisionDispatcher, the pointer to its array of manifolds. */
export const DISPATCHER_MANIFOLDS = 5;

export interface Layout {
  body: { transform: number; velocity: number; spin: number; userIndex: number };
  manifold: {
    points: number;
    pointWords: number;
    bodyA: number;
    bodyB: number;
    count: number;
    reach: number;
  };
  point: { onA: number; onB: number; normal: number; distance: number; impulse: number };
}

const MANIFOLD_POINTS = 4;
const USER_INDEX_MARK = 0x12345678;

/** A number has no address to ask for: mark each word in turn until its getter sees the mark. */
function offsetOfNumber(runtime: Runtime, owner: unknown, get: () => number): number {
  const heap = runtime.ammo.HEAPF32;
  const start = runtime.wordOf(owner);
  const mark = 1234.5;
  for (let offset = 0; ; offset++) {
    heap[start + offset] = mark;
    if (get() === mark) return offset;
  }
}

/** Takes the offsets from sample objects. */
export function measureLayout(runtime: Runtime): Layout {
  const { ammo } = runtime;
  const offset = (field: unknown, owner: unknown): number =>
    runtime.wordOf(field) - runtime.wordOf(owner);

  const body = runtime.createRigidBody(new ammo.btEmptyShape());
  body.setUserIndex(USER_INDEX_MARK);
  const manifold = new ammo.btPersistentManifold();
  const point = manifold.getContactPoint(0);
  const points = offset(point, manifold);
  const pointWords = offset(manifold.getContactPoint(1), point);
  const afterPoints = points + MANIFOLD_POINTS * pointWords;
  return {
    body: {
      transform: offset(body.getWorldTransform(), body),
      velocity: offset(body.getLinearVelocity(), body),
      spin: offset(body.getAngularVelocity(), body),
      userIndex:
        runtime.ammo.HEAP32.indexOf(USER_INDEX_MARK, runtime.wordOf(body)) - runtime.wordOf(body),
    },
    // The two bodies, the count and two thresholds follow the points, in this order.
    manifold: {
      points,
      pointWords,
      bodyA: afterPoints,
      bodyB: afterPoints + 1,
      count: afterPoints + 2,
      reach: afterPoints + 4,
    },
    point: {
      onA: offset(point.getPositionWorldOnA(), point),
      onB: offset(point.getPositionWorldOnB(), point),
      normal: offset(point.get_m_normalWorldOnB(), point),
      distance: offsetOfNumber(runtime, point, () => point.getDistance()),
      impulse: offsetOfNumber(runtime, point, () => point.getAppliedImpulse()),
    },
  };
}
