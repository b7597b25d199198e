// Buoyancy by the volume that a body displaces, and the drag that brings it to rest.
import { primitiveSize } from '../../../../../core/document/solids';
import { type FieldGroup, reachIn } from '../../../../../core/document/volumes';
import { bulkOf } from '../../../../../core/geometry/bulk';
import { submerged } from '../../../../../core/geometry/submerged';
import {
  add,
  combineRotations,
  cross,
  dot,
  invertRotation,
  length,
  multiply,
  rotate,
  scale,
  subtract,
  type Vec3,
} from '../../../../../core/math/vectors';
import { collisionShape } from '../../../../../core/physics/collision-shape';
import { dragArea } from '../../../../../core/physics/drag';
import { solidOfBody } from '../../../../../core/physics/mass';
import type { World } from '../../../../world/world';
import type { Mover } from './mover';

/** The damping ratio of bobbing and rolling, which stands for the waves that they would make. */
const BOBBING = 0.25;
/** Slow drift dies away at this share of √(g / radius), in 1/s. */
const DRIFT = 0.05;

/** How far above the body's origin the surface is, in m. Undefined beside the water or under it. */
function levelAt({ field, ...pose }: FieldGroup, body: Mover, up: Vec3): number | undefined {
  const half = primitiveSize(field.volume)[1] / 2;
  const [x, y, z] = rotate(subtract(body.centre, pose.position), invertRotation(pose.rotation));
  if (reachIn(field.volume, [x, Math.min(y, 0), z]) > 1) return undefined;
  return dot(subtract(add(pose.position, rotate([0, half, 0], pose.rotation)), body.position), up);
}

function angularMomentum({ def, rotation, angularVelocity, mass }: Mover): Vec3 {
  const { frame, unitInertia } = solidOfBody(def);
  const axes = combineRotations(rotation, frame.rotation);
  const own = multiply(rotate(angularVelocity, invertRotation(axes)), unitInertia);
  return scale(rotate(own, axes), mass);
}

/** As a couple: two opposite forces, a radius apart. */
function applyTorque(world: World, { handle, centre, size }: Mover, torque: Vec3): void {
  const [x, y, z] = torque;
  const across: Vec3 = Math.abs(x) > Math.abs(z) ? [-y, x, 0] : [0, -z, y];
  if (length(across) === 0) return;
  const arm = scale(across, size.radius / length(across));
  const force = scale(cross(torque, arm), 1 / size.radius ** 2);
  world.applyForce(handle, force, add(centre, arm));
  world.applyForce(handle, scale(force, -1));
}

/** `density` is the water's, in kg/m³. Its surface is level, through the middle of the volume's top. */
export function float(world: World, water: FieldGroup, density: number, body: Mover): void {
  const { gravity, timestep } = world.def;
  const { def, mass, size, velocity } = body;
  const g = length(gravity);
  const up: Vec3 = g > 0 ? scale(gravity, -1 / g) : [0, 1, 0];
  const level = levelAt(water, body, up);
  if (level === undefined) return;
  const [shape, toOwn] = [collisionShape(def.shape, def.motion), invertRotation(body.rotation)];
  const { share, centre, sharePerMetre } = submerged(shape, size.radius, rotate(up, toOwn), level);
  if (share === 0) return;

  const buoyancy = (density * bulkOf(shape).volume * g) / mass;
  const frequency = Math.sqrt(buoyancy * sharePerMetre);
  // A very light, thin body bobs faster than ticks can follow. It is slowed down to what they can.
  const slowing = Math.max(1, (frequency * timestep) ** 2);
  const speed = length(velocity);
  const area = dragArea(shape, size.halfExtents, rotate(scale(velocity, 1 / (speed || 1)), toOwn));
  const drag = (density * area * share * speed) / (2 * mass);
  const drift = DRIFT * Math.sqrt((buoyancy * share) / size.radius);
  // Buoyancy is held for a tick, which feeds the bobbing at this rate, in 1/s.
  const lag = (frequency ** 2 * timestep) / (2 * slowing);
  const damping = Math.min(2 * BOBBING * frequency + lag, 1 / timestep);

  // An implicit step, so that no drag turns a body round however light it is.
  const weight = g * def.gravityScale;
  const rising = (buoyancy * share - weight) / slowing - damping * dot(velocity, up);
  const next = scale(add(velocity, scale(up, rising * timestep)), 1 / (1 + drag * timestep));
  const slowed = subtract(next, scale(velocity, 1 + Math.min(1, drift * timestep)));
  world.applyForce(body.handle, scale(add(scale(slowed, 1 / timestep), scale(up, weight)), mass));

  const arm = rotate(subtract(centre, size.centreOfMass), body.rotation);
  const righting = cross(arm, scale(up, (mass * buoyancy * share) / slowing));
  const stirring = (buoyancy / (g || 1)) * share * DRIFT * length(body.angularVelocity);
  const turnDamping = Math.min(damping + 4 * drift + drag + stirring, 1 / timestep);
  applyTorque(world, body, subtract(righting, scale(angularMomentum(body), turnDamping)));
}
