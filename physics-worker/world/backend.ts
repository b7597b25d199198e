// What an adapter implements. World does the rest once for all: ids, defaults, checks, event order.
import type {
  AccuracySettings,
  BodyDef,
  BodyState,
  EngineSettings,
  WorldDef,
} from '../../core/physics/defs';
import type { Capability } from '../../core/physics/capabilities';
import type { ConvexShape } from '../../core/geometry/shape';
import type { BasicJoint } from '../../core/physics/joint-presets';
import type { LocalJoint } from '../../core/physics/joint-frames';
import type { Pose, Vec3 } from '../../core/math/vectors';

/** Floats in an impact record: slots a and b, point x y z, normal x y z from a to b, closing speed, impulse. */
export const IMPACT_FLOATS = 10;
/**
 * Floats in a contact point record: point x y z, normal x y z. The normal points to the dynamic body, or
 * between two of them to the one in the higher slot.
 */
export const CONTACT_POINT_FLOATS = 6;
export const MAX_CONTACT_POINTS = 20_000;
/** Surfaces that are within this many units of each other touch. */
export const CONTACT_GAP = 0.002;

export interface SlotJoint extends LocalJoint {
  a: number;
  /** Undefined for the world. */
  b: number | undefined;
}

export type BasicSlotJoint = SlotJoint & BasicJoint;

/** The sizes of the force and the torque that a joint bears, the torque about its anchor. */
export interface JointLoad {
  force: number;
  torque: number;
}

/** A shape that is in no body, for asking what is at some place. */
export interface Probe {
  /** `part` is 0 on an engine that gives a body one material. */
  overlaps(pose: Pose): { slot: number; part: number }[];
  dispose(): void;
}

export interface SlotHit {
  slot: number;
  /** How far along the path, from 0 to 1. */
  fraction: number;
  normal: Vec3;
}

/** How an engine is to step. Lengths are in the engine's units, as in every call to a backend. */
export interface SolverSettings {
  /** Seconds in a call of `step`. */
  timestep: number;
  /** How many times its usual count of solver iterations the engine makes: 1 or more. */
  iterationFactor: number;
  /**
   * How deep bodies may rest in each other. The engine's other small lengths follow it. Without it,
   * they are all as tuned for a game of metre-sized bodies.
   */
  tolerance?: number;
  /** How far bodies may close on each other in a step, for an engine with speculative contacts. */
  lookahead?: number;
}

export interface BackendDef extends Omit<WorldDef, keyof AccuracySettings> {
  /** The engine's units of length in a metre. Only limits such as PLANE_REACH need it. */
  unitsPerMetre: number;
  /** False at `realtime`, and in a deep pile. Shapes are then made for speed, as in a game. */
  isAdaptive: boolean;
}

/** One engine's world. It is only given checked defs, as `fitBody` leaves them, and slots that are right for the call. */
export interface Backend {
  addBody(slot: number, def: BodyDef): void;
  /** Wakes what the body was touching. Its joints are already gone. */
  removeBody(slot: number): void;
  addJoint(id: number, joint: BasicSlotJoint): void;
  /** A cone or a general joint, for an engine that declares them. */
  addGeneralJoint?(id: number, joint: SlotJoint): void;
  removeJoint(id: number): void;
  /** Of a measured joint, in the last step that it was awake for. */
  readJointLoad?(id: number): JointLoad;

  getState(slot: number): BodyState;
  /** Moves a body at once, and wakes it and what it was touching. */
  setState(slot: number, state: BodyState): void;
  setVelocity(slot: number, linear: Vec3, angular: Vec3): void;
  /** `def` is the body's def with the new material in it. */
  setMaterial(slot: number, def: BodyDef): void;
  applyForce(slot: number, force: Vec3, point?: Vec3): void;
  applyImpulse(slot: number, impulse: Vec3, point?: Vec3): void;
  /** Acts during the next step. Unlike a force, it neither wakes the body nor keeps it awake. */
  applyTorque(slot: number, torque: Vec3): void;
  /** For a dynamic body that is awake, and whose def lets it sleep. */
  setCanSleep(slot: number, canSleep: boolean): void;
  /** For a dynamic body that is still, even one that may not fall asleep by itself. */
  putToSleep(slot: number): void;
  /** Wakes every body. */
  setGravity(gravity: Vec3): void;
  /** For an engine with settings of its own. Wakes every body. */
  setEngineSettings?(settings: EngineSettings): void;

  /** Wakes nothing. Until it is called, a step is the def's `timestep` with no other change. */
  configure(settings: SolverSettings): void;
  /** True only if nothing is awake or under way, so that a step would change no body. */
  isAtRest?(): boolean;
  /** Copying states out of the engine goes in these two, so that it is not timed as its step. */
  beforeStep?(): void;
  step(): void;
  afterStep?(): void;
  /** The last step's impact records, in any order, valid until the next call. */
  readImpacts(): Float32Array;
  /** Fills the record of each used slot that `out` has room for. Returns how many are awake. */
  writePoses(out: Float32Array): number;
  /** Fills every state record of `out`, with zeros for an empty slot. */
  writeStates(out: Float32Array): void;
  /** For an engine that has to know before a step that its contact points will be asked for. */
  watchContactPoints?(on: boolean): void;
  /** Writes as many of the last step's contact point records as fit, and returns how many that was. */
  writeContactPoints(out: Float32Array): number;
  castRay(origin: Vec3, path: Vec3, mask: number): SlotHit | undefined;
  createProbe(shape: ConvexShape): Probe;

  dispose(): void;
}

/** What an adapter loads. */
export interface Driver {
  /** How many threads step a world. */
  readonly threads: number;
  /** For an engine with built-in lengths: a smaller body than this many units calls for smaller units. */
  readonly smallestBody?: number;
  /** Whether it keeps positions in 64-bit floats. */
  readonly isDoublePrecision?: boolean;
  createBackend(def: BackendDef): Backend;
}

/** With what its manifest says of it. */
export interface Engine extends Driver {
  readonly name: string;
  readonly stepCost: number;
  readonly capabilities: readonly Capability[];
}

export interface EngineOptions {
  /** The folder of the engines' binaries. */
  folder: string;
  /** How many threads it may use. */
  threads: number;
}
