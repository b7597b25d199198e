// A ragdoll as the document has it: a root limb, with the other limbs as its children.
import { Matrix4 } from 'three';
import { matrixOf, poseOf } from '../../math/matrices';
import type { Pose } from '../../math/vectors';
import type { Assets } from '../assets';
import type { Character, Clip } from '../character';
import { type Body, childrenOf, type SceneDocument } from '../document';
import { InputError, within } from '../input-error';
import type { LimbSettings, RagdollSettings } from '../rig-schema';
import { modelNamed } from '../solids';
import { localsAt, worldsOf } from './skeleton';

export type Limb = Body & { limb: LimbSettings };
export type Ragdoll = Limb & { ragdoll: RagdollSettings };

export const isRagdoll = (body: Body | undefined): body is Ragdoll =>
  body?.ragdoll !== undefined && body.limb !== undefined;

/** The root comes first. A copy of one limb has no joints, and is not among them. */
export function limbsOf(document: SceneDocument, root: Ragdoll): Limb[] {
  const others = childrenOf(document, root.id).filter(
    (child): child is Limb =>
      child.kind === 'body' && child.limb !== undefined && document.dependents.has(child.id),
  );
  return [root, ...others];
}

/** Undefined for a figure without a skin. Throws InputError if its file has no such character. */
export function characterOf({ skin }: RagdollSettings, assets: Assets): Character | undefined {
  if (!skin) return undefined;
  return within(`ragdoll.skin.file: ${skin.file}`, () => {
    const character = modelNamed(skin.file, assets).characters?.at(skin.character);
    if (!character) throw new InputError(`it has no skinned character ${skin.character}`);
    return character;
  });
}

export function clipOf(settings: RagdollSettings, assets: Assets): Clip | undefined {
  const clips = characterOf(settings, assets)?.clips;
  const clip = clips?.find(({ name }) => name === settings.clip);
  if (clip ?? settings.clip === undefined) return clip;
  throw new InputError(`ragdoll.clip: its character has no clip named "${settings.clip}"`);
}

/** How far into its clip it is at a time of the take, in s. */
export function clipTime(
  { clipStart, loops }: RagdollSettings,
  { duration }: Clip,
  time: number,
): number {
  const t = clipStart + time;
  return loops && duration > 0 ? t % duration : Math.min(t, duration);
}

/** Relates a character's bones to the bodies that stand for them. */
export class Binding {
  /** Each bone at rest, in the character's space. */
  readonly rest: Matrix4[];
  readonly #scaling: Matrix4;

  /** `scale` is in m for each unit of the character. */
  constructor(
    readonly character: Character,
    scale: number,
  ) {
    this.rest = worldsOf(character.bones);
    this.#scaling = new Matrix4().makeScale(scale, scale, scale);
  }

  /** From the character at rest to the world, for all that a limb at this pose carries. */
  motionOf({ limb }: Limb, pose: Pose): Matrix4 {
    return matrixOf(pose).multiply(this.#scaling).multiply(matrixOf(limb).invert());
  }

  /**
   * Gives the limbs' poses at a time of a clip. The character stands so that at `start` s of that
   * clip the first limb is where the document has it.
   */
  player(
    limbs: readonly Limb[],
    clip: Clip | undefined,
    start: number,
  ): (t: number, of?: Clip) => Pose[] {
    const [root] = limbs;
    const placement = this.motionOf(root, root).multiply(
      this.#bendsAt([root], clip, start)[0].invert(),
    );
    return (t, of) =>
      this.#bendsAt(limbs, of, t).map((bend, i) =>
        poseOf(bend.premultiply(placement).multiply(matrixOf(limbs[i].limb))),
      );
  }

  /** From each limb at rest to where a clip has it, in the character's space. */
  #bendsAt(limbs: readonly Limb[], clip: Clip | undefined, t: number): Matrix4[] {
    const worlds = worldsOf(this.character.bones, localsAt(this.character, clip, t));
    return limbs.map(
      ({
        limb: {
          bones: [bone],
        },
      }) =>
        bone in worlds ? this.rest[bone].clone().invert().premultiply(worlds[bone]) : new Matrix4(),
    );
  }
}

/** Undefined for a figure without a skin. */
export function bindingOf({ ragdoll }: Ragdoll, assets: Assets): Binding | undefined {
  const character = characterOf(ragdoll, assets);
  return character && new Binding(character, ragdoll.skin?.scale ?? 1);
}
