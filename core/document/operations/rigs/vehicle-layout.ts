// Which of some bodies is the chassis, and which way it faces.
import { boundsOf } from '../../../geometry/bounds';
import { sumOf } from '../../../math/statistics';
import {
  add,
  cross,
  dot,
  normalize,
  rotate,
  scale,
  subtract,
  UNIT_AXES,
  type Vec3,
  Y,
  ZERO,
} from '../../../math/vectors';
import type { Assets } from '../../assets';
import type { Body } from '../../document';
import { InputError } from '../../input-error';
import { shapePoints } from '../../rigs/body-points';
import { sizeOf } from '../extent';
import { type Disc, findWheels } from './find-wheels';

const VEHICLE_LIMITS = { wheels: 32, parts: 200 };
const LEAST_WHEELS = 3;

/** In world space. */
export interface VehicleLayout {
  chassis: Body;
  wheels: Disc[];
  /** The other bodies: doors, lamps, hub caps. */
  trim: Body[];
  /** Amid the wheels. */
  middle: Vec3;
  forward: Vec3;
  up: Vec3;
}

const sum = (vectors: readonly Vec3[]): Vec3 => vectors.reduce((a, b) => add(a, b), ZERO);

function bulkOf({ shape }: Body, assets: Assets): number {
  const [x, y, z] = sizeOf(boundsOf([shapePoints(shape, assets)]));
  return shape.type === 'empty' ? 0 : x * y + y * z + z * x;
}

/** 1 or -1 if its name says that it is at the front or the back, as `wheel_FL` does. Otherwise 0. */
function endNamedBy(name: string): number {
  if (/front|(^|[^a-z])(f[lr]|[lr]f)($|[^a-z])/i.test(name)) return 1;
  return /back|rear|(^|[^a-z])([br][lr]|l[br]|rb)($|[^a-z])/i.test(name) ? -1 : 0;
}

/** Throws InputError if they are no chassis with wheels. */
export function layoutOf(bodies: readonly Body[], assets: Assets): VehicleLayout {
  if (bodies.length > VEHICLE_LIMITS.parts)
    throw new InputError(`A vehicle has at most ${VEHICLE_LIMITS.parts} parts.`);
  if (bodies.length === 1 && bodies[0].shape.type === 'model')
    throw new InputError(
      `${bodies[0].name} is one body. Import it as a scene, so that its wheels are bodies too.`,
    );
  const bulks = bodies.map((body) => bulkOf(body, assets));
  const wheels = findWheels(bodies, assets);
  const rest = bodies.filter((body) => !wheels.some((wheel) => wheel.body === body));
  if (wheels.length < LEAST_WHEELS || rest.length === 0)
    throw new InputError(
      `Select a chassis and at least ${LEAST_WHEELS} wheels: round bodies that stand on their rims.`,
    );
  if (wheels.length > VEHICLE_LIMITS.wheels)
    throw new InputError(`A vehicle has at most ${VEHICLE_LIMITS.wheels} wheels.`);
  const bulkIn = (body: Body): number => bulks[bodies.indexOf(body)];
  const chassis = rest.reduce((a, b) => (bulkIn(b) > bulkIn(a) ? b : a));

  const across = normalize(
    sum(wheels.map(({ axis }) => scale(axis, Math.sign(dot(axis, wheels[0].axis))))),
  );
  const middle = scale(sum(wheels.map(({ centre }) => centre)), 1 / wheels.length);
  const axes = UNIT_AXES.map((axis) => rotate(axis, chassis.rotation));
  const upright = axes.reduce((a, b) => (Math.abs(b[1]) > Math.abs(a[1]) ? b : a));
  const along = normalize(cross(across, upright));
  const up = scale(cross(along, across), Math.sign(dot(cross(along, across), Y)));
  const byNames = sumOf(
    wheels,
    ({ body, centre }) => endNamedBy(body.name) * dot(subtract(centre, middle), along),
  );
  // glTF's models face +z. Failing that it faces +x, and then it is z up and faces -y.
  const byConvention = dot(
    along,
    add(axes[2], subtract(scale(axes[0], 0.5), scale(axes[1], 0.25))),
  );
  const forward = scale(along, Math.sign(byNames) || Math.sign(byConvention) || 1);
  return { chassis, wheels, trim: rest.filter((body) => body !== chassis), middle, forward, up };
}
