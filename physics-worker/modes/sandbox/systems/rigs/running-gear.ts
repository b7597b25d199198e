// A vehicle's axles as the joints that an engine is given: sprung, steered and driven.
import type { Assets } from '../../../../../core/document/assets';
import { physicsOf } from '../../../../../core/document/body-physics';
import { bodyOf, jointsOf, type SceneDocument } from '../../../../../core/document/document';
import {
  type Chassis,
  topSpeedOf,
  vehicleFrame,
  type Wheel,
  wheelbaseOf,
  wheelsOf,
} from '../../../../../core/document/rigs/vehicle';
import { bodyMass } from '../../../../../core/document/solids';
import { mean, sumOf } from '../../../../../core/math/statistics';
import {
  add,
  combineRotations,
  dot,
  invertRotation,
  length,
  type Quat,
  rotate,
  rotationAbout,
  type Vec3,
} from '../../../../../core/math/vectors';
import type { LocalJoint } from '../../../../../core/physics/defs';
import { MOTOR_DAMPING } from '../../../../../core/physics/general-joint';
import { localCentreOfMass } from '../../../../../core/physics/mass';

/** In m/s². Springs are as stiff as they would be on Earth, so that they hold without gravity too. */
const STANDARD_GRAVITY = 9.81;
const UP: Vec3 = [0, 1, 0];
const AXLE: Vec3 = [0, 0, 1];
/** The least of an even share of the weight that a spring is made for. */
const LEAST_LOAD = 0.2;
/** Times the shift of weight: with a margin, it is the leading wheels that slide first. */
const BRAKE_BIAS = 1.6;

/** What the wheels are asked to do. */
export interface Demand {
  /** One over the radius of the turn, in 1/m. Positive is to the left. */
  curvature: number;
  /** They aim for this many m/s, with the force that gives the vehicle this many m/s². */
  speed: number;
  acceleration: number;
  /** Set when all wheels brake: 1 while going forward, -1 while going back, and 0 when parked. */
  braking?: number;
}

/** Each wheel's share of a weight at `centre`, such that the chassis stands level. */
function loadShares(wheels: readonly Wheel[], centre: Vec3): number[] {
  const leanings = [0, 2].map((axis) => {
    const middle = mean(wheels.map(({ place }) => place[axis]));
    const arms = wheels.map(({ place }) => place[axis] - middle);
    const spread = mean(arms.map((arm) => arm ** 2)) + (0.1 * wheels[0].radius) ** 2;
    return arms.map((arm) => (arm * (centre[axis] - middle)) / spread);
  });
  return wheels.map(
    (_, i) => Math.max(LEAST_LOAD, 1 + leanings[0][i] + leanings[1][i]) / wheels.length,
  );
}

/** What follows from a vehicle's sizes and masses. It lasts as long as the document does. */
export class RunningGear {
  readonly wheels: readonly Wheel[];
  readonly wheelbase: number;
  readonly topSpeed: number;
  readonly #frame: Quat;
  /** Of the chassis's mass, as the wheels' places are given. */
  readonly #centre: Vec3;
  /** In kg: of it all, and of what each spring carries. */
  readonly #mass: number;
  readonly #loads: number[];
  /** In m along the vehicle: the line on which the centre of a turn lies. */
  readonly #pivot: number;
  readonly #gravity: number;

