import type { Matrix4 } from 'three';
import type { Pose } from '../../math/vectors';
import type { Model } from '../assets';
import type { Bone, SkinnedMesh } from '../character';
import type { Body, Id } from '../document';

/** Undefined for a body that the take has lost. */
export type PoseOf = (id: Id) => Pose | undefined;

/** What is drawn and baked in place of a rig's bodies. */
export interface Skin {
  name: string;
  /** The rig's main body comes first. */
  bodies: readonly Body[];
  bones: readonly Bone[];
  meshes: readonly SkinnedMesh[];
  /** It has the meshes' materials. */
  model: Model;
  /** Each bone in world space, at a time of the take in s. Undefined without the bodies that it needs. */
  pose(poseOf: PoseOf, time: number): Matrix4[] | undefined;
}
