import type { ConvexShape } from '../../../core/geometry/shape';
import { length, scale, type Vec3 } from '../../../core/math/vectors';
import { type BodyDef, type BodyState } from '../../../core/physics/defs';
import { POSE_FLOATS, STATE_FLOATS } from '../../../core/physics/records';
import {
  type Backend,
  type BackendDef,
  CONTACT_GAP,
  type JointLoad,
  type Probe,
  type SlotHit,
  type SlotJoint,
  type SolverSettings,
} from '../../world/backend';
import { type Havok, made, toVector } from './api';
import { Body, type Surroundings } from './body';
import { bounce } from './bounce';
import { writeContactPoints } from './contact-points';
import { Filters, FINDS_ALL } from './filters';
import { createShape } from './geometry';
import { mendGhostHits } from './ghost-hits';
import { Impacts } from './impacts';
import { Joint } from './joint';
import { pairKey, readPairs } from './pairs';
import { Queries } from './queries';
import { Shapes } from './shapes';
import {
  type Clock,
  GRAVITY_FACTOR,
  ITERATIONS_A_ROUND,
  SLOWEST_BOUNCE,
  SOLVER_SUBSTEPS,
  TOP_SPEED,
  TOP_SPIN,
} from './tuning';

/** Without any gravity, Havok would brake slow bodies by the Earth's. */
const NEXT_TO_NONE: Vec3 = [0, -1e-4, 0];

/** For so few numbers, `out.set` takes many times as long. */
function put(out: Float32Array, at: number, values: readonly number[]): void {
  for (let i = 0; i < values.length; i++) out[at + i] = values[i];
}

export class HavokBackend implements Backend {
  readonly #around: Surroundings;
  readonly #slots: (Body | undefined)[] = [];
  /** By Havok's ids. */
  readonly #bodies = new Map<bigint, Body>();
  readonly #joints = new Map<number, Joint>();
  readonly #probes = new Set<Probe>();
  readonly #impacts: Impacts;
  readonly #queries: Queries;
  readonly #slowestBounce: number;
  #clock: Clock = { timestep: 0, substep: 0 };
  /** Havok's steps in each of the backend's. */
  #rounds = 1;
  #records: number[] = [];
  #isDisposed = false;

  constructor(
    private readonly havok: Havok,
    { gravity, timestep, stock, unitsPerMetre }: BackendDef,
  ) {
    const world = made(havok, havok.HP_World_Create(), 'a world');
    havok.HP_World_SetSpeedLimit(world, TOP_SPEED * unitsPerMetre, TOP_SPIN);
    const ground = made(havok, havok.HP_Body_Create(), 'a body');
    havok.HP_Body_SetMotionType(ground, havok.MotionType.STATIC);
    havok.HP_World_AddBody(world, ground, false);
    const filters = new Filters(havok);
    const shapes = new Shapes(havok, filters, unitsPerMetre);
    this.#around = { havok, world, shapes, ground, stock, gravity, unitsPerMetre };
    this.#slowestBounce = SLOWEST_BOUNCE * unitsPerMetre;
    this.#impacts = new Impacts(havok, this.#bodies, this.#slowestBounce);
    this.#queries = new Queries(this.#around, this.#bodies, filters);
    this.setGravity(gravity);
    this.configure({ timestep, iterationFactor: 1 });
  }

