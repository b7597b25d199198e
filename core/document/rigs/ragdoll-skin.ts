// Poses a character's bones by its ragdoll's bodies.
import type { Matrix4 } from 'three';
import { composed, type Trs } from '../../math/matrices';
import { slerp, turnBetween } from '../../math/rotations';
import { clamp, length, lerp, normalizeQuat, type Pose, subtract } from '../../math/vectors';
import type { SceneDocument } from '../document';
import { modelNamed, shapeBounds } from '../solids';
import {
  type Binding,
  bindingOf,
  clipOf,
  clipTime,
  type Limb,
  limbsOf,
  type Ragdoll,
} from './ragdoll';
import { rigName } from './rigs';
import { localsAt } from './skeleton';
import type { Skin } from './skin';

/** How far the root is from its place in the clip, in radians plus its own sizes, as the clip fades out. */
const FADE = { from: 0.1, to: 0.6 };

const mixed = (from: Trs, to: Trs, share: number): Trs => ({
  translation: lerp(from.translation, to.translation, share),
  rotation: slerp(normalizeQuat(from.rotation), normalizeQuat(to.rotation), share),
  scale: lerp(from.scale, to.scale, share),
});

/**
 * Gives the pose of the bones that have no limb, such as fingers. They play the clip for as long as
 * the limbs do, which is told from the poses alone, so that any tick can be shown by itself.
 */
function smallBonesOf(
  binding: Binding,
  root: Ragdoll,
  { assets }: SceneDocument,
): (pose: Pose, time: number) => Trs[] {
  const { ragdoll } = root;
  const clip = clipOf(ragdoll, assets);
  const start = clip ? clipTime(ragdoll, clip, 0) : 0;
  const first = localsAt(binding.character, clip, start);
  if (!clip) return () => first;
  const play = binding.player([root], clip, start);
  const size = 2 * length(shapeBounds(root.shape, assets).max);
  return (pose, time) => {
    const t = clipTime(ragdoll, clip, Math.min(time, ragdoll.limpAt ?? Infinity));
    const [played] = play(t, clip);
    const away =
      length(subtract(pose.position, played.position)) / size +
      length(turnBetween(pose.rotation, played.rotation));
    const share = clamp((FADE.to - away) / (FADE.to - FADE.from), 0, 1);
    if (share === 0) return first;
    return localsAt(binding.character, clip, t).map((now, i) =>
      share < 1 ? mixed(first[i], now, share) : now,
    );
  };
}

export function ragdollSkin(document: SceneDocument, root: Ragdoll): Skin | undefined {
  const { skin } = root.ragdoll;
  const binding = bindingOf(root, document.assets);
  if (!skin || !binding) return undefined;
  const { bones, meshes } = binding.character;
  const limbs = limbsOf(document, root);
  const carriers = new Map<number, Limb>(
    limbs.flatMap((limb) => limb.limb.bones.map((bone) => [bone, limb])),
  );
  const smallBones = smallBonesOf(binding, root, document);
  return {
    name: rigName(document, root.id),
    bodies: limbs,
    bones,
    meshes: meshes.filter((_, i) => !skin.without?.includes(i)),
    model: modelNamed(skin.file, document.assets),
    pose(poseOf, time) {
      const rootPose = poseOf(root.id);
      if (!rootPose) return undefined;
      const locals = smallBones(rootPose, time);
      const worlds: Matrix4[] = [];
      // Those above every limb go with the root.
      const isUnderLimb: boolean[] = [];
      bones.forEach(({ parent = -1 }, i) => {
        const limb = carriers.get(i);
        const pose = limb && poseOf(limb.id);
        isUnderLimb[i] = pose !== undefined || isUnderLimb[parent];
        if (pose) worlds[i] = binding.motionOf(limb, pose).multiply(binding.rest[i]);
        else if (isUnderLimb[i]) worlds[i] = composed(locals[i]).premultiply(worlds[parent]);
        else worlds[i] = binding.motionOf(root, rootPose).multiply(binding.rest[i]);
      });
      return worlds;
    },
  };
}
