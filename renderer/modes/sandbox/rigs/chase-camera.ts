import { MathUtils, Spherical, Vector3 } from 'three';
import { carry } from '../../../../core/document/move';
import type { Chassis } from '../../../../core/document/rigs/vehicle';
import { add, type Pose, rotate, ZERO } from '../../../../core/math/vectors';
import type { CameraRig } from '../view/camera-rig';

/** In lengths of the vehicle: how far behind it the camera starts, and how far above it it aims. */
const DISTANCE = 3;
const AIM = 0.3;
/** In radians from straight above. */
const POLAR_ANGLE = 1.22;
/** In 1/s: how quickly it swings in behind. */
const SWING_RATE = 2.5;

/** Keeps the camera behind a vehicle. The mouse still sets how far and how high. */
export class ChaseCamera {
  #hasStarted = false;

  /** `size` is the vehicle's length in m. */
  constructor(
    private readonly rig: CameraRig,
    readonly chassis: Chassis,
    private readonly size: number,
  ) {}

  follow(pose: Pose, seconds: number): void {
    const { rig, chassis, size } = this;
    const [x, , z] = rotate(chassis.vehicle.forward, pose.rotation);
    const behind = Math.atan2(-x, -z);
    const target = new Vector3(...rig.target);
    const orbit = this.#hasStarted
      ? new Spherical().setFromVector3(rig.camera.position.clone().sub(target))
      : new Spherical(DISTANCE * size, POLAR_ANGLE, behind);
    this.#hasStarted = true;
    const lag = MathUtils.euclideanModulo(behind - orbit.theta + Math.PI, 2 * Math.PI) - Math.PI;
    // One that stands on its nose has no heading.
    orbit.theta += lag * Math.hypot(x, z) * (1 - Math.exp(-SWING_RATE * seconds));
    rig.camera.position.setFromSpherical(orbit).add(target);
    rig.zoomTo(add(carry(pose, chassis.centreOfMass ?? ZERO), [0, AIM * size, 0]), orbit.radius);
  }
}
