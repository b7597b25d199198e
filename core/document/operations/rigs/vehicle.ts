// Makes a vehicle of a chassis and its wheels.
import { rotationOfAxes } from '../../../math/rotations';
import { significant } from '../../../math/scalars';
import {
  combinePoses,
  cross,
  dot,
  invertPose,
  invertRotation,
  normalize,
  rotate,
  subtract,
  type Vec3,
  ZERO,
} from '../../../math/vectors';
import { BODY_DEFAULTS } from '../../../physics/defs';
import type { Assets } from '../../assets';
import type { Body, Id, SceneDocument } from '../../document';
import type { Draft, Edit, Update } from '../../edit';
import { InputError } from '../../input-error';
import { carry } from '../../move';
import { VEHICLE_DEFAULTS } from '../../rig-schema';
import { type Chassis, wheelsOf } from '../../rigs/vehicle';
import type { ColliderShape, SceneCollider, SceneShape } from '../../schema';
import { bodyMass, colliderOf, shapeBounds } from '../../solids';
import { centreOf } from '../extent';
import { sharedParent } from '../hierarchy';
import { bodiesIn, entitiesIn, jointsAmong, rootsOf } from '../scope';
import { collidersOf } from '../settle';
import { tidyVector } from '../transform';
import { type Disc, isOnDisc } from './find-wheels';
import { groundFor } from './ground';
import type { RigEdit } from './rig-edit';
import { layoutOf, type VehicleLayout } from './vehicle-layout';

/** In kg/m³, of all that a car's outline holds. */
const CHASSIS_DENSITY = 300;
/** As shares of the chassis's mass. A solver passes little force through much lighter parts. */
const SHARES = { wheel: 0.05, part: 0.03, allParts: 0.3 };
/** On the default ground, a pair's friction is then a little above 1, as a tyre's is on a road. */
const TYRE_FRICTION = 2;
/** In m. */
const LEAST_WIDTH = 0.001;

const FREE = { motion: 'dynamic', asleep: false } as const;
const roughly = (value: number): number => significant(value, 3);

