import { allowedState } from './allowed-state';
import { BodyTable } from './body-table';
import { check, checkFinite, checkPose } from '../../core/physics/check';
import { checkAccuracy, checkMaterial, checkState } from '../../core/physics/checks';
import { checkLocalJoint } from '../../core/physics/joint-checks';
import { nearestPreset } from '../../core/physics/joint-presets';
import { KinematicTargets, motionTo } from './kinematic-targets';
import { resolveBody } from './resolve-body';
import { type SensorEvent, SensorLog, type SensorOverlap } from './sensors';
import type { ImpactEvent } from './impact-events';
import {
  type AccuracySettings,
  ALL_GROUPS,
  AT_REST,
  type BodyDef,
  type BodyInit,
  type BodyState,
  type EngineSettings,
  type JointInit,
  type Material,
  MAX_BODIES,
  WORLD_DEFAULTS,
  type WorldDef,
} from '../../core/physics/defs';
import { type Backend, type Engine, MAX_CONTACT_POINTS, CONTACT_POINT_FLOATS } from './backend';
import { POSE_FLOATS, STATE_FLOATS } from '../../core/physics/records';
import { type BodyId, type JointId, slotOf } from '../../core/physics/ids';
import { type LocalJoint, toLocalJoint } from '../../core/physics/joint-frames';
import { localCentreOfMass, massOf } from '../../core/physics/mass';
import {
  add,
  dot,
  length,
  rotate,
  scale,
  type Pose,
  type Vec3,
  ZERO,
} from '../../core/math/vectors';
import type { StepPlan } from '../../core/physics/step-plan';
import { Inventory } from './stepping/inventory';
import type { JointImpulse } from './stepping/joint-estimates';
import { Replica } from './stepping/replica';
import { Stepper } from './stepping/stepper';
import { Survey } from './stepping/survey';
import { isSameTailoring, type Tailoring, tailoringFor } from './stepping/tailoring';
import { sizeOf } from './stepping/traits';

export interface RayHit {
  body: BodyId;
  point: Vec3;
  /** Faces the ray. */
  normal: Vec3;
  distance: number;
}

/** Bodies and joints on one engine. Every engine gives a def the same meaning. */
export class World {
  readonly #def: WorldDef;
  readonly #bodies: BodyTable;
  readonly #inventory = new Inventory();
  readonly #stepper: Stepper;
  readonly #targets = new KinematicTargets<BodyId>();
  readonly #sensorLog = new SensorLog();
  #sensedVersion = -1;
  #nextJoint = 0;
  #replica: Replica;
  /** Room for contact point records, while they are watched. */
  #contactPoints: Float32Array | undefined;
  #version = 0;
  #states = { version: -1, records: new Float32Array() };
  #surveyed: { version: number; survey: Survey } | undefined;
  #poses = new Float32Array();