  constructor(
    document: SceneDocument,
    readonly chassis: Chassis,
    assets: Assets,
  ) {
    const wheels = (this.wheels = wheelsOf(document, chassis, assets));
    const welded = jointsOf(document, chassis.id)
      .filter(({ type, b }) => type === 'fixed' && b === chassis.id)
      .flatMap(({ a }) => bodyOf(document, a) ?? []);
    const massOf = (bodies: Wheel['body'][]): number =>
      sumOf(bodies, (body) => bodyMass(body, assets));
    const sprung = massOf([chassis, ...welded]);
    const unsteered = wheels.filter(({ axle }) => !axle.wheel.steers);
    this.wheelbase = wheelbaseOf(wheels);
    this.topSpeed = topSpeedOf(chassis, wheels);
    this.#frame = vehicleFrame(chassis.vehicle);
    this.#centre = rotate(
      localCentreOfMass(physicsOf(chassis, assets)),
      invertRotation(this.#frame),
    );
    this.#mass = sprung + massOf(wheels.map(({ body }) => body));
    this.#loads = loadShares(wheels, this.#centre).map((share) => share * sprung);
    this.#pivot = mean((unsteered.length > 0 ? unsteered : wheels).map(({ place }) => place[2]));
    this.#gravity = length(document.settings.gravity) * chassis.gravityScale;
  }

  /** The axle of the wheel with this index, from the joint that it has now. */
  jointOf(index: number, now: LocalJoint, demand: Demand): LocalJoint {
    const { radius } = this.wheels[index];
    const { suspension, damping } = this.chassis.vehicle;
    const [load, travel] = [this.#loads[index], suspension * radius];
    const stiffness = (load * STANDARD_GRAVITY) / travel;
    const force = this.#mass * demand.acceleration * this.#shareOf(index, demand);
    return {
      ...now,
      ...this.#framesOf(index, now, demand.curvature),
      type: 'general',
      reference: 'b',
      axisLimits: [
        { type: 'linear', axes: [0, 2], min: 0, max: 0 },
        { type: 'linear', axes: [1], min: -travel, max: travel },
        { type: 'angular', axes: [0, 1], min: 0, max: 0 },
      ],
      drives: [
        {
          ...{ type: 'linear', axis: 1, mode: 'force', velocityTarget: 0, stiffness },
          // Preloaded, so that it rests as high as it was modelled.
          positionTarget: (-load * this.#gravity) / stiffness,
          damping: 2 * damping * Math.sqrt(stiffness * load),
        },
        {
          ...{ type: 'angular', axis: 2, mode: 'force', positionTarget: 0, stiffness: 0 },
          velocityTarget: demand.speed / radius,
          damping: MOTOR_DAMPING,
          maxForce: force * radius,
        },
      ],
    };
  }

  /** Brakes are biased to the end that the weight shifts to. Or the other would lock, and spin it round. */
  #shareOf(index: number, { acceleration, braking }: Demand): number {
    const { wheels } = this;
    if (braking === undefined) {
      const driven = wheels.filter(({ axle }) => axle.wheel.drives);
      return driven.includes(wheels[index]) ? 1 / driven.length : 0;
    }
    const height = this.#centre[1] - mean(wheels.map(({ place, radius }) => place[1] - radius));
    const shift = (BRAKE_BIAS * braking * height * acceleration) / STANDARD_GRAVITY;
    return loadShares(wheels, add(this.#centre, [0, 0, shift]))[index];
  }

  /** With z along the axle, to the left. Every wheel runs about the same centre, as Ackermann has it. */
  #framesOf(
    index: number,
    { inA, inB }: LocalJoint,
    curvature: number,
  ): Pick<LocalJoint, 'inA' | 'inB'> {
    const { place, axle } = this.wheels[index];
    const aside = place[0] - mean(this.wheels.map((wheel) => wheel.place[0]));
    const angle = axle.wheel.steers
      ? Math.atan(((place[2] - this.#pivot) * curvature) / Math.max(0.3, 1 - aside * curvature))
      : 0;
    const rotation = combineRotations(this.#frame, rotationAbout(UP, Math.PI / 2 + angle));
    const isReversed = dot(rotate(AXLE, inB.rotation), rotate([1, 0, 0], this.#frame)) < 0;
    return {
      inA: isReversed ? { ...inA, rotation: combineRotations(inA.rotation, [0, 1, 0, 0]) } : inA,
      inB: { ...inB, rotation },
    };
  }
}
