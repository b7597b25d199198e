import type Ammo from 'ammo.js/wasm';
import {
  ALL_GROUPS,
  type BodyDef,
  type BodyState,
  type Material,
  PLANE_REACH,
} from '../../../core/physics/defs';
import type { ConvexShape, ShapeDef } from '../../../core/geometry/shape';
import type {
  Backend,
  BackendDef,
  Probe,
  SlotHit,
  SlotJoint,
  SolverSettings,
} from '../../world/backend';
import { POSE_FLOATS, STATE_FLOATS } from '../../../core/physics/records';
import {
  combinePoses,
  length,
  NO_ROTATION,
  scale,
  subtract,
  type Vec3,
} from '../../../core/math/vectors';
import { ShapeCache } from '../../world/shape-cache';
import { MOTION_FLOATS, recordMotion } from './before-step';
import { Body } from './body';
import { ContactReader } from './contacts';
import { TunnelGuard } from './continuous';
import { bodyFilter, type Filter, queryFilter, slabFilter } from './filters';
import { JointSet } from './joint-set';
import { type Layout, measureLayout } from './layout';
import { castRay, findOverlaps } from './queries';
import type { Runtime } from './runtime';
import { tuneSolver } from './tuning';
import { createShape, destroyShape, setMargins, type Shape, shapeOfBody } from './shapes';

/** With more vacated places than this, waking everything is cheaper than looking. */
const MAX_VACATED = 64;

/** In m, of the thick box that stands in for a plane under boxes; see filters.ts. */
const SLAB_SIZE: Vec3 = [2 * PLANE_REACH, 100, 2 * PLANE_REACH];

export class AmmoBackend implements Backend {
  readonly #world: Ammo.btDiscreteDynamicsWorld;
  readonly #layout: Layout;
  readonly #shapes: ShapeCache<Shape>;
  readonly #contacts: ContactReader;
  readonly #tunnelGuard: TunnelGuard;
  readonly #joints: JointSet;

  readonly #bodies: (Body | undefined)[] = [];
  /** For each plane, its second form; see filters.ts. */
  readonly #slabs = new Map<number, Body>();
  readonly #slabShape: ShapeDef & { type: 'box' };
  readonly #motionBeforeStep: Float32Array;
  /** Where bodies were taken away since the last step. Bullet would leave sleepers hanging there. */
  #vacated: { centre: Vec3; radius: number }[] = [];
  #listeners = 0;
  #gravity: Vec3;
  #settings: SolverSettings;

