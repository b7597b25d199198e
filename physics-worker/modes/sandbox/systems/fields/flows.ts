// The fields that push a body at its centre of mass. Each works in the field's own space.
import { primitiveSize } from '../../../../../core/document/solids';
import type { FieldType, Volume } from '../../../../../core/document/volume-schema';
import { reachIn } from '../../../../../core/document/volumes';
import { AIR_DENSITY, dragArea } from '../../../../../core/physics/drag';
import {
  add,
  clamp,
  invertRotation,
  length,
  type Quat,
  rotate,
  scale,
  subtract,
  type Vec3,
  ZERO,
} from '../../../../../core/math/vectors';
import type { Mover } from './mover';

interface Exposure {
  body: Mover;
  /** The body's, in the field's space. */
  centre: Vec3;
  rotation: Quat;
  velocity: Vec3;
  volume: Volume;
  strength: number;
  /** In s. */
  timestep: number;
}

/** Gives the change of velocity over a tick. */
type Flow = (exposure: Exposure) => Vec3;

/** An attractor and a vortex fade over this outer share of their volume. */
const RIM = 0.2;
/** Within this share of the radius they weaken, so that nothing is flung about the very middle. */
const CORE = 0.1;
/** An attractor's damping ratio: bodies overshoot, and then gather. */
const GATHERING = 0.35;
/** A vortex's inflow and updraught, as shares of its swirl. */
const [INFLOW, UPDRAUGHT] = [0.15, 0.6];

const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;

const radiusOf = (volume: Volume): number => primitiveSize(volume)[0] / 2;
const fade = ({ volume, centre }: Exposure): number =>
  clamp((1 - reachIn(volume, centre)) / RIM, 0, 1);

/** The share of a difference in velocity that a drag of this rate, in 1/s, takes away. Never over 1. */
const relaxed = (rate: number, timestep: number): number => 1 - 1 / (1 + rate * timestep);

/** Air that moves along x. It drags by the area that a body turns to it. */
const wind: Flow = ({ body, rotation, velocity, strength, timestep }) => {
  const air = subtract([strength, 0, 0], velocity);
  const speed = length(air);
  if (speed === 0) return ZERO;
  const area = dragArea(
    body.def.shape,
    body.size.halfExtents,
    rotate(scale(air, 1 / speed), invertRotation(rotation)),
  );
  return scale(air, relaxed((AIR_DENSITY * area * speed) / (2 * body.mass), timestep));
};

const attractor: Flow = (exposure) => {
  const { centre, velocity, volume, strength, timestep } = exposure;
  const [radius, pull] = [radiusOf(volume), strength * fade(exposure)];
  const core = Math.max(CORE * radius, Math.abs(pull) * timestep ** 2);
  const damping = 2 * GATHERING * Math.sqrt(Math.max(0, pull) / radius);
  // The pull is held for a tick. Aimed from the tick's start, it would feed every swing.
  const midway = add(centre, scale(velocity, timestep / 2));
  return subtract(
    scale(midway, (-pull * timestep) / Math.max(length(midway), core)),
    scale(velocity, relaxed(damping, timestep)),
  );
};

/** Carries bodies round its y axis, and lifts them the more the lower they are. */
const vortex: Flow = (exposure) => {
  const { body, centre, velocity, volume, strength, timestep } = exposure;
  const [radius, height] = [radiusOf(volume), primitiveSize(volume)[1]];
  const [x, y, z] = centre;
  const distance = Math.max(Math.hypot(x, z), CORE * radius);
  const outward: Vec3 = [x / distance, 0, z / distance];
  const around: Vec3 = [outward[2], 0, -outward[0]];
  const speed = Math.abs(strength);
  // Each body has a height of its own, or all would end in one flat ring.
  const ceiling = 0.1 + 0.5 * ((Math.abs(body.id) * GOLDEN_RATIO) % 1);
  // A funnel: what is higher circles further out.
  const orbit = radius * (0.5 + (0.7 * y) / height);
  const flow = add(
    add(
      scale(around, strength),
      scale(outward, (4 * INFLOW * speed * (orbit - distance)) / radius),
    ),
    [0, UPDRAUGHT * speed * (ceiling - y / height), 0],
  );
  const circling = velocity[0] * around[0] + velocity[2] * around[2];
  const centripetal = Math.min((circling ** 2 * timestep) / distance, speed);
  return scale(
    subtract(
      scale(subtract(flow, velocity), relaxed((2 * speed) / radius, timestep)),
      scale(outward, centripetal),
    ),
    fade(exposure),
  );
};

/** Away from its middle, falling to nothing at its surface. */
const blast: Flow = ({ centre, volume, strength }) =>
  length(centre) === 0
    ? [0, strength, 0]
    : scale(centre, (strength * (1 - reachIn(volume, centre))) / length(centre));

export const FLOWS: Record<Exclude<FieldType, 'water'>, Flow> = { wind, attractor, vortex, blast };
