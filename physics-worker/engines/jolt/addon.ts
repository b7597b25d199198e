import type { Addon, BuiltMesh, NativeWorld } from '../native/addon';

/** As addon/binding.cc defines it. Each `add` returns the shape's id. */
export interface JoltWorld extends NativeWorld {
  addBox(size: Float32Array): number;
  addSphere(radius: number): number;
  addCapsule(radius: number, height: number): number;
  addCylinder(radius: number, height: number): number;
  addPlane(halfExtent: number): number;
  addHull(points: Float32Array): number;
  addTaperedCapsule(radiusTop: number, radiusBottom: number, shaft: number): number;
  addTaperedCylinder(radiusTop: number, radiusBottom: number, shaft: number): number;
  /** Of shapes by their ids, with a frame for each. */
  addCompound(parts: Uint32Array, frames: Float32Array): number;
  /** A mesh or a height field. */
  addMesh(mesh: BuiltMesh): number;
  addGeneralJoint(
    id: number,
    slotA: number,
    slotB: number | undefined,
    joint: Float32Array,
    general: Float32Array,
    limits: Float32Array,
    drives: Float32Array,
  ): void;
  isAtRest(): boolean;
}

export interface JoltAddon extends Addon<JoltWorld> {
  buildHeightField(heights: Float32Array, size: number): BuiltMesh;
}
