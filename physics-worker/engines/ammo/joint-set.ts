import type Ammo from 'ammo.js/wasm';
import type { LocalJoint } from '../../engine/joint-frames';
import type { Body } from './body';
import { createConstraint } from './joints';
import type { Runtime } from './runtime';
import { applySprings, type Spring } from './springs';

/** A world's joints. */
export class JointSet {
  /** What a joint with one body holds on to. */
  readonly #ground: Ammo.btRigidBody;
  readonly #joints = new Map<
    number,
    { constraint: Ammo.btTypedConstraint; ends: Ammo.btRigidBody[] }
  >();
  readonly #springs = new Map<number, Spring>();

  constructor(
    private readonly runtime: Runtime,
    private readonly world: Ammo.btDiscreteDynamicsWorld,
    private readonly timestep: number,
  ) {
    this.#ground = runtime.createRigidBody(new runtime.ammo.btEmptyShape());
  }

  add(id: number, a: Body, b: Body | undefined, local: LocalJoint): void {
    const joint = {
      ...local,
      inA: a.toBulletFrame(local.inA),
      inB: b?.toBulletFrame(local.inB) ?? local.inB,
    };
    const ends = [a.bullet, b?.bullet ?? this.#ground];
    const constraint = createConstraint(this.runtime, ends[0], ends[1], joint, this.timestep);
    this.world.addConstraint(constraint, !joint.collide);
    this.#joints.set(id, { constraint, ends });
    if (joint.type === 'spring') this.#springs.set(id, { a, b, joint });
    for (const end of ends) end.activate();
  }

  remove(id: number): void {
    const joint = this.#joints.get(id);
    if (!joint) throw new RangeError(`No joint has the id ${id}.`);
    this.world.removeConstraint(joint.constraint);
    this.runtime.ammo.destroy(joint.constraint);
    this.#joints.delete(id);
    this.#springs.delete(id);
    for (const end of joint.ends) end.activate();
  }

  beforeStep(): void {
    if (this.#springs.size > 0) applySprings(this.#springs.values(), this.timestep);
  }
}
