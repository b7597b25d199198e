// How a document stands to the glTF file that it was opened from.
import { Matrix4 } from 'three';
import type { OriginalGltf } from '../../../document/assets';
import { byId, type Entity, type SceneDocument } from '../../../document/document';
import { splitFragment } from '../../../document/fragments';
import { matrixOf, poseOf, seenFrom } from '../../../math/matrices';
import type { Pose } from '../../../math/vectors';
import { placementMatrix } from '../../../document/bounds';
import { isSameScale } from '../scene/node-tree';
import type { SceneGraph } from './scene-graph';

export interface SourceScene {
  file: string;
  original: OriginalGltf;
  /** By node. A copy of an entity stands for none. */
  entities: ReadonlyMap<number, Entity>;
}

/** Of several glTF files, the one that most of the document is from. */
export function sourceSceneOf({ entities, assets }: SceneDocument): SourceScene | undefined {
  const scenes = new Map<string | undefined, SourceScene & { entities: Map<number, Entity> }>();
  for (const [name, asset] of assets) {
    const { file } = splitFragment(name);
    if (asset.type === 'model' && asset.original)
      scenes.set(file, { file, original: asset.original, entities: new Map() });
  }
  if (scenes.size === 0) return undefined;
  for (const entity of [...entities.values()].sort(byId)) {
    const { file, node = -1 } = entity.source ?? {};
    const scene = scenes.get(file);
    if (scene?.original.json.nodes?.[node] && !scene.entities.has(node))
      scene.entities.set(node, entity);
  }
  const [most] = [...scenes.values()].sort((a, b) => b.entities.size - a.entities.size);
  return most.entities.size > 0 ? most : undefined;
}

/** From an entity's pose to its node's world matrix: the node's scale, and any resizing since. */
export function scalingOf(entity: Entity, imported: Matrix4): Matrix4 {
  const scaling = seenFrom(poseOf(imported), imported).setPosition(0, 0, 0);
  if (entity.kind !== 'body' || entity.shape.type !== 'model') return scaling;
  const { file, scale, up } = entity.shape;
  const given = splitFragment(file).fragment?.kind === 'mesh' ? imported.getMaxScaleOnAxis() : 1;
  const resizing = { scale: isSameScale(scale, given) ? 1 : scale / given, up };
  return scaling.premultiply(new Matrix4().fromArray(placementMatrix(resizing)));
}

/**
 * The world matrix of each node that has a pose in `poses`, for `graph` as the file has it. A group
 * under a body goes with that body, as a lamp or a camera that is fixed to it should.
 */
export function targetsOf(
  { entities }: SourceScene,
  graph: SceneGraph,
  poses: (entity: Entity, node: number) => Pose | undefined,
): Map<number, Matrix4> {
  const isBody = (node: number): boolean => entities.get(node)?.kind === 'body';
  const targets = new Map<number, Matrix4>();
  for (const [node, entity] of entities) {
    const isCarried = !isBody(node) && graph.ancestorsOf(node).some(isBody);
    const pose = isCarried ? undefined : poses(entity, node);
    if (pose) targets.set(node, matrixOf(pose).multiply(scalingOf(entity, graph.world(node))));
  }
  return targets;
}

export const shearWarning = (names: string): string =>
  `Turned under a parent that is scaled unevenly, and so slightly distorted: ${names}. Apply the parent's scale in your 3D program.`;
