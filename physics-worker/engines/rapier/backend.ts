import {
  type Collider,
  EventQueue,
  type ImpulseJoint,
  type RigidBody,
  RigidBodyDesc,
  World,
} from '@dimforge/rapier3d-simd-compat';
import { type BodyDef, type BodyState, type Material } from '../../../core/physics/defs';
import type {
  Backend,
  BackendDef,
  Probe,
  SlotHit,
  BasicSlotJoint,
  SolverSettings,
} from '../../world/backend';
import type { ConvexShape } from '../../../core/geometry/shape';
import { POSE_FLOATS } from '../../../core/physics/records';
import type { Vec3 } from '../../../core/math/vectors';
import { Body } from './body';
import { ContactReader } from './contacts';
import { toRotation, toVector } from './convert';
import { shapeDesc } from './descs';
import { findFastPairs } from './fast-pairs';
import { PairFilter } from './pair-filter';
import { createJoint } from './joints';
import { castRay } from './rays';
import { States } from './states';
import { tuneSolver } from './tuning';

/** In s. In a step of no length, Rapier puts off its work on new bodies. */
const INSTANT = 1e-9;

export class RapierBackend implements Backend {
  readonly #world: World;
  /** What a joint with one body holds on to. */
  readonly #ground: RigidBody;
  readonly #states: States;
  readonly #contacts: ContactReader;
  readonly #joints = new Map<number, { joint: ImpulseJoint; filtered?: [Collider, Collider] }>();
  readonly #pairFilter = new PairFilter();
  /** It stays empty, but Rapier takes hooks only with one. */
  readonly #events = new EventQueue(true);

  readonly #bodies: (Body | undefined)[] = [];
  readonly #byCollider = new Map<number, Body>();
  /** Bodies that were added or moved since the last step. Only a step updates Rapier's tree. */
  readonly #unplaced = new Set<Body>();
  /** Bodies that were put to sleep since the last step. */
  readonly #newSleepers = new Set<Body>();
  /** Bodies with a force on them, which Rapier would keep applying. */
  readonly #pushed = new Set<Body>();
  /** Bodies with soft CCD for the coming step. */
  #inFastPairs: Iterable<Body> = [];
  readonly #stock: boolean;
  #timestep: number;
  #isDisposed = false;

  constructor({ gravity, timestep, capacity, stock }: BackendDef) {
    this.#world = new World(toVector(gravity));
    this.#world.timestep = this.#timestep = timestep;
    this.#stock = stock;
    this.#ground = this.#world.createRigidBody(RigidBodyDesc.fixed());
    this.#states = new States(this.#world.bodies, capacity);
    this.#contacts = new ContactReader(this.#world, this.#states, this.#byCollider);
  }

