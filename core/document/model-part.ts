import type { TriangleMesh } from '../geometry/shape';

/** Triangles of one material, in the model's own space, wound anticlockwise from outside. */
export interface ModelPart extends TriangleMesh {
  /** Parts with the same number are one object (a glTF node, an OBJ object or group), and share a hull. */
  object: number;
  name: string;
  normals?: Float32Array;
  /** As in glTF: v runs down from the top of the image. */
  uvs?: Float32Array;
  /** Further sets, for the maps that ask for them. */
  extraUvs?: Float32Array[];
  /** Linear red, green and blue for each vertex. */
  colors?: Float32Array;
  /** The opacity of each vertex, with `colors` only. */
  alphas?: Float32Array;
  /** An index into the model's materials. */
  material?: number;
}
