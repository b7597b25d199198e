import type Ammo from 'ammo.js/wasm';
import { ALL_GROUPS } from '../../../core/physics/defs';
import type { SlotHit } from '../../world/backend';
import { add, combinePoses, NO_ROTATION, type Pose, type Vec3 } from '../../../core/math/vectors';
import type { Body } from './body';
import { type Filter, queryFilter } from './filters';
import { fromBullet, type Runtime } from './runtime';
import type { Shape } from './shapes';

function applyFilter(
  query: Ammo.RayResultCallback | Ammo.ConvexResultCallback,
  filter: Filter,
): void {
  query.set_m_collisionFilterGroup(filter.group);
  query.set_m_collisionFilterMask(filter.mask);
}

export function castRay(
  runtime: Runtime,
  world: Ammo.btCollisionWorld,
  origin: Vec3,
  path: Vec3,
  filter: Filter,
): SlotHit | undefined {
  const from = runtime.vector(origin);
  const to = runtime.vector(add(origin, path), 1);
  const query = new runtime.ammo.ClosestRayResultCallback(from, to);
  applyFilter(query, filter);
  world.rayTest(from, to, query);
  const hit = query.hasHit()
    ? {
        slot: query.get_m_collisionObject().getUserIndex(),
        fraction: query.get_m_closestHitFraction(),
        normal: fromBullet(query.get_m_hitNormalWorld()),
      }
    : undefined;
  runtime.ammo.destroy(query);
  return hit;
}

/** What a sphere hits first from `start` to `end`, of what `body` can hit but for the `passed`. */
export function sweepSphere(
  runtime: Runtime,
  world: Ammo.btCollisionWorld,
  body: Body,
  radius: number,
  start: Vec3,
  end: Vec3,
  passed: readonly Body[],
): Omit<SlotHit, 'normal'> | undefined {
  const { ammo } = runtime;
  const sphere = new ammo.btSphereShape(radius);
  const query = new ammo.ClosestConvexResultCallback(runtime.vector(start), runtime.vector(end, 1));
  applyFilter(query, queryFilter(body.def.group, body.def.mask));

  // Out of every group for a moment, so that the sphere does not hit them.
  const proxies = [body, ...passed].map(({ bullet }) => bullet.getBroadphaseProxy());
  const groups = proxies.map((proxy) => proxy.get_m_collisionFilterGroup());
  for (const proxy of proxies) proxy.set_m_collisionFilterGroup(0);
  world.convexSweepTest(
    sphere,
    runtime.transform({ position: start, rotation: NO_ROTATION }),
    runtime.transform({ position: end, rotation: NO_ROTATION }, 1),
    query,
    0,
  );
  proxies.forEach((proxy, i) => proxy.set_m_collisionFilterGroup(groups[i]));

  const hit = query.hasHit()
    ? {
        slot: query.get_m_hitCollisionObject().getUserIndex(),
        fraction: query.get_m_closestHitFraction(),
      }
    : undefined;
  ammo.destroy(query);
  ammo.destroy(sphere);
  return hit;
}

/** The slots of the bodies that a shape would overlap at a pose. */
export function findOverlaps(
  runtime: Runtime,
  world: Ammo.btCollisionWorld,
  shape: Shape,
  pose: Pose,
): number[] {
  const { ammo } = runtime;
  const probe = runtime.createRigidBody(shape.bullet);
  probe.setWorldTransform(
    runtime.transform(shape.principalFrame ? combinePoses(pose, shape.principalFrame) : pose),
  );
  probe.setUserIndex(-1);
  const slots = new Set<number>();
  const query = new ammo.ConcreteContactResultCallback();
  query.addSingleResult = (point, first, _part, _index, second) => {
    if (ammo.wrapPointer(point, ammo.btManifoldPoint).getDistance() > 0) return 0;
    for (const end of [first, second]) {
      const wrapper = ammo.wrapPointer(end, ammo.btCollisionObjectWrapper);
      slots.add(wrapper.getCollisionObject().getUserIndex());
    }
    return 0;
  };
  // Its declared parameters are objects in the base class, and pointers in this one.
  const callback = query as unknown as Ammo.ContactResultCallback;
  setContactFilter(runtime, callback, queryFilter(ALL_GROUPS, ALL_GROUPS));
  world.contactTest(probe, callback);
  ammo.destroy(query);
  ammo.destroy(probe);
  slots.delete(-1);
  return [...slots];
}

/** ammo.js has no setters for this. In Bullet it is two 16-bit fields, after the virtual table. */
function setContactFilter(
  runtime: Runtime,
  query: Ammo.ContactResultCallback,
  { group, mask }: Filter,
): void {
  runtime.ammo.HEAP32[runtime.wordOf(query) + 1] = (mask << 16) | group;
}
