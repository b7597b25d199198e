import type Ammo from 'ammo.js/wasm';
import type { Limits } from '../../engine/defs';
import type { LocalJoint } from '../../engine/joint-frames';
import { scale, ZERO } from '../../engine/math';
import type { Runtime } from './runtime';

const LIMIT_SOFTNESS = 0.9;
const LIMIT_BIAS = 0.3;
/** To Bullet, a lower limit above the upper one means none. */
const FREE: Limits = [1, -1];

/** `joint` has its frames relative to Bullet's frames of the two bodies. */
export function createConstraint(
  runtime: Runtime,
  a: Ammo.btRigidBody,
  b: Ammo.btRigidBody,
  joint: LocalJoint,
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
    case 'slider': {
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
    case 'hinge': {
      const hinge = new ammo.btHingeConstraint(
        a,
        b,
        runtime.transform(inA),
        runtime.transform(inB, 1),
        false,
      );
      if (limits) hinge.setLimit(...limits, LIMIT_SOFTNESS, LIMIT_BIAS);
      hinge.enableAngularMotor(
        joint.motorTorque > 0,
        joint.motorSpeed,
        joint.motorTorque * timestep,
      );
      return hinge;
    }
  }
}
