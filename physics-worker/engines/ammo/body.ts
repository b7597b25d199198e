import type Ammo from 'ammo.js/wasm';
import type { Axis, BodyDef, BodyState, Material } from '../../../core/physics/defs';
import type { BackendDef } from '../../world/backend';
import { massOf } from '../../../core/physics/mass';
import {
  add,
  combinePoses,
  combinePosesInto,
  combineRotations,
  cross,
  invertPose,
  length,
  multiply,
  NO_ROTATION,
  type Pose,
  quatAt,
  rotate,
  rotationFromZ,
  scale,
  subtract,
  type Vec3,
  vec3At,
  writeMatrixRotation,
  ZERO,
} from '../../../core/math/vectors';
import { GYROSCOPIC, spinFactor, wobbles } from './gyroscope';
import { type Layout, ORIGIN, ROW_WORDS } from './layout';
import { fromBullet, type Runtime } from './runtime';
import type { Shape } from './shapes';

const ACTIVE = 1;
const ASLEEP = 2;
const NEVER_SLEEPS = 4;
/** Bullet's own 0.8 m/s and 1 rad/s would put a body to sleep while it visibly moves. */
const SLEEP_SPEED = 0.05;
const SLEEP_SPIN = 0.1;
/**
 * A kinematic body is a dynamic one that nothing can push. Bullet's own kind derives its velocity
 * from poses, which loses slow turns, and it falls asleep.
 */
const KINEMATIC_MASS = 1e15;

export interface Velocities {
  linear: Vec3;
  angular: Vec3;
}

/** Position x y z and rotation x y z w, for reading a pose without allocating. */
const scratchPose = new Float64Array(7);

/** One Bullet body, seen in Tumble's terms. */
export class Body {
  readonly bullet: Ammo.btRigidBody;
  /** Heap offsets of the body and of its transform, in words. */
  readonly word: number;
  readonly transformWord: number;
  /** Read for every body in every step. Defs come in too many layouts for V8 to read them quickly. */
  readonly isDynamic: boolean;
  readonly isSwept: boolean;
  readonly impactThreshold: number;
  /** The shape's origin relative to Bullet's frame, if the two differ. */
  readonly #origin: Pose | undefined;
  /** For each world axis, 1 if a push can move the body along it, or turn it about it; else 0. */
  readonly #free: Velocities;
  readonly #isDamped: boolean;
  readonly #wobbles: boolean;
  readonly #turnsByLockedPushes: boolean;
  /** The other end of each joint that keeps it from colliding, once for each. */
  readonly passesThrough: Body[] = [];
  /** Since the last step. */
  wasJustPutToSleep = false;
  #mass = 0;
  #canSleep: boolean;

