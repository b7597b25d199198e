import type { GLTF } from '@gltf-transform/core';
import { type NodePhysics, RIGID_BODIES } from '../scene/physics-json';

/** Takes nodes out of a file, and renumbers the rest. The joints of a skin stay, as it needs them. */
export function removeNodes(json: GLTF.IGLTF, unwanted: ReadonlySet<number>): void {
  const { nodes = [], scenes = [], skins = [], animations = [] } = json;
  const bones = new Set(skins.flatMap(({ joints, skeleton }) => [...joints, skeleton]));
  const kept = [...nodes.keys()].filter((node) => !unwanted.has(node) || bones.has(node));
  const numbers = new Map(kept.map((node, i) => [node, i]));
  const renumbered = (list: readonly number[] = []): number[] =>
    list.flatMap((node) => numbers.get(node) ?? []);
  /** glTF allows no empty list. */
  const unlessEmpty = <T>(list: T[]): T[] | undefined => (list.length > 0 ? list : undefined);

  json.nodes = unlessEmpty(kept.map((node) => nodes[node]));
  for (const node of json.nodes ?? []) {
    node.children = unlessEmpty(renumbered(node.children));
    const { joint, trigger } = (node.extensions?.[RIGID_BODIES] ?? {}) as NodePhysics;
    if (joint) [joint.connectedNode] = renumbered([joint.connectedNode]);
    if (trigger?.nodes) trigger.nodes = renumbered(trigger.nodes);
  }
  for (const scene of scenes as Partial<GLTF.IScene>[])
    scene.nodes = unlessEmpty(renumbered(scene.nodes));
  for (const skin of skins) {
    skin.joints = renumbered(skin.joints);
    skin.skeleton = numbers.get(skin.skeleton ?? NaN);
  }
  for (const animation of animations) {
    animation.channels = animation.channels.filter(
      ({ target }) => target.node === undefined || numbers.has(target.node),
    );
    for (const { target } of animation.channels) target.node = numbers.get(target.node ?? NaN);
  }
  json.animations = unlessEmpty(animations.filter(({ channels }) => channels.length > 0));
}
