import type { Addon, BuiltMesh, NativeWorld } from '../native/addon';

/** As addon/binding.cc defines it. Each `add` returns the shape's id. */
export interface JoltWorld extends NativeWorld {
  addBox(size: Float32Array): number;
  addSphere(radius: number): number;
  addCapsule(radius: number, height: number): number;
  addCylinder(radius: number, height: number): number;
  addPlane(halfExtent: number): number;
  addHull(points: Float32Array): number;
  /** `counts` says how many of the points each hull takes, in turn. */
  addCompound(points: Float32Array, counts: Uint32Array): number;
  addMesh(mesh: BuiltMesh): number;
  isAtRest(): boolean;
}

export type JoltAddon = Addon<JoltWorld>;
