import type { GLTF, Node, Root, Scene } from '@gltf-transform/core';
import type { InstancedMesh, Visibility } from '@gltf-transform/extensions';
import { Matrix4, Quaternion, Vector3 } from 'three';

export const shownScene = (root: Root): Scene | undefined =>
  root.getDefaultScene() ?? root.listScenes().at(0);

/** The nodes of the scene that shows, parents first, each with its place in the model. */
export function placeNodes(root: Root, json: GLTF.IGLTF): Map<Node, Matrix4> {
  // The library splits a matrix into parts, which loses shear and fails at a scale of 0.
  const given = new Map(root.listNodes().map((node, i) => [node, json.nodes?.[i]?.matrix]));
  const local = (node: Node): Matrix4 =>
    new Matrix4().fromArray(given.get(node) ?? node.getMatrix());
  const tops =
    shownScene(root)?.listChildren() ?? root.listNodes().filter((node) => !node.getParentNode());
  const placed = new Map(tops.map((node) => [node, local(node)]));
  // A Map's loop also visits what is added on the way.
  for (const [node, matrix] of placed) {
    for (const child of node.listChildren()) {
      if (!placed.has(child)) placed.set(child, local(child).premultiply(matrix));
    }
  }
  return placed;
}

/** Those of `nodes`, which come parents first, that are invisible or are under one that is. */
export function hiddenNodes(nodes: Iterable<Node>): Set<Node | null> {
  const hidden = new Set<Node | null>();
  for (const node of nodes) {
    const isVisible = node.getExtension<Visibility>('KHR_node_visibility')?.getVisible() ?? true;
    if (!isVisible || hidden.has(node.getParentNode())) hidden.add(node);
  }
  return hidden;
}

const instancesOf = (node: Node): InstancedMesh | null =>
  node.getExtension('EXT_mesh_gpu_instancing');

export const copyCount = (node: Node): number =>
  instancesOf(node)?.listAttributes().at(0)?.getCount() ?? 1;

/** Where one copy of a node's mesh stands. */
export function copyMatrix(node: Node, copy: number, placed: ReadonlyMap<Node, Matrix4>): Matrix4 {
  if (node.getSkin()) return new Matrix4(); // Its joints have placed it.
  const part = (name: string, fallback: number[]): number[] =>
    instancesOf(node)
      ?.getAttribute(name)
      ?.getElement(copy, [] as number[]) ?? fallback;
  return new Matrix4()
    .compose(
      new Vector3().fromArray(part('TRANSLATION', [0, 0, 0])),
      new Quaternion().fromArray(part('ROTATION', [0, 0, 0, 1])),
      new Vector3().fromArray(part('SCALE', [1, 1, 1])),
    )
    .premultiply(placed.get(node) ?? new Matrix4());
}
