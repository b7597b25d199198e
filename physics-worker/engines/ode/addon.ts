import type { Addon, BuiltMesh, NativeWorld } from '../native/addon';

/** As addon/binding.cc defines it. Each method that adds a shape returns its id. */
export interface OdeWorld extends NativeWorld {
  addBox(size: Float32Array): number;
  addSphere(radius: number): number;
  addCapsule(radius: number, height: number): number;
  addCylinder(radius: number, height: number): number;
  addPlane(): number;
  /**
   * `corners` has three points for each triangle, `counts` says how many triangles each hull takes,
   * and `spread` is the frame of their principal axes, then the moments of 1 kg about those.
   */
  addHulls(corners: Float32Array, counts: Uint32Array, spread: Float32Array): number;
  addMesh(mesh: BuiltMesh): number;
  /** Wakes every body. */
  setSurface(surface: Float32Array): void;
  /** For tests: ODE fails one of its own assertions when a step moves this body. */
  failWhenMoved(slot: number): void;
}

export type OdeAddon = Addon<OdeWorld>;