  constructor(
    private readonly runtime: Runtime,
    private readonly worldDef: BackendDef,
  ) {
    const { gravity, timestep, capacity, stock, unitsPerMetre } = worldDef;
    const { ammo } = runtime;
    const configuration = new ammo.btDefaultCollisionConfiguration();
    const dispatcher = new ammo.btCollisionDispatcher(configuration);
    const solver = new ammo.btSequentialImpulseConstraintSolver();
    this.#world = new ammo.btDiscreteDynamicsWorld(
      dispatcher,
      new ammo.btDbvtBroadphase(),
      solver,
      configuration,
    );
    this.#settings = { timestep, iterationFactor: 1 };
    tuneSolver(runtime, this.#world, this.#settings);

    this.#gravity = gravity;
    this.#slabShape = { type: 'box', size: scale(SLAB_SIZE, unitsPerMetre) };
    this.#layout = measureLayout(runtime);
    this.#joints = new JointSet(runtime, this.#world, timestep);
    this.#motionBeforeStep = new Float32Array(capacity * MOTION_FLOATS);
    this.#shapes = new ShapeCache(
      (def) => createShape(runtime, def),
      (shape) => destroyShape(runtime, shape),
    );
    this.#tunnelGuard = new TunnelGuard(
      runtime,
      this.#layout,
      this.#world,
      this.#motionBeforeStep,
      stock,
      (slot) => this.#bodyAt(slot),
    );
    this.#contacts = new ContactReader(runtime, this.#layout, dispatcher, this.#motionBeforeStep);
  }

  addBody(slot: number, def: BodyDef): void {
    this.#bodies[slot] = this.#create(slot, def, bodyFilter(def));
    if (def.shape.type === 'plane') {
      const slab = { ...def, ...this.#underPlane(def), shape: this.#slabShape };
      this.#slabs.set(slot, this.#create(slot, slab, slabFilter(def)));
    }
    if (def.impactThreshold < Infinity) this.#listeners++;
  }

  removeBody(slot: number): void {
    const body = this.#bodyAt(slot);
    const slab = this.#slabs.get(slot);
    if (body.def.impactThreshold < Infinity) this.#listeners--;
    this.#vacate(body);
    this.#destroy(body);
    if (slab) this.#destroy(slab);
    this.#slabs.delete(slot);
    this.#bodies[slot] = undefined;
  }

  addJoint(id: number, joint: SlotJoint): void {
    const b = joint.b === undefined ? undefined : this.#bodyAt(joint.b);
    this.#joints.add(id, this.#bodyAt(joint.a), b, joint);
  }

  /** Only a cone joint. */
  addGeneralJoint(id: number, joint: SlotJoint): void {
    this.addJoint(id, joint);
  }

  removeJoint(id: number): void {
    this.#joints.remove(id);
  }

  getState(slot: number): BodyState {
    return this.#bodyAt(slot).getState();
  }

  setState(slot: number, state: BodyState): void {
    const body = this.#bodyAt(slot);
    this.#vacate(body);
    body.setState(state);
    this.#slabs.get(slot)?.setState(this.#underPlane(state));
    this.#world.updateSingleAabb(body.bullet);
    if (body.def.motion === 'static') this.#vacate(body);
  }

  setVelocity(slot: number, linear: Vec3, angular: Vec3): void {
    this.#bodyAt(slot).setVelocity(linear, angular);
  }

  setMaterial(slot: number, material: Material): void {
    const body = this.#bodyAt(slot);
    body.setMaterial(material);
    this.#slabs.get(slot)?.setMaterial(material);
    if (!body.isDynamic) this.#vacate(body);
  }

  applyForce(slot: number, force: Vec3, point?: Vec3): void {
    this.#bodyAt(slot).push('applyForce', force, point);
  }

  applyImpulse(slot: number, impulse: Vec3, point?: Vec3): void {
    this.#bodyAt(slot).push('applyImpulse', impulse, point);
  }

  applyTorque(slot: number, torque: Vec3): void {
    const body = this.#bodyAt(slot);
    if (body.isAwake) body.bullet.applyTorque(this.runtime.vector(torque));
  }

  setCanSleep(slot: number, canSleep: boolean): void {
    this.#bodyAt(slot).setCanSleep(canSleep);
  }

  putToSleep(slot: number): void {
    this.#bodyAt(slot).putToSleep();
  }

  configure(settings: SolverSettings): void {
    const { timestep, tolerance } = this.#settings;
    this.#settings = { ...settings };
    tuneSolver(this.runtime, this.#world, settings);
    if (settings.timestep !== timestep) this.#joints.setTimestep(settings.timestep);
    if (settings.tolerance === tolerance) return;
    for (const body of this.#bodies) if (body) setMargins(body.shape, settings.tolerance);
  }

  setGravity(gravity: Vec3): void {
    this.#gravity = gravity;
    for (const body of this.#bodies) body?.setGravity(gravity);
  }

  beforeStep(): void {
    recordMotion(this.#bodies, this.runtime.ammo.HEAPF32, this.#layout, this.#motionBeforeStep);
  }

  step(): void {
    const { timestep } = this.#settings;
    this.#wakeAroundVacated();
    for (const body of this.#bodies) body?.beforeStep(timestep);
    this.#joints.beforeStep();
    this.#world.stepSimulation(timestep, 0); // No substeps, so no contact goes unseen.
    for (const body of this.#bodies) {
      if (body?.isSwept) this.#tunnelGuard.check(body, timestep);
    }
  }

  readImpacts(): Float32Array {
    return this.#listeners > 0 ? this.#contacts.read() : new Float32Array();
  }

  writePoses(out: Float32Array): number {
    let awake = 0;
    for (let at = 0; at < out.length; at += POSE_FLOATS) {
      const body = this.#bodies[at / POSE_FLOATS];
      if (!body) continue;
      body.writePose(out, at);
      awake += out[at + 3];
    }
    return awake;
  }

  writeStates(out: Float32Array): void {
    for (let at = 0; at < out.length; at += STATE_FLOATS) {
      const body = this.#bodies[at / STATE_FLOATS];
      if (body) body.writeState(out, at);
      else out.fill(0, at, at + STATE_FLOATS);
    }
  }

  writeContactPoints(out: Float32Array): number {
    return this.#contacts.writeContactPoints(out, (slot) => this.#bodyAt(slot).isDynamic);
  }

  castRay(origin: Vec3, path: Vec3, mask: number): SlotHit | undefined {
    return castRay(this.runtime, this.#world, origin, path, queryFilter(ALL_GROUPS, mask));
  }

  createProbe(def: ConvexShape): Probe {
    const shape = this.#shapes.acquire(def);
    return {
      overlaps: (pose) =>
        findOverlaps(this.runtime, this.#world, shape, pose).map((slot) => ({ slot, part: 0 })),
      dispose: () => this.#shapes.release(def),
    };
  }

  dispose(): void {
    // The heap goes with the runtime, when the garbage collector finds it.
  }

  #bodyAt(slot: number): Body {
    const body = this.#bodies[slot];
    if (!body) throw new RangeError(`Slot ${slot} is empty.`);
    return body;
  }

  #create(slot: number, def: BodyDef, { group, mask }: Filter): Body {
    const shape = this.#shapes.acquire(shapeOfBody(def));
    setMargins(shape, this.#settings.tolerance);
    const body = new Body(this.runtime, this.#layout, slot, def, shape, this.worldDef);
    this.#world.addRigidBody(body.bullet, group, mask);
    body.setGravity(this.#gravity);
    return body;
  }

  #underPlane(plane: BodyState): BodyState {
    const position: Vec3 = [0, -this.#slabShape.size[1] / 2, 0];
    return { ...plane, ...combinePoses(plane, { position, rotation: NO_ROTATION }) };
  }

  #destroy(body: Body): void {
    this.#world.removeRigidBody(body.bullet);
    this.runtime.ammo.destroy(body.bullet);
    this.#shapes.release(body.shape.def);
  }

  #vacate(body: Body): void {
    if (this.#vacated.length > MAX_VACATED) return;
    this.#vacated.push({ centre: body.centreOfMass, radius: body.shape.outerRadius });
  }

  #wakeAroundVacated(): void {
    const places = this.#vacated;
    if (places.length === 0) return;
    this.#vacated = [];
    for (const body of this.#bodies) {
      if (!body?.isDynamic || body.isAwake || body.wasJustPutToSleep) continue;
      const { centreOfMass, shape } = body;
      const isNear =
        places.length > MAX_VACATED ||
        places.some(
          ({ centre, radius }) =>
            length(subtract(centre, centreOfMass)) < 1.05 * (radius + shape.outerRadius),
        );
      if (isNear) body.bullet.activate();
    }
  }
}
