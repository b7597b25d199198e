import type { ContactPoint, HP_BodyId } from '@babylonjs/havok';
import type { ShapeDef } from '../../../core/geometry/shape';
import {
  add,
  cross,
  dot,
  length,
  multiply,
  scale,
  subtract,
  type Vec3,
  ZERO,
} from '../../../core/math/vectors';
import { type ColliderDef, collidersOf } from '../../../core/physics/colliders';
import { AT_REST, type BodyDef, type BodyState } from '../../../core/physics/defs';
import { made, type Space, toTransform, toVector } from './api';
import { Inertia } from './inertia';
import type { Shape, Shapes } from './shapes';
import { Sleep } from './sleep';
import { TravelLock } from './travel-lock';
import { GRAVITY_FACTOR, STILL_SPEED } from './tuning';

/** What the bodies of one world share. */
export interface Surroundings extends Space {
  shapes: Shapes;
  /** What a joint with one body holds on to. */
  ground: HP_BodyId;
  stock: boolean;
  unitsPerMetre: number;
  gravity: Vec3;
}

const MOTION_TYPES = { static: 'STATIC', kinematic: 'KINEMATIC', dynamic: 'DYNAMIC' } as const;

/** One Havok body, seen in Tumble's terms. */
export class Body {
  readonly id: HP_BodyId;
  readonly sleep: Sleep;
  readonly shapeDef: ShapeDef;
  readonly isDynamic: boolean;
  readonly isStatic: boolean;
  readonly impactThreshold: number;
  readonly gravityScale: number;
  inertia: Inertia;
  /** How many joints it has, and the sum of its shares in them. */
  readonly joints = { count: 0, shares: 0 };
  /** One for each part, or one for all. */
  colliders: ColliderDef[];
  /** Each is replaced, never changed. */
  state: BodyState = AT_REST;
  stateBeforeStep: BodyState = AT_REST;
  #held: ReturnType<Shapes['acquire']>;
  readonly #lock: TravelLock | undefined;
  readonly #damping: readonly [linear: number, angular: number];
  /** The timestep that Havok's damping was worked out for, or Infinity if it suits any. */
  #dampedFor = 0;
  #force: Vec3 | undefined;
  #torque: Vec3 | undefined;

  constructor(
    private readonly around: Surroundings,
    readonly slot: number,
    def: BodyDef,
  ) {
    const { havok, world, shapes, ground } = around;
    this.shapeDef = def.shape;
    this.isDynamic = def.motion === 'dynamic';
    this.isStatic = def.motion === 'static';
    this.impactThreshold = def.impactThreshold;
    this.#damping = [def.linearDamping, def.angularDamping];
    this.colliders = collidersOf(def);
    const { travel, isPinned, solid } = (this.inertia = new Inertia(def));
    this.gravityScale = this.isDynamic && !isPinned ? def.gravityScale : 0;
    this.#held = shapes.acquire(def);

    const id = (this.id = made(havok, havok.HP_Body_Create(), 'a body'));
    havok.HP_Body_SetShape(id, this.shape.id);
    havok.HP_Body_SetMotionType(id, havok.MotionType[MOTION_TYPES[def.motion]]);
    havok.HP_Body_SetQTransform(id, toTransform(def));
    if (!this.isStatic) havok.HP_Body_SetMassProperties(id, this.inertia.properties);
    havok.HP_World_AddBody(world, id, false);
    this.sleep = new Sleep(havok, id, def);
    if (this.isDynamic && !isPinned && travel.includes(0))
      this.#lock = new TravelLock(havok, ground, id, solid.frame.position, travel);
    this.#arriveAt(def);
    if (this.isDynamic) this.noteGravity();
  }

  get shape(): Shape {
    return this.#held.shape;
  }

  /** Of its fastest point, at most. */
  get topSpeed(): number {
    const { velocity: v, angularVelocity: w } = this.state;
    const spin = Math.sqrt(w[0] * w[0] + w[1] * w[1] + w[2] * w[2]);
    return (
      Math.sqrt(v[0] * v[0] + v[1] * v[1] + v[2] * v[2]) +
      (spin && spin * this.inertia.solid.outerRadius)
    );
  }

