import { Group } from 'three';
import type { SkinnedMesh } from '../../../../core/document/character';
import { type Id, inherits, type SceneDocument } from '../../../../core/document/document';
import type { Skin } from '../../../../core/document/rigs/skin';
import { skinsOf } from '../../../../core/document/rigs/skins';
import type { Pose } from '../../../../core/math/vectors';
import { disposeModels, type Model } from '../../../viewport/bodies';
import type { DrawContext } from '../../../viewport/viewport';
import type { SandboxController } from '../controller';
import type { ChaseCamera } from './chase-camera';
import { drawnPose } from './drawn-pose';
import { skinnedModelsOf, SkinObject } from './skin-object';

const looksAlike = (a: Skin, b: Skin): boolean =>
  a.meshes.length === b.meshes.length && a.meshes.every((mesh, i) => mesh === b.meshes[i]);

/** What rigs add to the view. All of it goes by the frame that is being drawn. */
export class RigsView extends Group {
  /** While a vehicle is driven. */
  chase: ChaseCamera | undefined;
  #document: SceneDocument | undefined;
  /** By their main bodies. */
  #objects = new Map<Id, SkinObject>();
  /** Copies of a character share these. */
  readonly #models = new Map<SkinnedMesh, Model[]>();
  #covered = new Set<Id | undefined>();

  /** `onCover` tells that `covers` may have changed. */
  constructor(
    private readonly sandbox: SandboxController,
    private readonly onCover: () => void,
  ) {
    super();
  }

  /** Whether a skin is drawn in place of the body in a slot. */
  covers(slot: number): boolean {
    return this.#covered.size > 0 && this.#covered.has(this.sandbox.slots.idAt(slot));
  }

  /** Call it before the camera and the bodies are updated. */
  update({ frame, blend, seconds }: DrawContext): void {
    const { editor, slots, timestep } = this.sandbox;
    if (editor.document.value !== this.#document) this.#follow(editor.document.value);
    const poseOf = (id: Id): Pose | undefined => {
      const slot = slots.slotOf(id);
      return frame && slot !== undefined ? drawnPose(frame, slot, blend) : undefined;
    };
    const time = Math.max(0, (frame?.header.tick ?? 0) - 1 + blend) * timestep;
    for (const object of this.#objects.values()) object.pose(poseOf, time);
    const chased = this.chase && poseOf(this.chase.chassis.id);
    if (chased) this.chase?.follow(chased, seconds);
  }

  #follow(document: SceneDocument): void {
    this.#document = document;
    const skins = skinsOf(document).filter(
      ({ bodies }) => !inherits(document, bodies[0].id, 'hidden'),
    );
    if (skins.length + this.#objects.size === 0) return;
    const old = this.#objects;
    this.#objects = new Map(skins.map((skin) => [skin.bodies[0].id, this.#objectFor(skin, old)]));
    for (const [id, object] of old) if (this.#objects.get(id) !== object) object.free();
    const used = new Set(skins.flatMap(({ meshes }) => meshes));
    for (const [mesh, models] of this.#models)
      if (!used.has(mesh) && this.#models.delete(mesh)) disposeModels(models);
    this.#covered = new Set(skins.flatMap(({ bodies }) => bodies.map(({ id }) => id)));
    this.onCover();
  }

  #objectFor(skin: Skin, old: ReadonlyMap<Id, SkinObject>): SkinObject {
    const known = old.get(skin.bodies[0].id);
    if (known && looksAlike(known.skin, skin)) return Object.assign(known, { skin });
    const object = new SkinObject(skin, (mesh) => {
      const models = this.#models.get(mesh) ?? skinnedModelsOf(skin, mesh);
      this.#models.set(mesh, models);
      return models;
    });
    this.add(object);
    return object;
  }
}
