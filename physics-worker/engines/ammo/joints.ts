import type Ammo from 'ammo.js/wasm';
import type { SlotJoint } from '../../engine/engine';
import { ZERO } from '../../engine/math';
import type { Runtime } from './runtime';

const LIMIT_SOFTNESS = 0.9;
const LIMIT_BIAS = 0.3;

/** `joint` has its frames relative to Bullet's frames of the two bodies. */
export function createConstraint(
  runtime: Runtime,
  a: Ammo.btRigidBody,
  b: Ammo.btRigidBody,
  joint: SlotJoint,
  timestep: number,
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
    case 'hinge': {
      const hinge = new ammo.btHingeConstraint(
        a,
        b,
        runtime.transform(inA),
        runtime.transform(inB, 1),
        false,
      );
      if (limits[1] - limits[0] < 2 * Math.PI)
        hinge.setLimit(...limits, LIMIT_SOFTNESS, LIMIT_BIAS);
      hinge.enableAngularMotor(
        joint.motorTorque > 0,
        joint.motorSpeed,
        joint.motorTorque * timestep,
      );
      return hinge;
    }
  }
}