  constructor(engine: Engine, init: Partial<WorldDef> = {}) {
    this.#def = { ...WORLD_DEFAULTS, ...init };
    const { capacity, timestep, gravity } = this.#def;
    check(capacity >= 1 && capacity <= MAX_BODIES, `A world holds 1 to ${MAX_BODIES} bodies.`);
    check(timestep > 0 && timestep <= 1, 'A time step must be above 0 and at most 1 s.');
    checkFinite('Gravity', gravity);
    checkAccuracy(this.#def);
    this.#bodies = new BodyTable(capacity);
    this.#replica = new Replica(engine, this.#def, this.#tailoringFor(engine));
    this.#stepper = new Stepper({
      def: this.#def,
      inventory: this.#inventory,
      replica: () => this.#replica,
      survey: () => this.#survey(),
      idAt: (slot) => this.#bodies.idAt(slot),
      noteChange: () => this.#version++,
    });
  }

  /** The one that it now runs on. */
  get engine(): Engine {
    return this.#replica.engine;
  }

  get def(): Readonly<WorldDef> {
    return this.#def;
  }

  /** Stays the same only while every body does, so that a world at rest costs nothing to read. */
  get version(): number {
    return this.#version;
  }

  /** How it will take its next step. The same object for as long as nothing in it changes. */
  get plan(): StepPlan {
    return this.#stepper.plan;
  }

  get bodyCount(): number {
    return this.#bodies.count;
  }

  /** How many pose or state records cover every body. */
  get slotCount(): number {
    return this.#bodies.slotCount;
  }

  bodyIds(): BodyId[] {
    return this.#bodies.ids();
  }

  has(id: BodyId): boolean {
    return this.#bodies.has(id);
  }

  addBody(init: BodyInit): BodyId {
    const def = resolveBody(init, this.#def);
    this.#tailorTo(def);
    const id = this.#bodies.add(def);
    this.#version++;
    try {
      this.#replica.addBody(slotOf(id), def);
    } catch (error) {
      this.#bodies.remove(id);
      throw error;
    }
    this.#inventory.setBody(slotOf(id), def);
    return id;
  }

  /** Its joints go with it. */
  removeBody(id: BodyId): void {
    this.withdraw(id);
    this.#bodies.remove(id);
  }

  /** Joins `a` to `b` as they stand, or to the world if there is no `b`. */
  addJoint(a: BodyId, b: BodyId | undefined, init: JointInit): JointId {
    const poseB = b === undefined ? b : this.stateOf(b);
    return this.addLocalJoint(a, b, toLocalJoint(init, this.stateOf(a), poseB));
  }

  /** Joins them by frames of their own, wherever they now are. */
  addLocalJoint(a: BodyId, b: BodyId | undefined, local: LocalJoint): JointId {
    checkLocalJoint(local);
    check(a !== b, 'A joint needs two different bodies.');
    const masses = (b === undefined ? [a] : [a, b]).map((end) => this.massOf(end));
    check(Math.max(...masses) > 0, 'A joint needs a dynamic body.');

    // An engine's special joints are steadier than its general one, and every engine has them.
    const nearest = nearestPreset(local);
    const joint = {
      ...(nearest?.isExact ? nearest.joint : local),
      a: slotOf(a),
      b: b === undefined ? b : slotOf(b),
    };
    const id = this.#nextJoint++ as JointId;
    this.#version++;
    this.#replica.addJoint(id, joint);
    this.#inventory.setJoint(id, joint);
    return id;
  }

  removeJoint(id: JointId): void {
    check(this.#inventory.joints.has(id), `Joint ${id} is not in this world any more.`);
    this.#inventory.setJoint(id, undefined);
    this.#toChange().removeJoint(id);
  }

  stateOf(id: BodyId): BodyState {
    return this.#backend.getState(this.#bodies.slotOf(id));
  }

  /** With its present material, but the state that it was added in. */
  defOf(id: BodyId): Readonly<BodyDef> {
    return this.#bodies.defOf(id);
  }

  /** In world space. */
  centreOfMass(id: BodyId): Vec3 {
    const { position, rotation } = this.stateOf(id);
    return add(position, rotate(localCentreOfMass(this.defOf(id)), rotation));
  }

  massOf(id: BodyId): number {
    return massOf(this.#bodies.defOf(id));
  }

  /** Moves a body at once. What `state` leaves out is as in AT_REST. */
  setState(id: BodyId, state: Partial<BodyState>): void {
    const whole = { ...AT_REST, ...state };
    checkState(whole);
    this.#toPush(id).setState(slotOf(id), allowedState(this.#bodies.defOf(id), whole));
  }

  /** Without `angular`, the body keeps its spin. */
  setVelocity(id: BodyId, linear: Vec3, angular = this.stateOf(id).angularVelocity): void {
    const def = this.#bodies.defOf(id);
    check(def.motion !== 'static', 'A static body cannot have a velocity.');
    const wanted = { ...AT_REST, velocity: linear, angularVelocity: angular };
    checkState(wanted);
    const { velocity, angularVelocity } = allowedState(def, wanted);
    this.#toPush(id).setVelocity(slotOf(id), velocity, angularVelocity);
  }

  /**
   * Moves a kinematic body steadily to a pose during the next step, pushing and carrying what it
   * meets. It keeps that velocity until the step after, which stops it unless it has a new target.
   */
  setTarget(id: BodyId, pose: Pose): void {
    const [def, state] = [this.#bodies.defOf(id), this.stateOf(id)];
    check(def.motion === 'kinematic', 'Only a kinematic body can have a target.');
    checkPose('A target', pose);
    const motion = motionTo(def, state, pose, this.#def.timestep);
    if (!motion && length(state.velocity) + length(state.angularVelocity) === 0) return;
    this.setVelocity(id, motion?.velocity ?? ZERO, motion?.angularVelocity ?? ZERO);
    if (motion) this.#targets.set(id, { position: pose.position, rotation: pose.rotation });
  }

  setMaterial(id: BodyId, change: Partial<Material>): void {
    const def = this.#bodies.defOf(id);
    const {
      density = def.density,
      friction = def.friction,
      restitution = def.restitution,
    } = change;
    const material = { density, friction, restitution };
    checkMaterial({ ...def, ...material });
    this.#version++;
    this.#replica.setMaterial(slotOf(id), Object.assign(def, material));
    this.#inventory.setBody(slotOf(id), def);
  }

  /** Pushes with `force` N during the next step, at a point in world space or the centre of mass. */
  applyForce(id: BodyId, force: Vec3, point?: Vec3): void {
    checkFinite('A force', [...force, ...(point ?? [])]);
    if (this.massOf(id) === 0) return;
    this.#toPush(id).applyForce(slotOf(id), force, point);
    this.#stepper.notePush({ slot: slotOf(id), force, point });
  }

  /** Changes momentum at once by `impulse` N·s, at a point in world space or the centre of mass. */
  applyImpulse(id: BodyId, impulse: Vec3, point?: Vec3): void {
    checkFinite('An impulse', [...impulse, ...(point ?? [])]);
    if (this.massOf(id) > 0) this.#toPush(id).applyImpulse(slotOf(id), impulse, point);
  }

  setGravity(gravity: Vec3): void {
    checkFinite('Gravity', gravity);
    this.#def.gravity = gravity;
    this.#toChange().setGravity(gravity);
  }

  /** Replaces those of every engine, which wait for a move to that engine. */
  setEngineSettings(settings: EngineSettings): void {
    this.#toChange().setEngineSettings?.(settings);
    this.#def.engineSettings = settings;
  }

  setAccuracy({ accuracy, substeps }: AccuracySettings): void {
    checkAccuracy({ accuracy, substeps });
    Object.assign(this.#def, { accuracy, substeps });
    this.#version++;
    this.#retailor(this.#tailoringFor(this.engine));
  }

  /** Advances by one time step. */
  step(): void {
    for (const [id, pose] of this.#targets.advance()) this.setState(id, pose);
    this.#stepper.step();
    const hasChanged = this.#sensedVersion !== this.#version;
    this.#sensedVersion = this.#version;
    const idAt = (slot: number): BodyId => this.#bodies.idAt(slot);
    this.#sensorLog.note(
      hasChanged ? this.#replica.sensors.overlaps(idAt, (id) => this.defOf(id)) : undefined,
    );
  }

  /** What left and entered sensors in the last step, by where bodies were at its end. */
  sensorEvents(): readonly SensorEvent[] {
    return this.#sensorLog.events;
  }

  /** What was in each sensor at the end of the last step. */
  sensorOverlaps(): SensorOverlap[] {
    return this.#sensorLog.overlaps;
  }

  /** Over the last step. Undefined before the joint's first, or while it sleeps on an engine that cannot tell. */
  jointImpulse(id: JointId): JointImpulse | undefined {
    check(
      this.#inventory.measuredJoints.has(id),
      `Joint ${id} is not a measured joint of this world.`,
    );
    return this.#stepper.jointImpulses.get(id);
  }

  /** The last step's impacts. Ask before adding or removing bodies. */
  impacts(): ImpactEvent[] {
    return this.#stepper.impacts();
  }

  /** Fills `out` with `slotCount` pose records, and returns how many bodies are awake. */
  writePoses(out: Float32Array): number {
    return this.#backend.writePoses(out);
  }

  /** Fills the start of `out` with `slotCount` state records. An empty slot's is all zeros. */
  writeStates(out: Float32Array): void {
    const floats = this.slotCount * STATE_FLOATS;
    check(out.length >= floats, 'The array has no room for the state of every slot.');
    this.#backend.writeStates(out.length === floats ? out : out.subarray(0, floats));
  }

  /** The same records in an array of the world's own, valid until the world changes. */
  states(): Float32Array {
    const states = this.#states;
    if (states.version === this.#version) return states.records;
    const floats = this.slotCount * STATE_FLOATS;
    if (states.records.length !== floats) states.records = new Float32Array(floats);
    this.writeStates(states.records);
    states.version = this.#version;
    return states.records;
  }

  /** Watching changes nothing in the simulation. */
  watchContactPoints(on: boolean): void {
    this.#contactPoints = on
      ? (this.#contactPoints ?? new Float32Array(MAX_CONTACT_POINTS * CONTACT_POINT_FLOATS))
      : undefined;
    this.#backend.watchContactPoints?.(on);
  }

  /** A new array of the last step's contact point records, in no fixed order. Empty unless they are watched. */
  contactPoints(): Float32Array {
    const room = this.#contactPoints;
    return (
      room?.slice(0, this.#backend.writeContactPoints(room) * CONTACT_POINT_FLOATS) ??
      new Float32Array()
    );
  }

  /** The first surface from `origin` to `origin + path`, among bodies in the groups of `mask`. */
  castRay(origin: Vec3, path: Vec3, mask = ALL_GROUPS): RayHit | undefined {
    checkFinite('A ray', [...origin, ...path]);
    const hit = this.#backend.castRay(origin, path, mask);
    return (
      hit && {
        body: this.#bodies.idAt(hit.slot),
        point: add(origin, scale(path, hit.fraction)),
        normal: dot(hit.normal, path) > 0 ? scale(hit.normal, -1) : hit.normal,
        distance: length(path) * hit.fraction,
      }
    );
  }

  /** Carries everything over to another engine as it stands. Ids stay valid. */
  moveTo(engine: Engine): void {
    this.#rebuild(engine, this.#tailoringFor(engine));
  }

  dispose(): void {
    this.#backend.dispose();
  }

  /** Takes a body and its joints out of the engine. It keeps its id and its def. */
  protected withdraw(id: BodyId): void {
    const slot = this.#bodies.slotOf(id);
    for (const [joint, { a, b }] of this.#inventory.joints) {
      if (a === slot || b === slot) this.removeJoint(joint as JointId);
    }
    this.#version++;
    this.#replica.removeBody(slot);
    this.#stepper.forget(slot);
    this.#targets.forget(id);
    this.#inventory.setBody(slot, undefined);
  }

  /** Gives the engine a body that was withdrawn. */
  protected restore(id: BodyId, state: BodyState): void {
    const def = this.#bodies.defOf(id);
    Object.assign(def, allowedState(def, state), { asleep: false });
    this.#tailorTo(def);
    this.#version++;
    this.#replica.addBody(slotOf(id), def);
    this.#inventory.setBody(slotOf(id), def);
  }

  get #backend(): Backend {
    return this.#replica.backend;
  }

  #toChange(): Backend {
    this.#version++;
    return this.#backend;
  }

  #toPush(id: BodyId): Backend {
    this.#targets.forget(id);
    this.#replica.newSleepers.delete(this.#bodies.slotOf(id));
    return this.#toChange();
  }

  #tailoringFor(engine: Engine): Tailoring {
    const { census, dynamicCount } = this.#inventory;
    return tailoringFor(engine, this.#def.accuracy, { thinnest: census.thinnest, dynamicCount });
  }

  /** For a body that is about to join the engine. */
  #tailorTo(def: BodyDef): void {
    if (def.motion === 'dynamic') {
      const scene = {
        thinnest: sizeOf(def).thickness,
        dynamicCount: this.#inventory.dynamicCount + 1,
      };
      this.#retailor(tailoringFor(this.engine, this.#def.accuracy, scene, this.#replica.tailoring));
    }
  }

  #retailor(tailoring: Tailoring): void {
    if (!isSameTailoring(tailoring, this.#replica.tailoring)) this.#rebuild(this.engine, tailoring);
  }

  #rebuild(engine: Engine, tailoring: Tailoring): void {
    const next = new Replica(engine, this.#def, tailoring);
    try {
      for (const id of this.#bodies.ids()) {
        const [slot, def] = [slotOf(id), this.#inventory.defAt(slotOf(id))];
        if (!def) continue;
        const asleep =
          def.asleep && (this.#replica.newSleepers.has(slot) || !this.#survey().isAwake(slot));
        next.addBody(slot, { ...def, ...this.stateOf(id), asleep });
      }
      for (const [id, joint] of this.#inventory.joints) next.addJoint(id, joint);
      next.backend.watchContactPoints?.(this.#contactPoints !== undefined);
    } catch (error) {
      next.backend.dispose();
      throw error;
    }
    this.#toChange().dispose();
    this.#replica = next;
  }

  #survey(): Survey {
    if (this.#surveyed?.version === this.#version) return this.#surveyed.survey;
    const floats = this.slotCount * POSE_FLOATS;
    if (this.#poses.length !== floats) this.#poses = new Float32Array(floats);
    const awake = this.writePoses(this.#poses);
    const survey = new Survey(this.#def, this.#inventory, this.states(), this.#poses, awake);
    this.#surveyed = { version: this.#version, survey };
    return survey;
  }
}