  addBody(slot: number, def: BodyDef): void {
    const body = (this.#slots[slot] = new Body(this.#around, slot, def));
    this.#bodies.set(body.id[0], body);
    this.#impacts.noteChange(body);
  }

  removeBody(slot: number): void {
    const body = this.#bodyAt(slot);
    this.#slots[slot] = undefined;
    this.#bodies.delete(body.id[0]);
    this.#impacts.noteChange(body);
    body.dispose();
  }

  addJoint(id: number, joint: SlotJoint): void {
    const b = joint.b === undefined ? undefined : this.#bodyAt(joint.b);
    this.#joints.set(id, new Joint(this.#around, joint, this.#bodyAt(joint.a), b));
  }

  addGeneralJoint(id: number, joint: SlotJoint): void {
    this.addJoint(id, joint);
  }

  removeJoint(id: number): void {
    this.#jointWith(id).dispose();
    this.#joints.delete(id);
  }

  readJointLoad(id: number): JointLoad {
    return this.#jointWith(id).load;
  }

  getState(slot: number): BodyState {
    return { ...this.#bodyAt(slot).state };
  }

  setState(slot: number, state: BodyState): void {
    this.#bodyAt(slot).setState(state);
  }

  setVelocity(slot: number, linear: Vec3, angular: Vec3): void {
    this.#bodyAt(slot).setVelocity(linear, angular);
  }

  setMaterial(slot: number, def: BodyDef): void {
    this.#bodyAt(slot).setMaterial(def);
    this.#impacts.noteChange(this.#bodyAt(slot));
  }

  applyForce(slot: number, force: Vec3, point?: Vec3): void {
    this.#bodyAt(slot).push(force, point);
  }

  applyImpulse(slot: number, impulse: Vec3, point?: Vec3): void {
    this.#bodyAt(slot).sleep.wake();
    this.#bodyAt(slot).applyImpulse(impulse, point);
  }

  applyTorque(slot: number, torque: Vec3): void {
    if (this.#bodyAt(slot).sleep.isAwake) this.#bodyAt(slot).twist(torque);
  }

  setCanSleep(slot: number, canSleep: boolean): void {
    this.#bodyAt(slot).sleep.isAllowed = canSleep;
  }

  putToSleep(slot: number): void {
    this.#bodyAt(slot).sleep.begin();
  }

  setGravity(gravity: Vec3): void {
    this.#around.gravity = gravity;
    const weakened = length(gravity) > 0 ? scale(gravity, 1 / GRAVITY_FACTOR) : NEXT_TO_NONE;
    this.havok.HP_World_SetGravity(this.#around.world, toVector(weakened));
    for (const body of this.#bodies.values()) if (body.isDynamic) body.noteGravity();
  }

  configure({ timestep, iterationFactor }: SolverSettings): void {
    this.#rounds = Math.ceil(iterationFactor / ITERATIONS_A_ROUND);
    const seconds = timestep / this.#rounds;
    this.havok.HP_World_SetIdealStepTime(this.#around.world, seconds);
    this.#clock = { timestep: seconds, substep: seconds / SOLVER_SUBSTEPS };
  }

  beforeStep(): void {
    this.#records = [];
    this.#prepareRound();
  }

  step(): void {
    for (let round = 0; round < this.#rounds; round++) {
      if (round > 0) {
        this.#finishRound();
        this.#prepareRound();
      }
      this.havok.HP_World_Step(this.#around.world, this.#clock.timestep);
    }
  }

  afterStep(): void {
    this.#finishRound();
    for (const body of this.#bodies.values()) body.clearPushes();
  }

  readImpacts(): Float32Array {
    return Float32Array.from(this.#records);
  }

  writePoses(out: Float32Array): number {
    let awake = 0;
    for (const { slot, state, isDynamic, sleep } of this.#bodies.values()) {
      const at = slot * POSE_FLOATS;
      if (at >= out.length) continue;
      put(out, at, state.position);
      awake += out[at + 3] = Number(isDynamic && sleep.isAwake);
      put(out, at + 4, state.rotation);
    }
    return awake;
  }

  writeStates(out: Float32Array): void {
    out.fill(0);
    for (const { slot, state } of this.#bodies.values()) {
      const at = slot * STATE_FLOATS;
      put(out, at, state.position);
      put(out, at + 3, state.rotation);
      put(out, at + 7, state.velocity);
      put(out, at + 10, state.angularVelocity);
    }
  }

  writeContactPoints(out: Float32Array): number {
    const joints = [...this.#joints.values()];
    const apart = new Set(
      joints.flatMap(({ a, b, def }) => (b && !def.collide ? pairKey(a, b) : [])),
    );
    const collide = (a: Body, b: Body): boolean => !apart.has(pairKey(a, b));
    return writeContactPoints(out, this.#bodies.values(), this.#queries, CONTACT_GAP, collide);
  }

  castRay(origin: Vec3, path: Vec3, mask: number): SlotHit | undefined {
    return this.#queries.castRay(origin, path, mask);
  }

  createProbe(def: ConvexShape): Probe {
    const { havok } = this;
    const shape = createShape(havok, def);
    havok.HP_Shape_SetFilterInfo(shape, FINDS_ALL);
    const probe: Probe = {
      overlaps: (pose) =>
        this.#queries.near(shape, pose, 0).map(({ body, part }) => ({ slot: body.slot, part })),
      dispose: () => {
        if (this.#probes.delete(probe)) havok.HP_Shape_Release(shape);
      },
    };
    this.#probes.add(probe);
    return probe;
  }

  /** Havok frees nothing with its world. */
  dispose(): void {
    if (this.#isDisposed) return;
    this.#isDisposed = true;
    const { havok, world, ground } = this.#around;
    for (const owned of [this.#joints, this.#bodies, this.#probes]) {
      for (const one of owned.values()) one.dispose();
    }
    this.#queries.dispose();
    havok.HP_World_RemoveBody(world, ground);
    havok.HP_Body_Release(ground);
    havok.HP_World_Release(world);
  }

  #prepareRound(): void {
    for (const body of this.#bodies.values()) {
      if (!body.sleep.isAwake) continue;
      body.beforeStep(this.#clock.timestep);
      this.#impacts.review(body);
    }
    for (const joint of this.#joints.values()) joint.beforeStep(this.#clock);
  }

  #finishRound(): void {
    for (const body of this.#bodies.values()) if (!body.isStatic) body.afterStep();
    for (const joint of this.#joints.values()) joint.afterStep(this.#clock);
    const pairs = readPairs(this.#around, this.#bodies);
    mendGhostHits(pairs, this.#queries, this.#clock);
    const rules = { ...this.#clock, gravity: this.#around.gravity, slowest: this.#slowestBounce };
    for (const pair of pairs.values()) bounce(pair, rules);
    this.#impacts.record(pairs, this.#records);
  }

  #bodyAt(slot: number): Body {
    const body = this.#slots[slot];
    if (!body) throw new RangeError(`Slot ${slot} is empty.`);
    return body;
  }

  #jointWith(id: number): Joint {
    const joint = this.#joints.get(id);
    if (!joint) throw new RangeError(`No joint has the id ${id}.`);
    return joint;
  }
}
