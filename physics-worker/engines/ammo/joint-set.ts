import type Ammo from 'ammo.js/wasm';
import type { LocalJoint } from '../../../core/physics/joint-frames';
import type { Body } from './body';
import { createConstraint, setMotorStrength } from './joints';
import type { Runtime } from './runtime';
import { applySprings, type Spring } from './springs';

/** A world's joints. */
export class JointSet {
  /** What a joint with one body holds on to. */
  readonly #ground: Ammo.btRigidBody;
  readonly #joints = new Map<number, Spring & { constraint: Ammo.btTypedConstraint }>();
  readonly #springs = new Map<number, Spring>();

  constructor(
    private readonly runtime: Runtime,
    private readonly world: Ammo.btDiscreteDynamicsWorld,
    private timestep: number,
  ) {
    this.#ground = runtime.createRigidBody(new runtime.ammo.btEmptyShape());
  }

  add(id: number, a: Body, b: Body | undefined, local: LocalJoint): void {
    const joint = {
      ...local,
      inA: a.toBulletFrame(local.inA),
      inB: b?.toBulletFrame(local.inB) ?? local.inB,
    };
    const constraint = createConstraint(this.runtime, a.bullet, b?.bullet ?? this.#ground, joint);
    setMotorStrength(this.runtime, constraint, joint, this.timestep);
    this.world.addConstraint(constraint, !joint.collide);
    this.#joints.set(id, { a, b, joint, constraint });
    if (joint.type === 'spring') this.#springs.set(id, { a, b, joint });
    if (b && !joint.collide) {
      a.passesThrough.push(b);
      b.passesThrough.push(a);
    }
    for (const end of [a, b]) end?.bullet.activate();
  }

  remove(id: number): void {
    const found = this.#joints.get(id);
    if (!found) throw new RangeError(`No joint has the id ${id}.`);
    const { a, b, joint, constraint } = found;
    this.world.removeConstraint(constraint);
    this.runtime.ammo.destroy(constraint);
    this.#joints.delete(id);
    this.#springs.delete(id);
    if (b && !joint.collide) {
      a.passesThrough.splice(a.passesThrough.indexOf(b), 1);
      b.passesThrough.splice(b.passesThrough.indexOf(a), 1);
    }
    for (const end of [a, b]) end?.bullet.activate();
  }

  setTimestep(timestep: number): void {
    this.timestep = timestep;
    for (const { constraint, joint } of this.#joints.values()) {
      setMotorStrength(this.runtime, constraint, joint, timestep);
    }
  }

  beforeStep(): void {
    if (this.#springs.size > 0) applySprings(this.#springs.values(), this.timestep);
  }
}
