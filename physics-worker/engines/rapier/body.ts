import type { Collider, RigidBody, World } from '@dimforge/rapier3d-simd-compat';
import type { BodyDef, BodyState, Material } from '../../../core/physics/defs';
import { massOf, solidOfBody } from '../../../core/physics/mass';
import { type Pose, scale, type Vec3 } from '../../../core/math/vectors';
import type { Solid } from '../../../core/geometry/solid';
import { AxisLock } from './axis-lock';
import { toRotation, toVector } from './convert';
import { bodyDesc, createCollider, piecesOf } from './descs';

/** A body is swept when it moves this share of its inner radius in a step, as Jolt's are. */
const SWEPT_SHARE = 0.75;
/** Rapier's own threshold, in m/s, would put a body to sleep while it visibly moves. */
const RAPIER_SLEEP_SPEED = 0.1;
const SLEEP_SPEED = 0.05;
/** Keeps exp(damping · timestep) within single precision. */
const MAX_DECAY = 50;

/** One Rapier body and its collider, seen in Tumble's terms. */
export class Body {
  readonly rigid: RigidBody;
  readonly collider: Collider;
  readonly solid: Solid;
  /** Where each piece of a compound is in the body. */
  readonly pieces: readonly Pose[] | undefined;
  /** Read for every body in every step. Defs come in too many layouts for V8 to read them quickly. */
  readonly isDynamic: boolean;
  readonly isStatic: boolean;
  readonly impactThreshold: number;
  readonly lock: AxisLock | undefined;
  #sweptFromSpeed = Infinity;
  /** As last seen. Rapier may since have woken it. */
  isAwake = false;
  /** Rapier cannot change this in a body that exists. */
  canSleep = true;
  #isBullet = false;

  constructor(
    private readonly world: World,
    ground: RigidBody,
    readonly slot: number,
    readonly def: BodyDef,
    private readonly stock: boolean,
  ) {
    this.solid = solidOfBody(def);
    if (def.shape.type === 'compound') this.pieces = piecesOf(def.shape, !stock);
    this.isDynamic = def.motion === 'dynamic';
    this.isStatic = def.motion === 'static';
    this.impactThreshold = def.impactThreshold;
    this.rigid = world.createRigidBody(bodyDesc(def));
    try {
      this.collider = createCollider(world, def, this.rigid, !stock);
    } catch (error) {
      this.destroy();
      throw error;
    }
    this.setMaterial(def);
    this.fitTimestep();
    if (this.isDynamic) this.lock = AxisLock.of(world, ground, this.rigid, def.locks);
  }

  setState({ position, rotation, velocity, angularVelocity }: BodyState): void {
    this.rigid.setTranslation(toVector(position), true);
    this.rigid.setRotation(toRotation(rotation), true);
    this.setVelocity(velocity, angularVelocity);
    this.lock?.holdHere();
  }

  setVelocity(linear: Vec3, angular: Vec3): void {
    this.rigid.setLinvel(toVector(linear), true);
    this.rigid.setAngvel(toVector(angular), true);
  }

  setMaterial({ density, friction, restitution }: Material): void {
    // Rapier multiplies a pair's frictions; from square roots, that is their geometric mean.
    this.collider.setFriction(Math.sqrt(friction));
    this.collider.setRestitution(restitution);
    if (this.isStatic) return;

    // A kinematic body's mass has no effect, but without one it would not turn about its centre.
    const mass = this.isDynamic ? massOf({ ...this.def, density }) : 1;
    const { frame, unitInertia } = this.solid;
    this.collider.setMassProperties(
      mass,
      toVector(frame.position),
      toVector(scale(unitInertia, mass)),
      toRotation(frame.rotation),
    );
    // Rapier would wait for the next step, and an impulse before it would meet the old mass.
    this.rigid.recomputeMassPropertiesFromColliders();
    this.wake();
  }

  /** To be called when the world's timestep has changed. */
  fitTimestep(): void {
    if (!this.isDynamic) return;
    const { timestep } = this.world;
    const { continuous, linearDamping, angularDamping } = this.def;
    if (continuous) this.#sweptFromSpeed = (SWEPT_SHARE * this.solid.innerRadius) / timestep;
    // Rapier divides a speed by 1 + damping · timestep.
    const fitted = (damping: number): number =>
      this.stock ? damping : Math.expm1(Math.min(damping * timestep, MAX_DECAY)) / timestep;
    if (linearDamping > 0) this.rigid.setLinearDamping(fitted(linearDamping));
    if (angularDamping > 0) this.rigid.setAngularDamping(fitted(angularDamping));
  }

  get isBullet(): boolean {
    return this.#isBullet;
  }

  wake(): void {
    this.rigid.wakeUp();
    this.isAwake = true;
  }

  beforeStep(speed: number): void {
    if (!this.canSleep || (speed > SLEEP_SPEED && speed < 1.1 * RAPIER_SLEEP_SPEED))
      this.rigid.wakeUp();
    // Rapier sweeps every fast body against static ones, and a "bullet" against all but other
    // bullets. So a body is a bullet only while it is fast.
    const isFast = speed > this.#sweptFromSpeed;
    if (isFast !== this.#isBullet) this.rigid.enableCcd((this.#isBullet = isFast));
  }

  /** `World.removeRigidBody` would also visit every other collider, for the sake of soft bodies. */
  destroy(): void {
    const { bodies, islands, colliders, softBodies, impulseJoints, multibodyJoints } = this.world;
    bodies.raw.remove(
      this.rigid.handle,
      islands.raw,
      colliders.raw,
      softBodies.raw,
      impulseJoints.raw,
      multibodyJoints.raw,
    );
  }
}
