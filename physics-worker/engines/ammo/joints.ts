import type Ammo from 'ammo.js/wasm';
import { notFitted } from '../../world/fitting';
import { DEFAULT_SWING, type Limits } from '../../../core/physics/defs';
import type { LocalJoint } from '../../../core/physics/joint-frames';
import {
  combineRotations,
  type Pose,
  rotationAbout,
  scale,
  ZERO,
} from '../../../core/math/vectors';
import type { Runtime } from './runtime';

const LIMIT_SOFTNESS = 0.9;
const LIMIT_BIAS = 0.3;
/** To Bullet, a lower limit above the upper one means none. */
const FREE: Limits = [1, -1];

/** A slider's or a cone's axis is x to Bullet, and z to Tumble. */
const X_TO_Z = rotationAbout([0, 1, 0], -Math.PI / 2);

/** Only btSliderConstraint has a motor that ammo.js can reach. */
function createDrivenSlider(
  runtime: Runtime,
  a: Ammo.btRigidBody,
  b: Ammo.btRigidBody,
  { inA, inB, limits, motorSpeed }: LocalJoint,
): Ammo.btSliderConstraint {
  const frame = ({ position, rotation }: Pose, which: number): Ammo.btTransform =>
    runtime.transform({ position, rotation: combineRotations(rotation, X_TO_Z) }, which);
  const slider = new runtime.ammo.btSliderConstraint(b, a, frame(inB, 0), frame(inA, 1), true);
  const [min, max] = limits ?? FREE;
  slider.setLowerLinLimit(min);
  slider.setUpperLinLimit(max);
  slider.setPoweredLinMotor(true);
  slider.setTargetLinMotorVelocity(motorSpeed);
  return slider;
}

/** The indices of a cone's limits. */
const [TWIST, SWING_Y, SWING_Z] = [3, 4, 5];
/** In radians. Bullet takes a narrower swing for a hinge's. */
const NARROWEST_SWING = 0.051;

function createCone(
  runtime: Runtime,
  a: Ammo.btRigidBody,
  b: Ammo.btRigidBody,
  { inA, inB, limits, swing = DEFAULT_SWING }: LocalJoint,
): Ammo.btConeTwistConstraint {
  // Bullet's twist reaches as far each way, so its second frame is turned to the middle.
  const [min, max] = limits ?? [-2 * Math.PI, 2 * Math.PI];
  const middle = combineRotations(inB.rotation, rotationAbout([0, 0, 1], (min + max) / 2));
  const cone = new runtime.ammo.btConeTwistConstraint(
    b,
    a,
    runtime.transform({ ...inB, rotation: combineRotations(middle, X_TO_Z) }),
    runtime.transform({ ...inA, rotation: combineRotations(inA.rotation, X_TO_Z) }, 1),
  );
  cone.setLimit(TWIST, (max - min) / 2);
  for (const index of [SWING_Y, SWING_Z]) cone.setLimit(index, Math.max(swing, NARROWEST_SWING));
  return cone;
}

/** Bullet takes a motor's strength as the most that it may do in a step. */
export function setMotorStrength(
  { ammo }: Runtime,
  constraint: Ammo.btTypedConstraint,
  { motorTorque }: LocalJoint,
  timestep: number,
): void {
  if (constraint instanceof ammo.btHingeConstraint) {
    constraint.setMaxMotorImpulse(motorTorque * timestep);
  } else if (constraint instanceof ammo.btSliderConstraint) {
    // This Bullet divides the force by the timestep, where it should multiply.
    constraint.setMaxLinMotorForce(motorTorque * timestep ** 2);
  }
}

/** Its motor has no strength yet. `joint` has its frames relative to Bullet's frames of the two bodies. */
export function createConstraint(
  runtime: Runtime,
  a: Ammo.btRigidBody,
  b: Ammo.btRigidBody,
  joint: LocalJoint,
): Ammo.btTypedConstraint {
  const { ammo } = runtime;
  const { inA, inB, limits } = joint;
  switch (joint.type) {
    case 'ball':
      return new ammo.btPoint2PointConstraint(
        a,
        b,
        runtime.vector(inA.position),
        runtime.vector(inB.position, 1),
      );
    case 'fixed': {
      // This Bullet's btFixedConstraint goes wrong when the two bodies are turned differently.
      const weld = new ammo.btGeneric6DofConstraint(
        a,
        b,
        runtime.transform(inA),
        runtime.transform(inB, 1),
        true,
      );
      weld.setAngularLowerLimit(runtime.vector(ZERO));
      weld.setAngularUpperLimit(runtime.vector(ZERO));
      return weld;
    }
    case 'slider': {
      if (joint.motorTorque > 0) return createDrivenSlider(runtime, a, b, joint);
      // Bullet measures its second body against its first.
      const slider = new ammo.btGeneric6DofConstraint(
        b,
        a,
        runtime.transform(inB),
        runtime.transform(inA, 1),
        true,
      );
      const [min, max] = limits ?? FREE;
      slider.setLinearLowerLimit(runtime.vector([0, 0, min]));
      slider.setLinearUpperLimit(runtime.vector([0, 0, max]));
      slider.setAngularLowerLimit(runtime.vector(ZERO));
      slider.setAngularUpperLimit(runtime.vector(ZERO));
      return slider;
    }
    case 'spring': {
      // It holds nothing, as springs.ts does that. It makes the bodies sleep and wake together, and
      // can keep them from colliding.
      const link = new ammo.btGeneric6DofConstraint(
        a,
        b,
        runtime.transform(inA),
        runtime.transform(inB, 1),
        true,
      );
      link.setLinearLowerLimit(runtime.vector(scale([1, 1, 1], FREE[0])));
      link.setLinearUpperLimit(runtime.vector(scale([1, 1, 1], FREE[1])));
      return link;
    }
    case 'cone':
      return createCone(runtime, a, b, joint);
    case 'general':
      throw notFitted(joint);
    case 'hinge': {
      const hinge = new ammo.btHingeConstraint(
        a,
        b,
        runtime.transform(inA),
        runtime.transform(inB, 1),
        false,
      );
      if (limits) hinge.setLimit(...limits, LIMIT_SOFTNESS, LIMIT_BIAS);
      hinge.enableAngularMotor(joint.motorTorque > 0, joint.motorSpeed, 0);
      return hinge;
    }
  }
}
