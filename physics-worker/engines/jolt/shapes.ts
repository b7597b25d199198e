import { PLANE_REACH, type ShapeDef, type TriangleMesh } from '../../engine/defs';
import type { BuiltMesh, JoltAddon, NativeWorld } from './addon';

export type MeshBuilder = (mesh: TriangleMesh) => BuiltMesh;

/** A large mesh takes seconds to build, so worlds share each for as long as its def lives. */
export function sharingMeshBuilder(addon: Pick<JoltAddon, 'buildMesh'>): MeshBuilder {
  const meshes = new WeakMap<TriangleMesh, BuiltMesh>();
  return (def) => {
    const mesh = meshes.get(def) ?? addon.buildMesh(def.positions, def.indices);
    meshes.set(def, mesh);
    return mesh;
  };
}

/** Returns the shape's id in that world. */
export function addShape(native: NativeWorld, buildMesh: MeshBuilder, shape: ShapeDef): number {
  switch (shape.type) {
    case 'box':
      return native.addBox(Float32Array.from(shape.size));
    case 'sphere':
      return native.addSphere(shape.radius);
    case 'capsule':
      return native.addCapsule(shape.radius, shape.height);
    case 'cylinder':
      return native.addCylinder(shape.radius, shape.height);
    case 'hull':
      return native.addHull(shape.points);
    case 'compound':
      return native.addCompound(
        Float32Array.from(shape.hulls.flatMap((points) => [...points])),
        Uint32Array.from(shape.hulls, (points) => points.length / 3),
      );
    case 'mesh':
      return native.addMesh(buildMesh(shape));
    case 'plane':
      return native.addPlane(PLANE_REACH);
  }
}
