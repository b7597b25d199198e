import { Ray, type RayIntersection, type World } from '@dimforge/rapier3d-simd-compat';
import type { SlotHit } from '../../world/backend';
import type { Vec3 } from '../../../core/math/vectors';
import type { Body } from './body';
import { fromVector, toVector } from './convert';

type Hit = Pick<RayIntersection, 'timeOfImpact' | 'normal'>;

/** The `unplaced` bodies are missing from Rapier's tree or misplaced in it, so each is tried. */
export function castRay(
  world: World,
  byCollider: ReadonlyMap<number, Body>,
  unplaced: ReadonlySet<Body>,
  origin: Vec3,
  path: Vec3,
  mask: number,
): SlotHit | undefined {
  const ray = new Ray(toVector(origin), toVector(path));
  let nearest: SlotHit | undefined;
  const consider = (body: Body | undefined, hit: Hit | null): void => {
    if (!body || !hit || !(body.def.group & mask)) return;
    if (nearest && nearest.fraction <= hit.timeOfImpact) return;
    nearest = { slot: body.slot, fraction: hit.timeOfImpact, normal: fromVector(hit.normal) };
  };

  world.propagateModifiedBodyPositionsToColliders();
  world.intersectionsWithRay(ray, 1, false, (hit) => {
    consider(byCollider.get(hit.collider.handle), hit);
    return true;
  });
  for (const body of unplaced) consider(body, body.collider.castRayAndGetNormal(ray, 1, false));
  return nearest;
}