  addBody(slot: number, def: BodyDef): void {
    const body = new Body(this.#world, this.#ground, slot, def, this.#stock);
    this.#bodies[slot] = body;
    this.#byCollider.set(body.collider.handle, body);
    if (def.filter) this.#pairFilter.setFilter(body.collider, def.filter);
    this.#unplaced.add(body);
    this.#refresh(body);
  }

  removeBody(slot: number): void {
    const body = this.#bodyAt(slot);
    this.#bodies[slot] = undefined;
    this.#byCollider.delete(body.collider.handle);
    this.#pairFilter.forget(body.collider);
    this.#unplaced.delete(body);
    this.#pushed.delete(body);
    this.#newSleepers.delete(body);
    this.#states.clear(slot);
    body.destroy();
  }

  addJoint(id: number, joint: BasicSlotJoint): void {
    const a = this.#bodyAt(joint.a);
    const b = joint.b === undefined ? undefined : this.#bodyAt(joint.b);
    const filtered: [Collider, Collider] | undefined =
      b && !joint.collide && !this.#stock ? [a.collider, b.collider] : undefined;
    const made = createJoint(this.#world, a.rigid, b?.rigid ?? this.#ground, joint);
    this.#joints.set(id, { joint: made, filtered });
    if (filtered) this.#pairFilter.join(...filtered);
  }

  removeJoint(id: number): void {
    const found = this.#joints.get(id);
    if (!found) throw new RangeError(`No joint has the id ${id}.`);
    this.#world.removeImpulseJoint(found.joint, true);
    if (found.filtered) this.#pairFilter.part(...found.filtered);
    this.#joints.delete(id);
  }

  getState(slot: number): BodyState {
    return this.#states.now(slot);
  }

  setState(slot: number, state: BodyState): void {
    const body = this.#bodyAt(slot);
    body.setState(state);
    this.#unplaced.add(body);
    this.#refresh(body);
  }

  setVelocity(slot: number, linear: Vec3, angular: Vec3): void {
    const body = this.#bodyAt(slot);
    body.setVelocity(linear, angular);
    this.#refresh(body);
  }

  setMaterial(slot: number, material: Material): void {
    this.#bodyAt(slot).setMaterial(material);
  }

  applyForce(slot: number, force: Vec3, point?: Vec3): void {
    const body = this.#bodyAt(slot);
    if (point) body.rigid.addForceAtPoint(toVector(force), toVector(point), true);
    else body.rigid.addForce(toVector(force), true);
    this.#refresh(body);
    this.#pushed.add(body);
  }

  applyImpulse(slot: number, impulse: Vec3, point?: Vec3): void {
    const body = this.#bodyAt(slot);
    if (point) body.rigid.applyImpulseAtPoint(toVector(impulse), toVector(point), true);
    else body.rigid.applyImpulse(toVector(impulse), true);
    this.#refresh(body);
  }

  applyTorque(slot: number, torque: Vec3): void {
    const body = this.#bodyAt(slot);
    if (!body.isAwake) return;
    body.rigid.addTorque(toVector(torque), false);
    this.#pushed.add(body);
  }

  setCanSleep(slot: number, canSleep: boolean): void {
    this.#bodyAt(slot).canSleep = canSleep;
  }

  putToSleep(slot: number): void {
    const body = this.#bodyAt(slot);
    body.rigid.sleep();
    this.#newSleepers.add(body);
    this.#refresh(body);
  }

  configure(settings: SolverSettings): void {
    tuneSolver(this.#world.integrationParameters, settings);
    if (settings.timestep === this.#timestep) return;
    this.#timestep = settings.timestep;
    for (const body of this.#bodies) body?.fitTimestep();
  }

  setGravity(gravity: Vec3): void {
    this.#world.gravity = toVector(gravity);
    for (const body of this.#bodies) if (body?.isDynamic) body.wake();
  }

  beforeStep(): void {
    this.#keepNewSleepersAsleep();
    const states = this.#states;
    states.beginStep(this.#bodies.length);
    const bullets: Body[] = [];
    for (const body of this.#bodies) {
      body?.beforeStep(states.speed(body.slot));
      if (body?.isBullet) bullets.push(body);
    }
    this.#inFastPairs = this.#stock ? [] : findFastPairs(bullets, states, this.#timestep);
    for (const { rigid, slot } of this.#inFastPairs) {
      rigid.setSoftCcdPrediction(2 * states.speed(slot) * this.#timestep);
    }
  }

  /** `World.step` would also visit every body and collider twice, for the sake of soft bodies. */
  step(): void {
    const world = this.#world;
    world.physicsPipeline.step(
      world.gravity,
      world.integrationParameters,
      world.islands,
      world.broadPhase,
      world.narrowPhase,
      world.bodies,
      world.colliders,
      world.softBodies,
      world.impulseJoints,
      world.multibodyJoints,
      world.ccdSolver,
      this.#pairFilter.isEmpty ? undefined : this.#events,
      this.#pairFilter,
    );
  }

  afterStep(): void {
    for (const { rigid } of this.#inFastPairs) rigid.setSoftCcdPrediction(0);
    for (const body of this.#bodies) {
      if (body && !body.isStatic && (body.isAwake || !body.rigid.isSleeping())) this.#refresh(body);
    }
    for (const { rigid } of this.#pushed) {
      rigid.resetForces(false);
      rigid.resetTorques(false);
    }
    this.#pushed.clear();
    this.#unplaced.clear();
  }

  readImpacts(): Float32Array {
    return this.#contacts.read();
  }

  writePoses(out: Float32Array): number {
    let awake = 0;
    for (let at = 0; at < out.length; at += POSE_FLOATS) {
      const body = this.#bodies[at / POSE_FLOATS];
      if (!body) continue;
      this.#states.writePose(body.slot, out, at);
      awake += out[at + 3] = Number(body.isDynamic && body.isAwake);
    }
    return awake;
  }

  writeStates(out: Float32Array): void {
    this.#states.writeAll(out);
  }

  writeContactPoints(out: Float32Array): number {
    return this.#contacts.writeContactPoints(out);
  }

  castRay(origin: Vec3, path: Vec3, mask: number): SlotHit | undefined {
    return castRay(this.#world, this.#byCollider, this.#unplaced, origin, path, mask);
  }

  createProbe(def: ConvexShape): Probe {
    const { shape } = shapeDesc(def, false);
    return {
      overlaps: ({ position, rotation }) => {
        const found: Body[] = [];
        this.#world.intersectionsWithShape(
          toVector(position),
          toRotation(rotation),
          shape,
          ({ handle }) => {
            const body = this.#byCollider.get(handle);
            if (body) found.push(body);
            return true;
          },
        );
        return found.map(({ slot }) => ({ slot, part: 0 }));
      },
      dispose() {
        // Rapier's shape is plain data until a query.
      },
    };
  }

  dispose(): void {
    if (this.#isDisposed) return;
    this.#world.free();
    this.#events.free();
    this.#isDisposed = true;
  }

  #bodyAt(slot: number): Body {
    const body = this.#bodies[slot];
    if (!body) throw new RangeError(`Slot ${slot} is empty.`);
    return body;
  }

  /** A step wakes whatever is new or has new contacts. A very short one gets that over with. */
  #keepNewSleepersAsleep(): void {
    const sleepers = [...this.#newSleepers].filter((body) => !body.isAwake);
    this.#newSleepers.clear();
    if (sleepers.length === 0) return;
    this.#world.timestep = INSTANT;
    this.step();
    this.#world.timestep = this.#timestep;
    for (const { rigid } of sleepers) rigid.sleep();
  }

  /** To be called whenever Rapier may have changed a body's state. */
  #refresh(body: Body): void {
    body.lock?.enforce();
    body.isAwake = !body.isStatic && !body.rigid.isSleeping();
    this.#states.read(body);
  }
}
