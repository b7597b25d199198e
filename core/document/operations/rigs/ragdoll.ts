// Makes ragdolls of skinned characters, and gives them clips to play.
import type { Assets } from '../../assets';
import { type Id, jointsOf, type SceneDocument } from '../../document';
import type { Draft, Edit, Update } from '../../edit';
import { InputError, within } from '../../input-error';
import { carry, motionBetween, turnedFrames } from '../../move';
import { Namer, plainName } from '../../names';
import { splitFragment } from '../../fragments';
import { RAGDOLL_DEFAULTS, type RagdollSettings } from '../../rig-schema';
import { bindingOf, clipOf, clipTime, limbsOf, type Ragdoll } from '../../rigs/ragdoll';
import { modelNamed } from '../../solids';
import { bodiesIn, rootsOf } from '../scope';
import { charactersShownBy } from './find-characters';
import { fitLimbs } from './fit-limbs';
import { groundFor } from './ground';
import { ragdollParts } from './ragdoll-parts';
import type { RigEdit } from './rig-edit';

/** Whether a file that came as one model has more in it than its characters. */
function hasLooseMeshes(file: string, assets: Assets): boolean {
  const { parts, characters = [] } = modelNamed(file, assets);
  const bound = characters.flatMap(({ meshes }) => meshes).flatMap((mesh) => mesh.parts);
  return !splitFragment(file).fragment && parts.length > bound.length;
}

/** One for each character among `ids`, in its place. Throws InputError. */
export function ragdollEdit(document: SceneDocument, ids: readonly Id[]): RigEdit {
  const characters = charactersShownBy(document, bodiesIn(document, ids));
  if (characters.length === 0)
    throw new InputError(
      'Select a skinned character from a glTF file, or choose Add a jointed figure.',
    );
  const remove = new Set(characters.flatMap(({ entities }) => entities.map(({ id }) => id)));
  const namer = new Namer((name) => document.names.has(name));
  const add: Draft[] = [];
  for (const { body, character, skin, pose, entities } of characters) {
    const meshes = character.meshes.filter((_, i) => !skin.without?.includes(i));
    const plan = {
      name: namer.take(
        `${plainName({ type: 'model', file: splitFragment(skin.file).file })} ragdoll`,
        '',
      ),
      limbs: within(body.name, () => fitLimbs(character.bones, meshes)),
      scale: skin.scale,
      pose,
      settings: { ...RAGDOLL_DEFAULTS, skin, limpAt: 0 },
      parent: rootsOf(entities)
        .map(({ parent }) => parent)
        .find((parent) => !remove.has(parent ?? NaN)),
    };
    add.push(...ragdollParts(plan, document.nextId + add.length));
  }
  const partial = characters.find(({ skin }) => hasLooseMeshes(skin.file, document.assets));
  const warning =
    partial &&
    `The meshes of ${partial.body.name} that no bone moves are left out. To keep them, import it as a scene.`;
  return { id: document.nextId, warning, add, remove: [...remove], ...groundFor(document, remove) };
}

/** Changes its settings. If it then starts from another pose of a clip, its limbs take that pose. */
export function ragdollSettingsEdit(
  document: SceneDocument,
  root: Ragdoll,
  change: Partial<RagdollSettings>,
): Edit {
  const [before, ragdoll] = [root.ragdoll, { ...root.ragdoll, ...change }];
  const update: Update[] = [{ id: root.id, ragdoll }];
  const [from, to] = [before, ragdoll].map((settings) => {
    const clip = clipOf(settings, document.assets);
    return { clip, t: clip ? clipTime(settings, clip, 0) : 0 };
  });
  const binding = bindingOf(root, document.assets);
  if (!binding || (from.clip === to.clip && from.t === to.t)) return { update };
  const limbs = limbsOf(document, root);
  const poses = binding.player(limbs, from.clip, from.t)(to.t, to.clip);
  const motions = new Map(limbs.map((limb, i) => [limb.id, motionBetween(limb, poses[i])]));
  for (const [i, { id }] of limbs.entries()) {
    update.push({ id, ...poses[i] });
    for (const joint of jointsOf(document, id)) {
      const [a, b] = [motions.get(joint.a), motions.get(joint.b ?? -1)];
      if (joint.a !== id || !a || !b) continue;
      const [anchor, anchorB] = [carry(a, joint.anchor), carry(b, joint.anchorB ?? joint.anchor)];
      update.push({ id: joint.id, anchor, anchorB, ...turnedFrames(joint, a, b) });
    }
  }
  return { update };
}
