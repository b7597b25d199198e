// Rapier can lock a body's travel along an axis itself, but then the body has no friction and its
// joints fly apart. So a joint to the world does it.
import {
  type ImpulseJoint,
  JointAxesMask,
  JointData,
  type RigidBody,
  type World,
} from '@dimforge/rapier3d-simd-compat';
import type { Axis } from '../../../core/physics/defs';
import { add, length, multiply, subtract, type Vec3, ZERO } from '../../../core/math/vectors';
import { fromVector, toVector } from './convert';

/** In m or m/s. Less than this is left alone, so that the body can sleep. */
const SLACK = 1e-6;

export class AxisLock {
  readonly #joint: ImpulseJoint;
  /** For each world axis, 1 if it is locked; else 0. */
  readonly #locked: Vec3;
  #home = ZERO;

  /** Undefined if `locks` leaves all travel free. */
  static of(
    world: World,
    ground: RigidBody,
    body: RigidBody,
    locks: readonly Axis[],
  ): AxisLock | undefined {
    const has = (axis: Axis): number => Number(locks.includes(axis));
    const locked: Vec3 = [has('x'), has('y'), has('z')];
    return length(locked) > 0 ? new AxisLock(world, ground, body, locked) : undefined;
  }

  private constructor(
    world: World,
    ground: RigidBody,
    private readonly body: RigidBody,
    locked: Vec3,
  ) {
    const [x, y, z] = (this.#locked = locked);
    const axes = x * JointAxesMask.LinX + y * JointAxesMask.LinY + z * JointAxesMask.LinZ;
    // eslint-disable-next-line @typescript-eslint/no-unsafe-enum-assignment -- It is a set of bits.
    const data = JointData.generic(toVector(ZERO), body.localCom(), toVector([1, 0, 0]), axes);
    this.#joint = world.createImpulseJoint(data, ground, body, true);
    this.holdHere();
  }

  holdHere(): void {
    this.#home = fromVector(this.body.worldCom());
    this.#joint.setAnchor1(toVector(this.#home));
  }

  /** Takes back what an impulse added, or what the joint gave way by. */
  enforce(): void {
    const { body } = this;
    const offset = multiply(subtract(this.#home, fromVector(body.worldCom())), this.#locked);
    if (length(offset) > SLACK) {
      body.setTranslation(toVector(add(fromVector(body.translation()), offset)), false);
    }
    const velocity = fromVector(body.linvel());
    const excess = multiply(velocity, this.#locked);
    if (length(excess) > SLACK) body.setLinvel(toVector(subtract(velocity, excess)), false);
  }
}