/** With its hull in place of a mesh collider, which a free body cannot have. Undefined if it is flat. */
function solidShape<S extends SceneShape | ColliderShape>(shape: S, assets: Assets): S | undefined {
  if (shape.type !== 'model' || shape.collider !== 'mesh') return shape;
  try {
    const hull = { ...shape, collider: 'hull' };
    colliderOf(hull, assets);
    return hull;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

function solidCollidersOf(body: Body, assets: Assets): SceneCollider[] {
  return collidersOf(body).flatMap((collider) => {
    const shape = solidShape(collider.shape, assets);
    return shape ? { ...collider, shape } : [];
  });
}

/** The density at which it weighs so many kg. Unlike a mass, that stays right when it is resized. */
const densityFor = (body: Body, kg: number, assets: Assets): number =>
  roughly(kg / bodyMass({ ...body, mass: undefined, density: 1 }, assets));

/** It collides for its trim, and carries its weight as low as its axles, so that it does not roll over. */
function chassisFields(
  { chassis, middle, forward, up }: VehicleLayout,
  trim: readonly Body[],
  assets: Assets,
): Partial<Body> {
  const inverse = invertPose(chassis);
  const added = trim.flatMap((part) =>
    solidCollidersOf(part, assets).map((collider) => ({
      ...collider,
      ...combinePoses(combinePoses(inverse, part), collider),
    })),
  );
  const direction = (way: Vec3): Vec3 => tidyVector(normalize(rotate(way, inverse.rotation)));
  const hasWeight = chassis.motion === 'dynamic' && chassis.density !== BODY_DEFAULTS.density;
  return {
    ...FREE,
    shape: solidShape(chassis.shape, assets) ?? chassis.shape,
    ...((added.length > 0 || chassis.colliders) && {
      colliders: [...solidCollidersOf(chassis, assets), ...added],
    }),
    ...(!hasWeight && chassis.mass === undefined && { density: CHASSIS_DENSITY }),
    centreOfMass: chassis.centreOfMass ?? tidyVector(carry(inverse, middle)),
    vehicle: {
      ...(chassis.vehicle ?? VEHICLE_DEFAULTS),
      forward: direction(forward),
      up: direction(up),
    },
  };
}

/** A model rolls on a true cylinder, however few sides it is drawn with. */
function wheelUpdate(
  { body, centre, axis, radius, width }: Disc,
  kg: number,
  assets: Assets,
): Update {
  const y = rotate(axis, invertRotation(body.rotation));
  const tyre: SceneCollider = {
    shape: {
      type: 'cylinder',
      radius: roughly(radius),
      height: roughly(Math.max(width, 0.2 * radius, LEAST_WIDTH)),
    },
    position: tidyVector(carry(invertPose(body), centre)),
    rotation: rotationOfAxes(normalize(cross(y, Math.abs(y[0]) < 0.9 ? [1, 0, 0] : [0, 0, 1])), y),
  };
  const fields = body.shape.type === 'model' && {
    shape: solidShape(body.shape, assets) ?? body.shape,
    colliders: [tyre],
  };
  const density = densityFor({ ...body, ...fields }, kg, assets);
  return { id: body.id, ...FREE, ...fields, density, friction: TYRE_FRICTION, restitution: 0 };
}

/** Which wheels steer, from how far forward each is: those in the front quarter. */
function steerersAmong(places: readonly number[]): boolean[] {
  const [back, front] = [Math.min(...places), Math.max(...places)];
  return places.map((place) => place > front - (front - back) / 4);
}

function axlesFor({ chassis, wheels, forward }: VehicleLayout): Draft[] {
  const steers = steerersAmong(wheels.map(({ centre }) => dot(centre, forward)));
  return wheels.map(({ body, centre, axis }, i) => ({
    kind: 'joint',
    type: 'hinge',
    a: body.id,
    b: chassis.id,
    anchor: tidyVector(centre),
    axis: tidyVector(axis),
    wheel: { steers: steers[i], drives: true },
  }));
}

/** What holds it all: the group that was selected, or else a new one. */
function groupOf(document: SceneDocument, ids: readonly Id[], layout: VehicleLayout): RigEdit {
  const roots = rootsOf(entitiesIn(document, ids));
  const [first] = roots;
  if (roots.length === 1 && first.kind === 'group') return { id: first.id };
  const [id, parent] = [document.nextId, sharedParent(roots)];
  const isWhole = document.dependents.get(parent ?? -1)?.size === roots.length;
  if (parent !== undefined && isWhole && document.entities.get(parent)?.kind === 'group')
    return { id: parent };
  return {
    id,
    add: [{ kind: 'group', id, name: 'Vehicle', position: tidyVector(layout.middle), parent }],
    update: roots.map((root) => ({ id: root.id, parent: id })),
  };
}

/**
 * Frees the bodies, puts the wheels on axles and welds on the rest, in place of the joints that
 * they had among them. Throws InputError.
 */
export function vehicleEdit(document: SceneDocument, ids: readonly Id[]): RigEdit {
  const { assets } = document;
  const bodies = bodiesIn(document, ids);
  const layout = layoutOf(bodies, assets);
  const { chassis, wheels, trim } = layout;
  const centreIn = (part: Body): Vec3 => carry(part, centreOf(shapeBounds(part.shape, assets)));
  const carriers = trim.map(
    (part) => wheels.find((wheel) => isOnDisc(wheel, centreIn(part)))?.body ?? chassis,
  );
  const fields = chassisFields(
    layout,
    trim.filter((_, i) => carriers[i] === chassis),
    assets,
  );
  const kg = bodyMass({ ...chassis, ...fields }, assets);
  const partKg = kg * Math.min(SHARES.part, SHARES.allParts / trim.length);
  const group = groupOf(document, ids, layout);
  const welds = trim.map((part, i): Draft => {
    const anchor = tidyVector(centreIn(part));
    return { kind: 'joint', type: 'fixed', a: part.id, b: carriers[i].id, anchor };
  });
  return {
    id: group.id,
    add: [...(group.add ?? []), ...axlesFor(layout), ...welds],
    update: [
      ...(group.update ?? []),
      { id: chassis.id, ...fields },
      ...wheels.map((wheel) => wheelUpdate(wheel, SHARES.wheel * kg, assets)),
      ...trim.map((part, i) => ({
        id: part.id,
        ...FREE,
        colliders: [],
        mass: roughly(carriers[i] === chassis ? partKg : 0.3 * partKg),
        centreOfMass: tidyVector(centreOf(shapeBounds(part.shape, assets))),
      })),
    ],
    remove: jointsAmong(document, bodies).map(({ id }) => id),
    ...groundFor(document, new Set(bodies.map(({ id }) => id))),
  };
}

/** Makes its back its front, which then steers. */
export function turnRoundEdit(document: SceneDocument, chassis: Chassis): Edit {
  const { id, vehicle } = chassis;
  const wheels = wheelsOf(document, chassis, document.assets);
  const steers = steerersAmong(wheels.map(({ place }) => -place[2]));
  return {
    update: [
      { id, vehicle: { ...vehicle, forward: subtract(ZERO, vehicle.forward) } },
      ...wheels.map(({ axle }, i) => ({
        id: axle.id,
        wheel: { ...axle.wheel, steers: steers[i] },
      })),
    ],
  };
}
