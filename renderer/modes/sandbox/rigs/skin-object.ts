import {
  Bone,
  BufferAttribute,
  DetachedBindMode,
  Group,
  Matrix4,
  Skeleton,
  SkinnedMesh,
  Sphere,
} from 'three';
import type { SkinnedMesh as MeshData } from '../../../../core/document/character';
import { inverseBindOf } from '../../../../core/document/rigs/skeleton';
import type { PoseOf, Skin } from '../../../../core/document/rigs/skin';
import type { Model } from '../../../viewport/bodies';
import { geometryOf } from '../view/imported';
import { materialOf } from '../view/imported-materials';

/** One for each of a mesh's parts. `disposeModels` frees them. */
export function skinnedModelsOf(skin: Skin, { parts }: MeshData): Model[] {
  return parts.map((part) => ({
    geometry: geometryOf(part)
      .setAttribute('skinIndex', new BufferAttribute(part.joints, 4))
      .setAttribute('skinWeight', new BufferAttribute(part.weights, 4)),
    material: materialOf(skin.model, part),
  }));
}

/** Draws a skin. Its bones are in no scene: only their world matrices count. */
export class SkinObject extends Group {
  readonly #bones: Bone[];
  readonly #skeletons: Skeleton[];

  /** `skin` may be replaced by one with the same meshes. */
  constructor(
    public skin: Skin,
    modelsOf: (mesh: MeshData) => readonly Model[],
  ) {
    super();
    this.#bones = skin.bones.map(() => new Bone());
    this.#skeletons = skin.meshes.map((mesh) => {
      const inverses = mesh.bones.map((_, joint) => inverseBindOf(mesh, joint));
      const skeleton = new Skeleton(
        mesh.bones.map((bone) => this.#bones[bone]),
        inverses,
      );
      for (const { geometry, material } of modelsOf(mesh)) {
        const drawn = new SkinnedMesh(geometry, material);
        drawn.bind(skeleton, new Matrix4());
        this.add(
          Object.assign(drawn, {
            bindMode: DetachedBindMode,
            castShadow: true,
            receiveShadow: true,
            // three.js would skin every vertex itself to find its bounds, and only once.
            frustumCulled: false,
            boundingSphere: new Sphere(),
          }),
        );
      }
      return skeleton;
    });
  }

  pose(poseOf: PoseOf, time: number): void {
    const worlds = this.skin.pose(poseOf, time);
    this.visible = worlds !== undefined;
    worlds?.forEach((world, i) => this.#bones[i].matrixWorld.copy(world));
  }

  free(): void {
    this.removeFromParent();
    for (const skeleton of this.#skeletons) skeleton.dispose();
  }
}
