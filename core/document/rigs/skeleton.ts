// Where a character's bones are, at rest and in a clip.
import { Matrix4 } from 'three';
import { composed, type Trs } from '../../math/matrices';
import type { Bone, Character, Clip, SkinnedMesh } from '../character';
import { sample } from '../curves';

/** Each bone in its parent's space, `t` s into a clip. */
export function localsAt({ bones }: Character, clip: Clip | undefined, t: number): Trs[] {
  const locals: Trs[] = [...bones];
  for (const channel of clip?.channels ?? [])
    locals[channel.node] = { ...locals[channel.node], [channel.path]: sample(channel, t) };
  return locals;
}

/** Each bone in the character's space. */
export function worldsOf(bones: readonly Bone[], locals: readonly Trs[] = bones): Matrix4[] {
  const worlds: Matrix4[] = [];
  bones.forEach(({ parent }, i) => {
    const local = composed(locals[i]);
    worlds.push(parent === undefined ? local : local.premultiply(worlds[parent]));
  });
  return worlds;
}

export const inverseBindOf = ({ inverseBinds }: SkinnedMesh, joint: number): Matrix4 =>
  new Matrix4().fromArray(inverseBinds, 16 * joint);

/** The bone itself or its nearest ancestor that passes a test. */
export function nearestBone(
  bones: readonly Bone[],
  from: number | undefined,
  passes: (bone: number) => boolean,
): number | undefined {
  let bone = from;
  while (bone !== undefined && !passes(bone)) bone = bones[bone].parent;
  return bone;
}
