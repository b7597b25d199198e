import { Box3, Ray, Vector3 } from 'three';
import { slotOf } from '../../../../core/physics/ids';
import { add, invertPose, rotate, scale, type Vec3 } from '../../../../core/math/vectors';
import type { Picked } from '../../../../core/contracts/sandbox/messages';
import type { Bench } from '../bench';
import { TERRAIN_GROUP } from '../ground';
import { type Moment, stateAt } from '../moment';

/** In m. */
const REACH = 5000;

export function pickLive(
  { world, pieces }: Bench,
  origin: Vec3,
  direction: Vec3,
): Picked | undefined {
  const hit = world.castRay(origin, scale(direction, REACH));
  return hit && { key: pieces[slotOf(hit.body)]?.key, point: hit.point, normal: hit.normal };
}

/** The past is in no engine, so its bodies are picked by their bounding boxes. */
export function pickPast(
  { world, catalog }: Bench,
  { pieces, states }: Moment,
  origin: Vec3,
  direction: Vec3,
): Picked | undefined {
  const ground = world.castRay(origin, scale(direction, REACH), TERRAIN_GROUP);
  let picked: Picked | undefined = ground && { point: ground.point, normal: ground.normal };
  let nearest = ground?.distance ?? REACH;
  pieces.forEach((piece, slot) => {
    if (!piece) return;
    const state = stateAt(states, slot);
    const inverse = invertPose(state);
    const ray = new Ray(
      new Vector3(...add(inverse.position, rotate(origin, inverse.rotation))),
      new Vector3(...rotate(direction, inverse.rotation)),
    );
    const { min, max } = catalog.bounds(piece.def.shape);
    const hit = ray.intersectBox(new Box3(new Vector3(...min), new Vector3(...max)), new Vector3());
    if (!hit || hit.distanceTo(ray.origin) >= nearest) return;
    nearest = hit.distanceTo(ray.origin);
    const side = (axis: number): number =>
      Number(hit.getComponent(axis) > max[axis] - 1e-6) -
      Number(hit.getComponent(axis) < min[axis] + 1e-6);
    picked = {
      key: piece.key,
      point: add(origin, scale(direction, nearest)),
      normal: rotate([side(0), side(1), side(2)], state.rotation),
    };
  });
  return picked;
}
