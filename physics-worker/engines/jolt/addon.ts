declare const brand: unique symbol;

/** A mesh in Jolt's form, for any number of worlds. The garbage collector frees it. */
export interface BuiltMesh {
  readonly [brand]: 'mesh';
}

/** The addon's world, as addon/binding.cc defines it. Arrays hold the records of records.ts. */
export interface NativeWorld {
  addBox(size: Float32Array): number;
  addSphere(radius: number): number;
  addCapsule(radius: number, height: number): number;
  addCylinder(radius: number, height: number): number;
  addPlane(halfExtent: number): number;
  addHull(points: Float32Array): number;
  /** `counts` says how many of the points each hull takes, in turn. */
  addCompound(points: Float32Array, counts: Uint32Array): number;
  addMesh(mesh: BuiltMesh): number;
  removeShape(shape: number): void;

  addBody(slot: number, shape: number, body: Float32Array): void;
  removeBody(slot: number): void;
  addJoint(id: number, slotA: number, slotB: number | undefined, joint: Float32Array): void;
  removeJoint(id: number): void;

  readState(slot: number, out: Float32Array): void;
  setState(slot: number, state: Float32Array): void;
  setVelocity(slot: number, linear: Float32Array, angular: Float32Array): void;
  setMaterial(slot: number, material: Float32Array): void;
  applyForce(slot: number, force: Float32Array, point?: Float32Array): void;
  applyImpulse(slot: number, impulse: Float32Array, point?: Float32Array): void;
  setGravity(gravity: Float32Array): void;

  /** False if the contact buffers overflowed. */
  step(seconds: number): boolean;
  /** Copies as many contacts as fit, and returns how many there are. */
  readContacts(out: Float32Array): number;
  writePoses(out: Float32Array): number;
  writeStates(out: Float32Array): void;
  watchTouches(on: boolean): void;
  writeTouches(out: Float32Array): number;
  castRay(ray: Float32Array, hit: Float32Array): boolean;

  /** Frees the world and joins its threads. */
  dispose(): void;
}

export interface JoltAddon {
  World: new (capacity: number, threads: number) => NativeWorld;
  buildMesh(positions: Float32Array, indices: Uint32Array): BuiltMesh;
}
