import type { MeshShape } from '../../../core/geometry/shape';
import type { Addon, BuiltMesh, NativeWorld } from './addon';

export type MeshBuilder = (mesh: MeshShape) => BuiltMesh;

/** A large mesh takes seconds to build, so worlds share each for as long as its def lives. */
export function sharingMeshBuilder(addon: Addon<NativeWorld>): MeshBuilder {
  const meshes = new WeakMap<MeshShape, BuiltMesh>();
  return (def) => {
    const mesh = meshes.get(def) ?? addon.buildMesh(def.positions, def.indices, def.oneSided);
    meshes.set(def, mesh);
    return mesh;
  };
}
