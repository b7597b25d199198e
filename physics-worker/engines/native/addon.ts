declare const brand: unique symbol;

/** A mesh in an engine's form, for any number of worlds. The garbage collector frees it. */
export interface BuiltMesh {
  readonly [brand]: 'mesh';
}

/** What every addon's world has, as addon/binding.h defines it. Arrays hold the records of records.ts. */
export interface NativeWorld {
  /** Adding shapes is each addon's own affair. */
  removeShape(shape: number): void;

  addBody(slot: number, shape: number, body: Float32Array): void;
  removeBody(slot: number): void;
  /** Gives its number. `excluded` are the filters that it does not meet, up to that number. */
  addFilter(excluded: Uint32Array): number;
  setColliders(slot: number, colliders: Float32Array): void;
  addJoint(id: number, slotA: number, slotB: number | undefined, joint: Float32Array): void;
  removeJoint(id: number): void;
  readJointLoad(id: number, out: Float32Array): void;

  readState(slot: number, out: Float32Array): void;
  setState(slot: number, state: Float32Array): void;
  setVelocity(slot: number, linear: Float32Array, angular: Float32Array): void;
  setMaterial(slot: number, material: Float32Array): void;
  applyForce(slot: number, force: Float32Array, point?: Float32Array): void;
  applyImpulse(slot: number, impulse: Float32Array, point?: Float32Array): void;
  applyTorque(slot: number, torque: Float32Array): void;
  setCanSleep(slot: number, canSleep: boolean): void;
  putToSleep(slot: number): void;
  setGravity(gravity: Float32Array): void;

  configure(solver: Float32Array): void;
  /** False if the contact buffers overflowed. */
  step(seconds: number): boolean;
  /** Copies as many contacts as fit, and returns how many there are. */
  readImpacts(out: Float32Array): number;
  writePoses(out: Float32Array): number;
  writeStates(out: Float32Array): void;
  watchContactPoints(on: boolean): void;
  writeContactPoints(out: Float32Array): number;
  /** Copies as many overlaps as fit, and returns how many there are. */
  findOverlaps(shape: number, frame: Float32Array, out: Float32Array): number;
  castRay(ray: Float32Array, hit: Float32Array): boolean;

  /** Frees the world and joins its threads. */
  dispose(): void;
}

export interface Addon<World extends NativeWorld> {
  World: new (capacity: number, threads: number) => World;
  buildMesh(positions: Float32Array, indices: Uint32Array, oneSided?: boolean): BuiltMesh;
}
