// Gives each entity a node, under its parent's and at its pose. Those of the source file are kept.
import type { GLTF } from '@gltf-transform/core';
import { Matrix4 } from 'three';
import { byId, type Entity, type Id, type SceneDocument } from '../../../document/document';
import { listOf } from '../../../document/names';
import { matrixOf } from '../../../math/matrices';
import { playedAnimations } from '../animation/channels';
import { SceneGraph } from '../rewrite/scene-graph';
import { scalingOf, shearWarning, type SourceScene, targetsOf } from '../rewrite/source-scene';
import { uniqueNodeNames } from '../scene/node-tree';
import type { AddedMeshes } from './added-meshes';

export interface Arrangement {
  nodeOf: ReadonlyMap<Id, number>;
  /** Nodes that the file's own animation moves. */
  animated: ReadonlySet<number>;
  /** The nodes of entities that have been deleted. They no longer hang in the scene. */
  deleted: ReadonlySet<number>;
  warnings: string[];
}

/** A file without scenes gains one, of all its nodes. */
export function shownSceneOf(json: GLTF.IGLTF): GLTF.IScene {
  if (!json.scenes?.length) {
    const tops = [...new SceneGraph(json).parents].filter(([, parent]) => parent === undefined);
    Object.assign(json, { scene: 0, scenes: [{ nodes: tops.map(([node]) => node) }] });
  }
  // The reader too takes the first, if the one that is named is not there.
  if (!json.scenes?.[json.scene ?? 0]) json.scene = 0;
  const scene = json.scenes?.[json.scene ?? 0] as Partial<GLTF.IScene>;
  return Object.assign(scene, { nodes: scene.nodes ?? [] });
}

/** These nodes and all under them, but for what `isLeftOut`. */
export function subtreesOf(
  nodes: readonly GLTF.INode[],
  tops: readonly number[],
  isLeftOut: (node: number) => boolean = () => false,
): number[] {
  const all = new Set(tops.filter((node) => node in nodes));
  for (const node of all)
    for (const child of nodes[node].children ?? []) if (!isLeftOut(child)) all.add(child);
  return [...all];
}

/** Each list keeps its order as far as it can. */
function relink(
  scene: GLTF.IScene,
  nodes: GLTF.INode[],
  shown: readonly number[],
  parents: ReadonlyMap<number, number | undefined>,
): void {
  const lists = new Map<number | undefined, Set<number>>();
  const kept = (parent: number | undefined, children: readonly number[]): Set<number> =>
    new Set(children.filter((child) => parents.has(child) && parents.get(child) === parent));
  lists.set(undefined, kept(undefined, scene.nodes));
  for (const node of shown) lists.set(node, kept(node, nodes[node].children ?? []));
  for (const [node, parent] of parents)
    lists.set(parent, (lists.get(parent) ?? new Set<number>()).add(node));
  for (const [parent, children] of lists) {
    if (parent === undefined) scene.nodes = [...children];
    else nodes[parent].children = children.size > 0 ? [...children] : undefined;
  }
}

export function arrangeNodes(
  json: GLTF.IGLTF,
  document: SceneDocument,
  source: SourceScene | undefined,
  meshes: AddedMeshes,
): Arrangement {
  const scene = shownSceneOf(json);
  const nodes = (json.nodes ??= []);
  const before = new SceneGraph(json);
  const shown = subtreesOf(nodes, scene.nodes).sort((a, b) => a - b);
  const channels = playedAnimations(json).flatMap((animation) => animation.channels);
  const animated = new Set(
    subtreesOf(
      nodes,
      channels.flatMap(({ target }) => target.node ?? []),
    ),
  );
  const nodeOf = new Map([...(source?.entities ?? [])].map(([node, { id }]) => [id, node]));

  // An animated body starts at its first key, which need not be where its node rests.
  const poseOf = (entity: Entity, node: number): Entity | undefined =>
    entity.kind === 'body' && entity.keyframes && animated.has(node) ? undefined : entity;
  const targets = source ? targetsOf(source, before, poseOf) : new Map<number, Matrix4>();
  const givenNames = uniqueNodeNames(shown.map((node) => before.nameOf(node)));
  shown.forEach((node, i) => {
    const name = source?.entities.get(node)?.name;
    if (name !== undefined && name !== givenNames[i]) nodes[node].name = name;
  });

  const entities = [...document.entities.values()].sort(byId);
  for (const entity of entities.filter(({ id }) => !nodeOf.has(id))) {
    const body = entity.kind === 'body' ? entity : undefined;
    const scale = body?.shape.type === 'model' ? body.shape.scale : 1;
    const node = nodes.push({ name: entity.name, mesh: body && meshes.ofLook(body) }) - 1;
    nodeOf.set(entity.id, node);
    targets.set(node, matrixOf(entity).multiply(new Matrix4().makeScale(scale, scale, scale)));
  }

  const parents = new Map<number, number | undefined>();
  for (const entity of entities) {
    const [node = 0, parent] = [nodeOf.get(entity.id), nodeOf.get(entity.parent ?? NaN)];
    parents.set(node, parent);
    if (!targets.has(node) && parent !== before.parents.get(node))
      targets.set(node, matrixOf(entity).multiply(scalingOf(entity, before.world(node))));
  }
  relink(scene, nodes, shown, parents);
  const after = new SceneGraph(json);
  const sheared = after.place(targets).map((node) => after.nameOf(node));
  return {
    nodeOf,
    animated,
    deleted: new Set(shown.filter((node) => !parents.has(node))),
    warnings: sheared.length > 0 ? [shearWarning(listOf(sheared))] : [],
  };
}
