// A skinned character as it is after reading: plain data, in the space of its file's scene.
import type { Trs } from '../math/matrices';
import type { Pose } from '../math/vectors';
import type { Channel } from './curves';
import type { ModelPart } from './model-part';

/** At rest, in the space of its parent. */
export interface Bone extends Trs {
  name: string;
  /** An earlier bone. */
  parent?: number;
  /** Its index in its file. */
  node?: number;
  /** Whether a skin has it. The others lie above the skeleton, or carry a rigid mesh such as a hat. */
  isJoint: boolean;
}

/** Four for each vertex: indices into its mesh's bones, and shares that add up to 1. */
export interface SkinnedPart extends ModelPart {
  joints: Uint16Array;
  weights: Float32Array;
}

export interface SkinnedMesh {
  name: string;
  /** Its node in its file, and where that stands. */
  origin?: Pose & { node: number };
  bones: number[];
  /** 16 numbers for each of those: from the parts to that bone's space. */
  inverseBinds: Float32Array;
  parts: SkinnedPart[];
}

/** Each channel's `node` is a bone. */
export interface Clip {
  name: string;
  /** In s. */
  duration: number;
  channels: Channel[];
}

export interface Character {
  bones: Bone[];
  meshes: SkinnedMesh[];
  clips: Clip[];
}