  constructor(
    private readonly runtime: Runtime,
    private readonly layout: Layout,
    readonly slot: number,
    readonly def: BodyDef,
    readonly shape: Shape,
    { stock, unitsPerMetre }: Pick<BackendDef, 'stock' | 'unitsPerMetre'>,
  ) {
    this.isDynamic = def.motion === 'dynamic';
    this.#canSleep = def.canSleep;
    this.isSwept = this.isDynamic && def.continuous;
    this.impactThreshold = def.impactThreshold;
    const bullet = (this.bullet = runtime.createRigidBody(shape.bullet));
    this.word = runtime.wordOf(bullet);
    this.transformWord = this.word + layout.body.transform;
    this.#origin = shape.principalFrame && invertPose(shape.principalFrame);

    bullet.setUserIndex(slot);
    const free = (axis: Axis): number => Number(this.isDynamic && !def.locks.includes(axis));
    this.#free = {
      linear: [free('x'), free('y'), free('z')],
      angular: [free('turnX'), free('turnY'), free('turnZ')],
    };
    this.#turnsByLockedPushes = !stock && def.locks.length > 0;
    bullet.setLinearFactor(runtime.vector(this.#free.linear));
    bullet.setAngularFactor(runtime.vector(this.#free.angular));
    bullet.setSleepingThresholds(SLEEP_SPEED * unitsPerMetre, SLEEP_SPIN);
    // Bullet acts on near misses too, which eats into a ball's bounce and trips it on a mesh's seams.
    if (def.shape.type === 'sphere') bullet.setContactProcessingThreshold(0);
    // Bullet's damping is the share of speed that is lost in a second, and rounds to all from 17/s.
    if (this.isDynamic && stock) {
      bullet.setDamping(1 - Math.exp(-def.linearDamping), 1 - Math.exp(-def.angularDamping));
    }
    this.#isDamped = this.isDynamic && !stock && def.linearDamping + def.angularDamping > 0;
    const turnsFreely = [...this.#free.angular, ...shape.unitInertia].every(Boolean);
    this.#wobbles = !stock && turnsFreely && wobbles(shape.unitInertia);
    if (this.#wobbles) bullet.setFlags(GYROSCOPIC);
    this.setMaterial(def);
    this.setState(def);
  }

  get isAwake(): boolean {
    return this.isDynamic && this.bullet.isActive();
  }

  /** Awake, or kinematic and under way. */
  get isMoving(): boolean {
    return this.def.motion !== 'static' && this.bullet.isActive();
  }

  /** The centre of the shape's inner sphere. */
  get core(): Vec3 {
    const { core } = this.shape;
    return core
      ? add(this.centreOfMass, rotate(core, this.bulletPose.rotation))
      : this.centreOfMass;
  }

  get centreOfMass(): Vec3 {
    return vec3At(this.runtime.ammo.HEAPF32, this.transformWord + ORIGIN);
  }

  /** The pose as Bullet has it: that of the shape's principal frame. */
  get bulletPose(): Pose {
    const rotation = [...NO_ROTATION];
    writeMatrixRotation(this.runtime.ammo.HEAPF32, this.transformWord, ROW_WORDS, rotation, 0);
    return { position: this.centreOfMass, rotation: quatAt(rotation, 0) };
  }

  get pose(): Pose {
    const pose = this.#readPose();
    return { position: vec3At(pose, 0), rotation: quatAt(pose, 3) };
  }

  /** A pose given relative to the body, relative to Bullet's frame instead. */
  toBulletFrame(local: Pose): Pose {
    return this.#origin ? combinePoses(this.#origin, local) : local;
  }

  getState(): BodyState {
    const heap = this.runtime.ammo.HEAPF32;
    return {
      ...this.pose,
      velocity: vec3At(heap, this.word + this.layout.body.velocity),
      angularVelocity: vec3At(heap, this.word + this.layout.body.spin),
    };
  }

  /** Fills a pose record, without allocating. */
  writePose(out: Float32Array, at: number): void {
    const pose = this.#readPose();
    for (let i = 0; i < 3; i++) out[at + i] = pose[i];
    out[at + 3] = Number(this.isAwake);
    for (let i = 3; i < 7; i++) out[at + 1 + i] = pose[i];
  }

  /** Fills a state record, without allocating. */
  writeState(out: Float32Array, at: number): void {
    const heap = this.runtime.ammo.HEAPF32;
    const pose = this.#readPose();
    for (let i = 0; i < 7; i++) out[at + i] = pose[i];
    for (let i = 0; i < 3; i++) {
      out[at + 7 + i] = heap[this.word + this.layout.body.velocity + i];
      out[at + 10 + i] = heap[this.word + this.layout.body.spin + i];
    }
  }

  setState(state: BodyState): void {
    const frame = this.shape.principalFrame;
    this.setBulletPose(frame ? combinePoses(state, frame) : state);
    if (this.def.motion !== 'static') this.setVelocity(state.velocity, state.angularVelocity);
  }

  setBulletPose(pose: Pose): void {
    this.bullet.setCenterOfMassTransform(this.runtime.transform(pose));
  }

  /** How far the body's bounds reach from its core along a unit vector. */
  reachFromCore(direction: Vec3): number {
    const { runtime } = this;
    const { position, rotation } = this.bulletPose;
    const toZ = invertPose({ position, rotation: rotationFromZ(direction) }).rotation;
    // Bullet gives bounds only along the world's axes, so the body is turned for a moment.
    this.setBulletPose({ position: ZERO, rotation: combineRotations(toZ, rotation) });
    const most = runtime.vector(ZERO, 1);
    this.bullet.getAabb(runtime.vector(ZERO), most);
    const reach = most.z() - this.core[2];
    this.setBulletPose({ position, rotation });
    return reach;
  }

  moveCoreTo(point: Vec3): void {
    const { position, rotation } = this.bulletPose;
    this.setBulletPose({ position: add(point, subtract(position, this.core)), rotation });
  }

  setVelocity(linear: Vec3, angular: Vec3): void {
    this.bullet.setLinearVelocity(this.runtime.vector(linear));
    this.bullet.setAngularVelocity(this.runtime.vector(angular));
    // A kinematic body has to keep any speed that it is given, however low.
    const maySleep = this.isDynamic ? this.#canSleep : length(linear) + length(angular) === 0;
    this.bullet.forceActivationState(maySleep ? ACTIVE : NEVER_SLEEPS);
    this.bullet.activate();
  }

  setCanSleep(canSleep: boolean): void {
    this.#canSleep = canSleep;
    this.bullet.forceActivationState(canSleep ? ACTIVE : NEVER_SLEEPS);
    if (!canSleep) this.bullet.activate(); // Its time at rest then counts from 0.
  }

  putToSleep(): void {
    this.bullet.forceActivationState(ASLEEP);
    this.wasJustPutToSleep = true;
  }

  beforeStep(timestep: number): void {
    this.wasJustPutToSleep = false;
    // Bullet has one state for both, so a sleeper forgets that it may not fall asleep again.
    if (!this.#canSleep && this.isAwake) this.bullet.forceActivationState(NEVER_SLEEPS);
    if (!this.#isDamped && !this.#wobbles) return;
    const { velocity, spin } = this.layout.body;
    if (this.#isDamped) {
      this.#scaleVector(velocity, Math.exp(-this.def.linearDamping * timestep));
      this.#scaleVector(spin, Math.exp(-this.def.angularDamping * timestep));
    }
    if (this.#wobbles) {
      const heap = this.runtime.ammo.HEAPF32;
      const inertia = this.shape.unitInertia;
      const factor = spinFactor(heap, this.transformWord, this.word + spin, inertia, timestep);
      this.#scaleVector(spin, factor);
    }
  }

  setMaterial({ density, friction, restitution }: Material): void {
    const { bullet, runtime, def } = this;
    // Bullet multiplies a pair's frictions; from square roots, that is their geometric mean.
    bullet.setFriction(Math.sqrt(friction));
    bullet.setRestitution(restitution);
    if (def.motion === 'static') return;

    const mass = this.isDynamic ? massOf({ ...def, density }) : KINEMATIC_MASS;
    const inertia = this.isDynamic ? scale(this.shape.unitInertia, mass) : ZERO;
    this.#mass = mass;
    bullet.setMassProps(mass, runtime.vector(inertia));
    bullet.updateInertiaTensor();
    bullet.activate();
  }

  setGravity(gravity: Vec3): void {
    if (!this.isDynamic) return;
    this.bullet.setGravity(this.runtime.vector(scale(gravity, this.def.gravityScale)));
    this.bullet.activate();
  }

  push(method: 'applyForce' | 'applyImpulse', amount: Vec3, point = this.centreOfMass): void {
    const arm = subtract(point, this.centreOfMass);
    this.bullet[method](this.runtime.vector(amount), this.runtime.vector(arm, 1));
    if (this.#turnsByLockedPushes) {
      // Bullet drops the part of a push that is along a locked axis, and its torque with it.
      const dropped = subtract(amount, multiply(amount, this.#free.linear));
      const turn = method === 'applyForce' ? 'applyTorque' : 'applyTorqueImpulse';
      this.bullet[turn](this.runtime.vector(cross(arm, dropped)));
    }
    this.bullet.activate();
  }

  /** Pushes at `arm` from the centre of mass during the next step, without waking the body. */
  addForce(force: Vec3, arm: Vec3): void {
    this.bullet.applyForce(this.runtime.vector(force), this.runtime.vector(arm, 1));
  }

  /** What an impulse at `arm` from the centre of mass would add to the velocities. */
  responseTo(impulse: Vec3, arm: Vec3): Velocities {
    if (!this.isDynamic) return { linear: ZERO, angular: ZERO };
    const pose = this.bulletPose;
    const perKg = scale(impulse, 1 / this.#mass);
    const [x, y, z] = rotate(
      multiply(cross(arm, perKg), this.#free.angular),
      invertPose(pose).rotation,
    );
    const [aboutX, aboutY, aboutZ] = this.shape.unitInertia.map((moment) => moment || Infinity);
    const spin = rotate([x / aboutX, y / aboutY, z / aboutZ], pose.rotation);
    return {
      linear: multiply(perKg, this.#free.linear),
      angular: multiply(spin, this.#free.angular),
    };
  }

  get gravity(): Vec3 {
    return multiply(fromBullet(this.bullet.getGravity()), this.#free.linear);
  }

  /** The velocities after some seconds in which nothing but gravity acts. */
  velocitiesAfterFalling(seconds: number): Velocities {
    const { velocity, angularVelocity } = this.getState();
    return { linear: add(velocity, scale(this.gravity, seconds)), angular: angularVelocity };
  }

  #scaleVector(field: number, factor: number): void {
    for (let i = 0; i < 3; i++) this.runtime.ammo.HEAPF32[this.word + field + i] *= factor;
  }

  /** The pose of the shape's origin, valid until the next call on any body. */
  #readPose(): Float64Array {
    const heap = this.runtime.ammo.HEAPF32;
    for (let i = 0; i < 3; i++) scratchPose[i] = heap[this.transformWord + ORIGIN + i];
    writeMatrixRotation(heap, this.transformWord, ROW_WORDS, scratchPose, 3);
    if (this.#origin) combinePosesInto(scratchPose, this.#origin);
    return scratchPose;
  }
}
