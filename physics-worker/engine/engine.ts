// What an adapter implements. World does the rest once for all: ids, defaults, checks, event order.
import type { BodyDef, BodyState, EngineSettings, Material, WorldDef } from './defs';
import type { LocalJoint } from './joint-frames';
import type { Vec3 } from './math';

/** Floats in a pose record: position x y z, awake (0 or 1), rotation x y z w. */
export const POSE_FLOATS = 8;
/** Floats in a contact record: slots a and b, point x y z, normal x y z from a to b, closing speed. */
export const CONTACT_FLOATS = 9;
/** Floats in a state record: position x y z, rotation x y z w, velocity x y z, angular velocity x y z. */
export const STATE_FLOATS = 13;
/**
 * Floats in a touch record: point x y z, normal x y z. The normal points to the dynamic body, or
 * between two of them to the one in the higher slot.
 */
export const TOUCH_FLOATS = 6;
export const MAX_TOUCHES = 20_000;
/** Surfaces that are within this many m of each other touch. */
export const TOUCH_GAP = 0.002;

export interface SlotJoint extends LocalJoint {
  a: number;
  /** Undefined for the world. */
  b: number | undefined;
}

export interface SlotHit {
  slot: number;
  /** How far along the path, from 0 to 1. */
  fraction: number;
  normal: Vec3;
}

/** One engine's world. It is only given checked defs, and slots that are right for the call. */
export interface Backend {
  addBody(slot: number, def: BodyDef): void;
  /** Wakes what the body was touching. Its joints are already gone. */
  removeBody(slot: number): void;
  addJoint(id: number, joint: SlotJoint): void;
  removeJoint(id: number): void;

  getState(slot: number): BodyState;
  /** Moves a body at once, and wakes it and what it was touching. */
  setState(slot: number, state: BodyState): void;
  setVelocity(slot: number, linear: Vec3, angular: Vec3): void;
  /** `def` is the body's def with the new material in it. */
  setMaterial(slot: number, def: Material & Pick<BodyDef, 'shape' | 'motion'>): void;
  applyForce(slot: number, force: Vec3, point?: Vec3): void;
  applyImpulse(slot: number, impulse: Vec3, point?: Vec3): void;
  /** Wakes every body. */
  setGravity(gravity: Vec3): void;
  /** For an engine with settings of its own. Wakes every body. */
  setEngineSettings?(settings: EngineSettings): void;

  /** True only if nothing is awake or under way, so that a step would change no body. */
  isAtRest?(): boolean;
  step(): void;
  /** The last step's contact records, in any order, valid until the next call. */
  readContacts(): Float32Array;
  /** Fills the record of each used slot that `out` has room for. Returns how many are awake. */
  writePoses(out: Float32Array): number;
  /** Fills every state record of `out`, with zeros for an empty slot. */
  writeStates(out: Float32Array): void;
  /** For an engine that has to know before a step that its touches will be asked for. */
  watchTouches?(on: boolean): void;
  /** Writes as many of the last step's touch records as fit, and returns how many that was. */
  writeTouches(out: Float32Array): number;
  castRay(origin: Vec3, path: Vec3, mask: number): SlotHit | undefined;

  dispose(): void;
}

export interface Engine {
  /** How many threads step a world. */
  readonly threads: number;
  createBackend(def: WorldDef): Backend;
}

export interface EngineOptions {
  /** The folder of the engines' binaries. */
  folder: string;
  /** How many threads it may use. */
  threads: number;
}
