import type Ammo from 'ammo.js/wasm';
import type { Axis, BodyDef, BodyState, Material } from '../../engine/defs';
import { massOf } from '../../engine/mass';
import {
  combinePoses,
  invertPose,
  length,
  NO_ROTATION,
  type Pose,
  quatAt,
  scale,
  subtract,
  type Vec3,
  vec3At,
  writeMatrixRotation,
  ZERO,
} from '../../engine/math';
import { type Layout, ORIGIN, ROW_WORDS } from './layout';
import type { Runtime } from './runtime';
import type { Shape } from './shapes';

const ACTIVE = 1;
const NEVER_SLEEPS = 4;
/** Bullet's own 0.8 m/s and 1 rad/s would put a body to sleep while it visibly moves. */
const SLEEP_SPEED = 0.05;
const SLEEP_SPIN = 0.1;
/**
 * A kinematic body is a dynamic one that nothing can push. Bullet's own kind derives its velocity
 * from poses, which loses slow turns, and it falls asleep.
 */
const KINEMATIC_MASS = 1e15;

/** One Bullet body, seen in Tumble's terms. */
export class Body {
  readonly bullet: Ammo.btRigidBody;
  /** Heap offsets of the body and of its transform, in words. */
  readonly word: number;
  readonly transformWord: number;

  constructor(
    private readonly runtime: Runtime,
    private readonly layout: Layout,
    readonly slot: number,
    readonly def: BodyDef,
    readonly shape: Shape,
  ) {
    const bullet = (this.bullet = runtime.createRigidBody(shape.bullet));
    this.word = runtime.wordOf(bullet);
    this.transformWord = this.word + layout.body.transform;

    bullet.setUserIndex(slot);
    const free = (axis: Axis): number => Number(this.isDynamic && !def.locks.includes(axis));
    bullet.setLinearFactor(runtime.vector([free('x'), free('y'), free('z')]));
    bullet.setAngularFactor(runtime.vector([free('turnX'), free('turnY'), free('turnZ')]));
    bullet.setSleepingThresholds(SLEEP_SPEED, SLEEP_SPIN);
    // Bullet acts on near misses too, which eats into a ball's bounce and trips it on a mesh's seams.
    if (def.shape.type === 'sphere') bullet.setContactProcessingThreshold(0);
    // Bullet's damping is the share of speed that is lost in a second.
    if (this.isDynamic) {
      bullet.setDamping(1 - Math.exp(-def.linearDamping), 1 - Math.exp(-def.angularDamping));
    }
    this.setMaterial(def);
    this.setState(def);
  }

  get isDynamic(): boolean {
    return this.def.motion === 'dynamic';
  }

  get isAwake(): boolean {
    return this.isDynamic && this.bullet.isActive();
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
    const frame = this.shape.principalFrame;
    return frame ? combinePoses(this.bulletPose, invertPose(frame)) : this.bulletPose;
  }

  /** A pose given relative to the body, relative to Bullet's frame instead. */
  toBulletFrame(local: Pose): Pose {
    const frame = this.shape.principalFrame;
    return frame ? combinePoses(invertPose(frame), local) : local;
  }

  getState(): BodyState {
    const heap = this.runtime.ammo.HEAPF32;
    return {
      ...this.pose,
      velocity: vec3At(heap, this.word + this.layout.body.velocity),
      angularVelocity: vec3At(heap, this.word + this.layout.body.spin),
    };
  }

  /** Fills a pose record, without allocating unless the shape is a hull. */
  writePose(out: Float32Array, at: number): void {
    const heap = this.runtime.ammo.HEAPF32;
    if (this.shape.principalFrame) {
      const { position, rotation } = this.pose;
      out.set(position, at);
      out.set(rotation, at + 4);
    } else {
      for (let i = 0; i < 3; i++) out[at + i] = heap[this.transformWord + ORIGIN + i];
      writeMatrixRotation(heap, this.transformWord, ROW_WORDS, out, at + 4);
    }
    out[at + 3] = Number(this.isAwake);
  }

  setState(state: BodyState): void {
    const frame = this.shape.principalFrame;
    this.setBulletPose(frame ? combinePoses(state, frame) : state);
    if (this.def.motion !== 'static') this.setVelocity(state.velocity, state.angularVelocity);
  }

  setBulletPose(pose: Pose): void {
    this.bullet.setCenterOfMassTransform(this.runtime.transform(pose));
  }

  setVelocity(linear: Vec3, angular: Vec3): void {
    this.bullet.setLinearVelocity(this.runtime.vector(linear));
    this.bullet.setAngularVelocity(this.runtime.vector(angular));
    // A kinematic body has to keep any speed that it is given, however low.
    const maySleep = this.isDynamic ? this.def.canSleep : length(linear) + length(angular) === 0;
    this.bullet.forceActivationState(maySleep ? ACTIVE : NEVER_SLEEPS);
    this.bullet.activate();
  }

  setMaterial({ density, friction, restitution }: Material): void {
    const { bullet, runtime, def } = this;
    // Bullet multiplies a pair's frictions; from square roots, that is their geometric mean.
    bullet.setFriction(Math.sqrt(friction));
    bullet.setRestitution(restitution);
    if (def.motion === 'static') return;

    const mass = this.isDynamic ? massOf({ ...def, density }) : KINEMATIC_MASS;
    const inertia = this.isDynamic ? scale(this.shape.unitInertia, mass) : ZERO;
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
    this.bullet.activate();
  }
}
