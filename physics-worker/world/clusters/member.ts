// A body as a part of a cluster, and the one body that stands for all of them in an engine.
import { Matrix } from 'ml-matrix';
import { bulkOf } from '../../../core/geometry/bulk';
import { principalAxes } from '../../../core/geometry/principal-axes';
import { isConvex, type Part } from '../../../core/geometry/shape';
import {
  add,
  combinePoses,
  type Pose,
  rotate,
  scale,
  type Vec3,
  ZERO,
} from '../../../core/math/vectors';
import { colliderOf, type ColliderDef } from '../../../core/physics/colliders';
import { collisionShape } from '../../../core/physics/collision-shape';
import type { BodyDef } from '../../../core/physics/defs';
import type { BodyId } from '../../../core/physics/ids';
import { massOf, solidOfBody } from '../../../core/physics/mass';
import { sameData } from '../../../core/collections/same-data';

/** All in its carrier's space, and worked out once: a cluster is made anew whenever it loses one. */
export interface Member {
  id: BodyId;
  def: Readonly<BodyDef>;
  pose: Pose;
  mass: number;
  volume: number;
  centre: Vec3;
  /** How far it reaches from there. */
  reach: number;
  /** The mean of r·rᵀ over it, row by row, with r from its centre of mass. */
  spread: number[];
  parts: Part[];
  surfaces: ColliderDef[];
}

export function memberOf(id: BodyId, def: Readonly<BodyDef>, pose: Pose): Member {
  const shape = collisionShape(def.shape, 'dynamic');
  const { frame, unitInertia, outerRadius: reach } = solidOfBody(def);
  const { position: centre, rotation } = combinePoses(pose, frame);
  const half = (unitInertia[0] + unitInertia[1] + unitInertia[2]) / 2;
  const axes = [0, 1, 2].map((k) =>
    rotate([Number(k === 0), Number(k === 1), Number(k === 2)], rotation),
  );
  const spread = Array.from({ length: 9 }, (_, at) =>
    axes.reduce(
      (sum, axis, k) => sum + (half - unitInertia[k]) * axis[Math.floor(at / 3)] * axis[at % 3],
      0,
    ),
  );
  const parts =
    shape.type === 'compound'
      ? shape.parts.map((part) => ({ shape: part.shape, ...combinePoses(pose, part) }))
      : [{ shape, ...pose }].flatMap((part) =>
          isConvex(part.shape) ? { ...part, shape: part.shape } : [],
        );
  const surfaces = parts.map((_, index) => colliderOf(def, index));
  return {
    id,
    def,
    pose,
    mass: massOf(def),
    volume: bulkOf(shape).volume,
    centre,
    reach,
    spread,
    parts,
    surfaces,
  };
}

/** A compound of them all, at rest at the origin. The heaviest decides what only a whole body has. */
export function carrierOf(members: readonly Member[]): { def: BodyDef; centre: Vec3 } {
  const total = (value: (member: Member) => number): number =>
    members.reduce((sum, member) => sum + value(member), 0);
  const [mass, volume] = [total((one) => one.mass), total((one) => one.volume)];
  const centre = members.reduce((sum, one) => add(sum, scale(one.centre, one.mass / mass)), ZERO);
  const spread = Array.from({ length: 9 }, (_, at) => {
    const [i, j] = [Math.floor(at / 3), at % 3];
    const arm = (one: Member, k: number): number => one.centre[k] - centre[k];
    return total((one) => one.mass * (one.spread[at] + arm(one, i) * arm(one, j))) / mass;
  });
  const bulk = { volume, ...principalAxes(centre, Matrix.from1DArray(3, 3, spread)) };
  const surfaces = members.flatMap((one) => one.surfaces);
  const heaviest = members.reduce((most, one) => (one.mass > most.mass ? one : most));
  const def: BodyDef = {
    ...heaviest.def,
    shape: { type: 'compound', parts: members.flatMap(({ parts }) => parts), bulk },
    density: mass / volume,
    ...{ mass: undefined, centreOfMass: undefined, inertia: undefined },
    parts: isUniform(surfaces, colliderOf({ ...heaviest.def, parts: undefined }, 0))
      ? undefined
      : surfaces,
    sensors: members.flatMap(({ def: { sensors = [] }, pose }) =>
      sensors.map((sensor) => ({ ...sensor, ...combinePoses(pose, sensor) })),
    ),
    impactThreshold: members.reduce(
      (least, one) => Math.min(least, one.def.impactThreshold),
      Infinity,
    ),
  };
  return { def, centre };
}

const PLAIN_FIELDS = [
  'friction',
  'staticFriction',
  'restitution',
  'frictionCombine',
  'restitutionCombine',
] as const;

const isUniform = (surfaces: readonly ColliderDef[], usual: ColliderDef): boolean =>
  surfaces.every(
    (one) =>
      PLAIN_FIELDS.every((key) => one[key] === usual[key]) && sameData(one.filter, usual.filter),
  );