  /** Which of its colliders a point is on. A query names the leaf, and an event gives a path to it. */
  partAt([, [leaf], path]: ContactPoint): number {
    if (this.colliders.length === 1) return 0;
    if (leaf === 0n) return Math.max(0, this.around.havok.HP_Shape_PathIterator_GetNext(path)[2]);
    return Math.max(
      0,
      this.shape.leaves.findIndex(({ id }) => id[0] === leaf),
    );
  }

  /** What its velocity would be by now, if it had met nothing in the last step of so many seconds. */
  freeVelocityAfter(seconds: number): Vec3 {
    const gain = multiply(
      scale(this.around.gravity, this.gravityScale * seconds),
      this.inertia.travel,
    );
    return scale(add(this.stateBeforeStep.velocity, gain), Math.exp(-this.#damping[0] * seconds));
  }

  setState(state: BodyState): void {
    this.around.havok.HP_Body_SetQTransform(this.id, toTransform(state));
    this.#arriveAt(state);
  }

  setVelocity(velocity: Vec3, angularVelocity: Vec3): void {
    if (this.isStatic) return;
    this.sleep.wake();
    this.#writeVelocity(velocity, angularVelocity);
    if (!this.isDynamic) this.sleep.isAllowed = this.topSpeed === 0;
  }

  setMaterial(def: BodyDef): void {
    const { havok, shapes } = this.around;
    const old = this.#held;
    this.#held = shapes.acquire(def);
    if (this.shape !== old.shape) havok.HP_Body_SetShape(this.id, this.shape.id);
    old.release();
    this.colliders = collidersOf(def);
    if (!this.isDynamic) return;
    this.inertia = new Inertia(def);
    this.#writeMass();
    this.sleep.wake();
  }

  noteGravity(): void {
    const { havok, gravity } = this.around;
    const factor = length(gravity) > 0 ? GRAVITY_FACTOR * this.gravityScale : 0;
    havok.HP_Body_SetGravityFactor(this.id, factor);
    this.sleep.wake();
  }

  /** Both act until they are cleared. */
  push(force: Vec3, point?: Vec3): void {
    this.#force = add(this.#force ?? ZERO, force);
    if (point) this.twist(cross(this.#armTo(point), force));
    this.sleep.wake();
  }

  twist(torque: Vec3): void {
    this.#torque = add(this.#torque ?? ZERO, torque);
  }

  clearPushes(): void {
    this.#force = this.#torque = undefined;
  }

  /** It leaves a sleeper's timer alone, so the caller wakes the body if need be. */
  applyImpulse(impulse: Vec3, point?: Vec3): void {
    if (this.isDynamic)
      this.#accelerate(impulse, point ? cross(this.#armTo(point), impulse) : ZERO);
  }

  /** Where its centre of mass has taken a point in the last step. A ball's contact does not turn with it. */
  carried(point: Vec3): Vec3 {
    const { inertia, state, stateBeforeStep } = this;
    return add(point, subtract(inertia.centreAt(state), inertia.centreAt(stateBeforeStep)));
  }

  velocityAt(point: Vec3, state = this.state): Vec3 {
    const arm = subtract(point, this.inertia.centreAt(state));
    return add(state.velocity, cross(state.angularVelocity, arm));
  }

  /** The speed that a unit impulse along `direction` gives that point. */
  mobilityAt(point: Vec3, direction: Vec3): number {
    const travel = dot(direction, this.inertia.velocityFrom(direction));
    return travel + this.mobilityAbout(cross(this.#armTo(point), direction));
  }

  /** The same for a turn. */
  mobilityAbout(axis: Vec3): number {
    return dot(axis, this.inertia.spinFrom(axis, this.state.rotation));
  }

  /** For a body that is awake. */
  beforeStep(timestep: number): void {
    this.sleep.pass(timestep, this.topSpeed > STILL_SPEED * this.around.unitsPerMetre);
    if (this.isDynamic) {
      if (this.#dampedFor !== timestep && this.#dampedFor !== Infinity)
        this.#writeDamping(timestep);
      // With two turns locked, the third keeps the axes where they are.
      if (this.inertia.turnLocks === 1) this.#writeMass();
      if (this.#force ?? this.#torque)
        this.#accelerate(
          scale(this.#force ?? ZERO, timestep),
          scale(this.#torque ?? ZERO, timestep),
        );
      const { velocity, angularVelocity: spin, rotation } = this.state;
      if (this.inertia.wobbles && !this.around.stock && length(spin) > 0)
        this.#writeVelocity(velocity, this.inertia.precessed(spin, rotation, timestep));
    }
    this.stateBeforeStep = this.state;
  }

  afterStep(): void {
    if (!this.sleep.isAwake) this.stateBeforeStep = this.state;
    if (!this.sleep.review()) return;
    const { havok } = this.around;
    const [position, rotation] = havok.HP_Body_GetQTransform(this.id)[1];
    const velocity = havok.HP_Body_GetLinearVelocity(this.id)[1];
    const angularVelocity = havok.HP_Body_GetAngularVelocity(this.id)[1];
    const state: BodyState = (this.state = { position, rotation, velocity, angularVelocity });
    if (this.#lock) {
      state.position = subtract(position, this.#lock.slackAt(this.inertia.centreAt(state)));
      state.velocity = multiply(velocity, this.inertia.travel);
    }
    if (!this.sleep.isAwake) state.velocity = state.angularVelocity = ZERO;
    else if (this.inertia.turnLocks > 0)
      state.angularVelocity = multiply(angularVelocity, this.inertia.turning);
  }

  dispose(): void {
    const { havok, world } = this.around;
    this.#lock?.dispose();
    havok.HP_World_RemoveBody(world, this.id);
    havok.HP_Body_Release(this.id);
    this.#held.release();
  }

  #arriveAt({ position, rotation, velocity, angularVelocity }: BodyState): void {
    this.state = this.stateBeforeStep = { ...AT_REST, position, rotation };
    this.#lock?.holdAt(this.inertia.centreAt(this.state));
    if (this.isDynamic && this.inertia.turnLocks > 0) this.#writeMass();
    this.setVelocity(velocity, angularVelocity);
  }

  #armTo(point: Vec3): Vec3 {
    return subtract(point, this.inertia.centreAt(this.state));
  }

  #accelerate(impulse: Vec3, angularImpulse: Vec3): void {
    const { velocity, angularVelocity, rotation } = this.state;
    this.#writeVelocity(
      add(velocity, this.inertia.velocityFrom(impulse)),
      add(angularVelocity, this.inertia.spinFrom(angularImpulse, rotation)),
    );
  }

  #writeVelocity(velocity: Vec3, angularVelocity: Vec3): void {
    const { position, rotation } = this.state;
    this.state = { position, rotation, velocity, angularVelocity };
    this.around.havok.HP_Body_SetLinearVelocity(this.id, toVector(velocity));
    this.around.havok.HP_Body_SetAngularVelocity(this.id, toVector(angularVelocity));
  }

  /** Havok keeps the spin about the principal axes, so it is set again once those have moved. */
  #writeMass(): void {
    if (this.inertia.turnLocks > 0) this.inertia.lockTurnsAt(this.state.rotation);
    this.around.havok.HP_Body_SetMassProperties(this.id, this.inertia.properties);
    this.#writeVelocity(this.state.velocity, this.state.angularVelocity);
  }

  /** Havok multiplies a speed by 1 − damping · timestep. By default it damps every spin a little. */
  #writeDamping(timestep: number): void {
    const { havok, stock } = this.around;
    const [linear, angular] = this.#damping.map((damping) =>
      stock ? damping : -Math.expm1(-damping * timestep) / timestep,
    );
    havok.HP_Body_SetLinearDamping(this.id, linear);
    havok.HP_Body_SetAngularDamping(this.id, angular);
    this.#dampedFor = linear + angular > 0 ? timestep : Infinity;
  }
}
