import { Document, Format, type GLTF, type Mesh, type Node, WebIO } from '@gltf-transform/core';
import { PLANE_REACH } from '../../../physics/defs';
import { NO_ROTATION, quatAt, rotationAbout, vec3At } from '../../../math/vectors';
import type { OriginalGltf, Placement } from '../../../document/assets';
import { MATERIAL_EXTENSIONS } from '../material-features';
import { GlbMeshes } from './glb-meshes';
import type { MotionSetting } from '../../motion/motion';
import type { NodeAnimation } from './node-animation';
import { uniqueNames } from '../../motion/unique-names';

const Z_UP_TO_Y_UP = rotationAbout([1, 0, 0], -Math.PI / 2);

/** In m. A plane at its full reach would make viewers zoom out until no body can be seen. */
const PLANE_MARGIN = 10;

function planeReach(takes: readonly NodeAnimation[]): number {
  let reach = 0;
  for (const take of takes) {
    const { values } = take.translation.keys;
    for (let i = 0; i < values.length; i += 3) {
      reach = Math.max(reach, Math.abs(values[i]), Math.abs(values[i + 2]));
    }
  }
  return Math.min(Math.ceil(reach) + PLANE_MARGIN, PLANE_REACH);
}

/** A placement goes on a child, so that `node` keeps the body's pose and the mesh stays shared. */
function attach(document: Document, node: Node, mesh: Mesh | null, placement?: Placement): void {
  if (!placement || (placement.scale === 1 && placement.up === 'y')) {
    node.setMesh(mesh);
    return;
  }
  const { scale, up } = placement;
  const child = document
    .createNode(`${node.getName()}_model`)
    .setMesh(mesh)
    .setScale([scale, scale, scale])
    .setRotation([...(up === 'z' ? Z_UP_TO_Y_UP : NO_ROTATION)]);
  node.addChild(child);
}

function buildScene(takes: readonly NodeAnimation[], { assets, terrain }: MotionSetting): Document {
  const document = new Document();
  const root = document.getRoot();
  root.getAsset().generator = 'Tumble';
  const meshes = new GlbMeshes(document, assets);

  const nodes = takes.map((take) =>
    document
      .createNode(take.body.name)
      .setTranslation([...vec3At(take.translation.keys.values, 0)])
      .setRotation([...quatAt(take.rotation.keys.values, 0)])
      .setScale(take.showsAtStart ? [1, 1, 1] : [0, 0, 0]),
  );
  takes.forEach(({ body }, i) => {
    const placement = body.shape.type === 'model' ? body.shape : undefined;
    attach(document, nodes[i], meshes.ofBody(body), placement);
  });
  if (terrain) {
    const node = document.createNode('terrain');
    if (terrain.type === 'plane') node.setMesh(meshes.ofPlane(planeReach(takes)));
    else if (terrain.type === 'mesh') node.setMesh(meshes.ofGround(terrain.mesh, terrain.colors));
    else attach(document, node, meshes.ofGroundModel(terrain.model), terrain.placement);
    nodes.push(node);
  }

  const everyNode = root.listNodes();
  uniqueNames(everyNode.map((node) => node.getName())).forEach((name, i) => {
    everyNode[i].setName(name);
  });
  const scene = document.createScene();
  for (const node of nodes) scene.addChild(node);
  root.setDefaultScene(scene);
  return document;
}

export async function writeDocument(document: Document): Promise<OriginalGltf> {
  const { json, resources } = await new WebIO()
    .registerExtensions(MATERIAL_EXTENSIONS)
    .writeJSON(document, { format: Format.GLB });
  // As GLB there is one resource at most: the buffer.
  const binary = Object.values(resources).at(0) ?? new Uint8Array();
  // glTF allows no empty list.
  if (!json.nodes) json.scenes = [{} as GLTF.IScene];
  return { json, binary };
}

/** Everything as it stands at the first tick. Each take's node has the take's index. */
export const writeScene = (
  takes: readonly NodeAnimation[],
  setting: MotionSetting,
): Promise<OriginalGltf> => writeDocument(buildScene(takes, setting));
