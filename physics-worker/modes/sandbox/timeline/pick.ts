import { Box3, Ray, Vector3 } from 'three';
import { slotOf } from '../../../../core/physics/ids';
import { add, invertPose, rotate, scale, type Vec3 } from '../../../../core/math/vectors';
import type { Picked } from '../../../../core/contracts/sandbox/messages';
import type { WorldSync } from '../world-sync';
import { TERRAIN_GROUP } from '../ground';
import { type LiveBody, type Snapshot, stateAt } from '../snapshot';

/** In m. */
const REACH = 5000;

const idsOf = (body: LiveBody | undefined): Pick<Picked, 'id' | 'piece'> =>
  body?.piece ? { id: body.piece.whole.id, piece: body.id } : { id: body?.id };

/** Hidden bodies are passed through. */
export function pickLive(sync: WorldSync, origin: Vec3, direction: Vec3): Picked | undefined {
  const hit = sync.world.castRay(origin, scale(direction, REACH));
  const body = hit && sync.bodies[slotOf(hit.body)];
  if (body?.isHidden) return pickByBounds(sync, sync.snapshot(), origin, direction);
  return hit && { ...idsOf(body), point: hit.point, normal: hit.normal };
}

/** For where no engine can help: in the past, and behind a hidden body. */
export function pickByBounds(
  { world, colliders }: WorldSync,
  { bodies, states }: Snapshot,
  origin: Vec3,
  direction: Vec3,
): Picked | undefined {
  const ground = world.castRay(origin, scale(direction, REACH), TERRAIN_GROUP);
  let picked: Picked | undefined = ground && { point: ground.point, normal: ground.normal };
  let nearest = ground?.distance ?? REACH;
  bodies.forEach((body, slot) => {
    if (!body || body.isHidden) return;
    const state = stateAt(states, slot);
    const inverse = invertPose(state);
    const ray = new Ray(
      new Vector3(...add(inverse.position, rotate(origin, inverse.rotation))),
      new Vector3(...rotate(direction, inverse.rotation)),
    );
    const { def, piece } = body;
    const { min, max } = piece
      ? colliders.piecesOf(piece.whole.def)[piece.index].bounds
      : colliders.bounds(def.shape);
    const hit = ray.intersectBox(new Box3(new Vector3(...min), new Vector3(...max)), new Vector3());
    if (!hit || hit.distanceTo(ray.origin) >= nearest) return;
    nearest = hit.distanceTo(ray.origin);
    const side = (axis: number): number =>
      Number(hit.getComponent(axis) > max[axis] - 1e-6) -
      Number(hit.getComponent(axis) < min[axis] + 1e-6);
    picked = {
      ...idsOf(body),
      point: add(origin, scale(direction, nearest)),
      normal: rotate([side(0), side(1), side(2)], state.rotation),
    };
  });
  return picked;
}
