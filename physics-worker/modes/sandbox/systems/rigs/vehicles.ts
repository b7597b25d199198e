import type { Controls } from '../../../../../core/contracts/sandbox/commands';
import type { Id, SceneDocument } from '../../../../../core/document/document';
import { rigsOf } from '../../../../../core/document/rigs/rigs';
import { axlesOf } from '../../../../../core/document/rigs/vehicle';
import { sameData } from '../../../../../core/collections/same-data';
import { clamp, dot, normalize, rotate } from '../../../../../core/math/vectors';
import type { System } from '../../../../simulation/system';
import type { WorldSync } from '../../world-sync';
import { type Demand, RunningGear } from './running-gear';

/** In m/s². Steering eases off with speed, so that a held key asks no more of the tyres than this. */
const CORNERING = 8;
const BRAKING = 8;
const COASTING = 1;
/** In s, from straight ahead to full lock, for a wheelbase of 1 m. */
const STEERING_TIME = 0.2;
/** As shares of the top speed: in reverse, and below which it counts as standing. */
const REVERSE = 0.4;
const STANDING = 0.03;

/** The throttle brakes first if the vehicle is going the other way, and one that stands is parked. */
function pedalsOf(
  gear: RunningGear,
  throttle: number,
  brake: boolean,
  speed: number,
): Omit<Demand, 'curvature'> {
  const isRolling = Math.abs(speed) > STANDING * gear.topSpeed;
  const braking = isRolling ? Math.sign(speed) : 0;
  if (brake || (isRolling ? throttle * speed < 0 : throttle === 0))
    return { speed: 0, acceleration: BRAKING, braking };
  if (throttle === 0) return { speed: 0, acceleration: COASTING, braking };
  return {
    speed: throttle * gear.topSpeed * (throttle < 0 ? REVERSE : 1),
    acceleration: gear.chassis.vehicle.acceleration,
  };
}

/** Springs, steers and drives each vehicle's wheels, by the controls that it was last given. */
export class Vehicles implements System {
  readonly #controls = new Map<Id, Controls>();
  /** Where each steering wheel stands, from -1 (left) to 1. */
  readonly #steering = new Map<Id, number>();
  #known: { document?: SceneDocument; gears: RunningGear[] } = { gears: [] };

  constructor(private readonly sync: WorldSync) {}

  drive(chassis: Id, controls: Controls): void {
    this.#controls.set(chassis, controls);
  }

  beforeStep(): void {
    const { sync } = this;
    for (const gear of this.#gears()) {
      if (!sync.has(gear.chassis.id)) continue;
      const demand = this.#demandOn(gear);
      const changed = gear.wheels.flatMap(({ axle }, i) => {
        const joint = sync.joints.all.get(axle.id);
        const local = joint && gear.jointOf(i, joint.local, demand);
        return local && !sameData(local, joint.local) ? { ...joint, local } : [];
      });
      if (changed.length > 0) sync.joints.put(changed);
    }
  }

  #gears(): readonly RunningGear[] {
    const { document, colliders } = this.sync;
    if (this.#known.document !== document) {
      const gears = rigsOf(document)
        .vehicles.filter(({ id }) => axlesOf(document, id).length > 0)
        .map((chassis) => new RunningGear(document, chassis, colliders.assets));
      this.#known = { document, gears };
    }
    return this.#known.gears;
  }

  #demandOn(gear: RunningGear): Demand {
    const { id, vehicle } = gear.chassis;
    const {
      throttle = vehicle.throttle,
      steer: wanted = 0,
      brake = false,
    } = this.#controls.get(id) ?? {};
    const { velocity, rotation } = this.sync.stateOf(id);
    const speed = dot(velocity, rotate(normalize(vehicle.forward), rotation));
    const most = this.sync.settings.timestep / (STEERING_TIME * Math.sqrt(gear.wheelbase));
    const before = this.#steering.get(id) ?? 0;
    const steer = clamp(wanted, before - most, before + most);
    this.#steering.set(id, steer);
    const tightest = Math.min(Math.tan(vehicle.steering) / gear.wheelbase, CORNERING / speed ** 2);
    return {
      ...pedalsOf(gear, throttle, brake, speed),
      curvature: 0 - steer * tightest,
    };
  }
}
