// An impact as the blow that one of its two bodies takes.
import { carry } from '../../../../core/document/move';
import { bulkOf } from '../../../../core/geometry/bulk';
import { pointLists } from '../../../../core/geometry/outer-points';
import {
  dot,
  invertPose,
  invertRotation,
  length,
  multiply,
  rotate,
  combineRotations,
  subtract,
  type Vec3,
  vec3At,
} from '../../../../core/math/vectors';
import { type BodyId, slotOf } from '../../../../core/physics/ids';
import { solidOfBody } from '../../../../core/physics/mass';
import { stateAt } from '../../../../core/physics/records';
import type { ImpactEvent } from '../../../world/impact-events';
import { sizeOf } from '../../../world/stepping/traits';
import type { World } from '../../../world/world';
import type { Blow } from './damage';

/** Corners lie in the contact if they are within this share of their body's radius of its plane. */
const FLATNESS = 0.03;
const MOST_PATCH_POINTS = 24;
/** For a side of 1. */
const CUBE_RADIUS = Math.sqrt(3) / 2;

/** In kg. */
export const inertMassOf = (world: World, body: BodyId): number =>
  (world.defOf(body).mass !== 0 && world.massOf(body)) || Infinity;

/**
 * In m/s. A body that lands on a corner slaps down faster than it fell, with only a part of its mass.
 * So against what stands still, no blow counts for more than all the energy that the body had.
 */
export function speedOf(
  world: World,
  before: Float32Array,
  { strength }: ImpactEvent,
  [struck, other]: readonly BodyId[],
): number {
  const def = world.defOf(struck);
  if (world.defOf(other).motion !== 'static' || def.motion !== 'dynamic') return strength;
  const { rotation, velocity, angularVelocity } = stateAt(before, slotOf(struck));
  // It was struck in this very tick by something else, which drove it into the ground.
  if (2 * length(velocity) + length(angularVelocity) * sizeOf(def).radius < strength)
    return strength;
  const { frame, unitInertia } = solidOfBody(def);
  const spin = rotate(angularVelocity, invertRotation(combineRotations(rotation, frame.rotation)));
  const gain = length(world.def.gravity) * Math.abs(def.gravityScale) * world.def.timestep;
  const all = Math.sqrt(dot(velocity, velocity) + dot(multiply(spin, spin), unitInertia));
  return Math.min(strength, all + gain);
}

/** An engine tells only of one point, which for a flat landing is any corner. */
export function patchOf(
  world: World,
  { point, normal }: ImpactEvent,
  pair: readonly BodyId[],
): Pick<Blow, 'patch' | 'radius'> {
  // A surface has no volume, and counts as the larger.
  const radii = pair.map(
    (body) => CUBE_RADIUS * Math.cbrt(bulkOf(world.defOf(body).shape).volume) || Infinity,
  );
  const radius = Math.min(...radii);
  const smaller = pair[radii.indexOf(radius)];
  const pose = world.stateOf(smaller);
  const inverse = invertPose(pose);
  const [origin, across] = [carry(inverse, point), rotate(normal, inverse.rotation)];
  const corners: Vec3[] = [];
  for (const points of pointLists(world.defOf(smaller).shape)) {
    for (let at = 0; at < points.length; at += 3) {
      const corner = vec3At(points, at);
      if (Math.abs(dot(subtract(corner, origin), across)) < FLATNESS * radius) corners.push(corner);
    }
  }
  const stride = Math.ceil(corners.length / MOST_PATCH_POINTS);
  const patch = corners.filter((_, i) => i % stride === 0).map((corner) => carry(pose, corner));
  return { patch: [point, ...patch], radius };
}
