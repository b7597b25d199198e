// A skin as a glTF scene of its own: a node that holds its bones and its meshes.
import { Document } from '@gltf-transform/core';
import type { OriginalGltf } from '../../../document/assets';
import type { Skin } from '../../../document/rigs/skin';
import { GlbMeshes } from './glb-meshes';
import { writeDocument } from './glb-scene';

/** The skins at rest. `firstNodes` has the index of each one's first bone, which the others follow. */
export async function writeSkins(
  skins: readonly Skin[],
): Promise<{ written: OriginalGltf; firstNodes: number[] }> {
  const document = new Document();
  const meshes = new GlbMeshes(document, new Map());
  const scene = document.createScene();
  const firstNodes = skins.map((skin) => {
    const { name } = skin;
    const top = document.createNode(name);
    const first = document.getRoot().listNodes().length;
    const nodes = skin.bones.map((bone) =>
      document
        .createNode(bone.name)
        .setTranslation([...bone.translation])
        .setRotation([...bone.rotation])
        .setScale([...bone.scale]),
    );
    skin.bones.forEach(({ parent }, i) =>
      (parent === undefined ? top : nodes[parent]).addChild(nodes[i]),
    );
    for (const mesh of skin.meshes) {
      const inverseBinds = document
        .createAccessor()
        .setType('MAT4')
        .setArray(new Float32Array(mesh.inverseBinds));
      const bound = document.createSkin(name).setInverseBindMatrices(inverseBinds);
      for (const bone of mesh.bones) bound.addJoint(nodes[bone]);
      top.addChild(
        document.createNode(mesh.name).setMesh(meshes.ofSkin(skin.model, mesh)).setSkin(bound),
      );
    }
    scene.addChild(top);
    return first;
  });
  return { written: await writeDocument(document), firstNodes };
}
