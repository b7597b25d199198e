// A vehicle as the document has it: a chassis, and the wheels on its axles.
import { rotationOfAxes } from '../../math/rotations';
import {
  combinePoses,
  cross,
  invertPose,
  invertRotation,
  length,
  NO_ROTATION,
  normalize,
  type Quat,
  rotate,
  subtract,
  type Vec3,
} from '../../math/vectors';
import type { Assets } from '../assets';
import { type Body, bodyOf, type Id, type Joint, jointsOf, type SceneDocument } from '../document';
import type { VehicleSettings, WheelSettings } from '../rig-schema';
import { rangeOf, shapePoints } from './body-points';

export type Chassis = Body & { vehicle: VehicleSettings };
export type Axle = Joint & { wheel: WheelSettings };

export interface Wheel {
  axle: Axle;
  body: Body;
  /** In m. */
  radius: number;
  /** From the chassis's origin, in m: to the left, up and forward. */
  place: Vec3;
}

export const isChassis = (body: Body | undefined): body is Chassis => body?.vehicle !== undefined;

/** From left, up and forward to the chassis's own space. */
export function vehicleFrame({ forward, up }: Pick<VehicleSettings, 'forward' | 'up'>): Quat {
  const left = normalize(cross(up, forward));
  return rotationOfAxes(left, cross(normalize(forward), left));
}

export function axlesOf(document: SceneDocument, chassis: Id): Axle[] {
  return jointsOf(document, chassis).filter(
    (joint): joint is Axle => joint.wheel !== undefined && joint.b === chassis,
  );
}

/** In m: for a wheel that has no shape. */
const LEAST_RADIUS = 0.001;

export function wheelsOf(document: SceneDocument, chassis: Chassis, assets: Assets): Wheel[] {
  const frame = { position: [0, 0, 0] as Vec3, rotation: vehicleFrame(chassis.vehicle) };
  const intoVehicle = invertPose(combinePoses(chassis, frame));
  return axlesOf(document, chassis.id).flatMap((axle) => {
    const body = bodyOf(document, axle.a);
    if (!body) return [];
    const hub = { position: axle.anchor, rotation: NO_ROTATION };
    const centre = combinePoses(invertPose(body), hub).position;
    const axis = normalize(rotate(axle.axis, invertRotation(body.rotation)));
    const [, radius] = rangeOf(shapePoints(body.shape, assets), (point) =>
      length(cross(subtract(point, centre), axis)),
    );
    const place = combinePoses(intoVehicle, hub).position;
    return { axle, body, radius: Math.max(radius, LEAST_RADIUS), place };
  });
}

/** In m. Wheels on one line have their diameter, and a chassis that has lost them all has 1 m. */
export function wheelbaseOf(wheels: readonly Wheel[]): number {
  if (wheels.length === 0) return 1;
  const along = wheels.map(({ place }) => place[2]);
  return Math.max(Math.max(...along) - Math.min(...along), ...wheels.map((one) => 2 * one.radius));
}

/** In m/s for a wheelbase of 1 m. By the square root, a toy and a lorry look equally fast. */
const TOP_SPEED = 10;

export const topSpeedOf = ({ vehicle }: Chassis, wheels: readonly Wheel[]): number =>
  vehicle.topSpeed ?? TOP_SPEED * Math.sqrt(wheelbaseOf(wheels));

/** The chassis that a body is, or is a wheel or a welded part of. */
export function chassisOf(document: SceneDocument, id: Id): Chassis | undefined {
  const carriersOf = (part: Id): Id[] =>
    jointsOf(document, part)
      .filter(({ a, type, wheel }) => a === part && (wheel ?? type === 'fixed'))
      .flatMap(({ b }) => b ?? []);
  // A hub cap is welded to a wheel, which is on the chassis.
  const carriers = carriersOf(id).flatMap((carrier) => [carrier, ...carriersOf(carrier)]);
  return [id, ...carriers].map((each) => bodyOf(document, each)).find(isChassis);
}
