import type { BodyDef, BodyState } from '../../core/physics/defs';
import { localCentreOfMass } from '../../core/physics/mass';
import { turnBetween } from '../../core/math/rotations';
import {
  add,
  length,
  type Pose,
  rotate,
  scale,
  subtract,
  type Vec3,
} from '../../core/math/vectors';

/** In radians, and in shares of the distance from the origin: what 32-bit poses cannot tell apart. */
const ROUNDING = 3e-7;

/** The steady motion that takes a body to `to` in so many seconds. Undefined if it is there. */
export function motionTo(
  def: BodyDef,
  from: Pose,
  to: Pose,
  seconds: number,
): Pick<BodyState, 'velocity' | 'angularVelocity'> | undefined {
  const centre = ({ position, rotation }: Pose): Vec3 =>
    add(position, rotate(localCentreOfMass(def), rotation));
  const [travel, turn] = [
    subtract(centre(to), centre(from)),
    turnBetween(from.rotation, to.rotation),
  ];
  if (length(turn) < ROUNDING && length(travel) < ROUNDING * (1 + length(centre(to))))
    return undefined;
  return { velocity: scale(travel, 1 / seconds), angularVelocity: scale(turn, 1 / seconds) };
}

/** Knows which kinematic bodies have reached a target and been given no other. */
export class KinematicTargets<Id> {
  #coming = new Map<Id, Pose>();
  #reached = new Map<Id, Pose>();

  set(id: Id, pose: Pose): void {
    this.#reached.delete(id);
    this.#coming.set(id, pose);
  }

  forget(id: Id): void {
    this.#reached.delete(id);
    this.#coming.delete(id);
  }

  /** Call before each step. Gives the bodies that are to stop, and where. */
  advance(): [Id, Pose][] {
    const stopping = [...this.#reached];
    [this.#reached, this.#coming] = [this.#coming, new Map<Id, Pose>()];
    return stopping;
  }
}
