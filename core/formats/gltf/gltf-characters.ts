// A file's skinned characters, with their meshes as they were bound and their clips.
import type { Node } from '@gltf-transform/core';
import { Matrix4 } from 'three';
import type { Bone, Character, Clip, SkinnedMesh, SkinnedPart } from '../../document/character';
import { asDamage } from '../../document/input-error';
import { Namer } from '../../document/names';
import { poseOf } from '../../math/matrices';
import { channelsOf } from './animation/channels';
import type { GltfFile } from './gltf-file';
import { hiddenNodes } from './gltf-nodes';
import { localMatrix, nearestTrs, scaleOf } from './rewrite/node-transform';

/** What it needs of the reader that gathers the file's materials. */
export interface MeshSource {
  placed: ReadonlyMap<Node, Matrix4>;
  boundPartsOf(node: Node): SkinnedPart[];
  model: { warnings: string[] };
}

function ancestorsOf(node: Node): Node[] {
  const ancestors = new Set<Node>();
  for (
    let above = node.getParentNode();
    above && !ancestors.has(above);
    above = above.getParentNode()
  )
    ancestors.add(above);
  return [...ancestors];
}

/** The joints of each character. Skins that share one are of the same. */
function skeletonsOf(skinned: readonly Node[]): Set<Node>[] {
  let skeletons: Set<Node>[] = [];
  for (const node of skinned) {
    const joints = node.getSkin()?.listJoints() ?? [];
    const sharing = skeletons.filter((skeleton) => joints.some((joint) => skeleton.has(joint)));
    skeletons = skeletons.filter((skeleton) => !sharing.includes(skeleton));
    skeletons.push(new Set([...sharing.flatMap((skeleton) => [...skeleton]), ...joints]));
  }
  return skeletons;
}

/** One that is damaged is passed over, since the character is of use without it. */
function clipsOf(
  { document, animations }: GltfFile,
  bones: readonly Bone[],
  warnings: string[],
): Clip[] {
  const accessors = document.getRoot().listAccessors();
  const boneOf = new Map(bones.map(({ node }, i) => [node, i]));
  const namer = new Namer(() => false);
  return animations.flatMap((animation) => {
    try {
      const own = animation.channels.filter(({ target }) => boneOf.has(target.node));
      const channels = channelsOf({ ...animation, channels: own }, accessors).map((channel) => ({
        ...channel,
        node: boneOf.get(channel.node) ?? 0,
      }));
      if (channels.length === 0) return [];
      const duration = Math.max(...channels.map(({ times }) => times[times.length - 1]));
      return {
        name: namer.take(animation.name === '' ? undefined : animation.name, 'clip'),
        duration,
        channels,
      };
    } catch (error) {
      warnings.push(`One of its clips cannot be played: ${asDamage(error).message}.`);
      return [];
    }
  });
}

export function readCharacters(file: GltfFile, source: MeshSource): Character[] {
  const { placed } = source;
  if (!file.json.skins?.length) return [];
  const indices = new Map(
    file.document
      .getRoot()
      .listNodes()
      .map((node, i) => [node, i]),
  );
  const hidden = hiddenNodes(placed.keys());
  const drawn = [...placed.keys()].filter((node) => node.getMesh() && !hidden.has(node));
  const isBound = (node: Node): boolean =>
    node
      .getSkin()
      ?.listJoints()
      .every((joint) => placed.has(joint)) ?? false;

  return skeletonsOf(drawn.filter(isBound)).flatMap((joints) => {
    const own = drawn.filter((node) => {
      const carriers = node.getSkin()?.listJoints() ?? [node, ...ancestorsOf(node)];
      return (isBound(node) || !node.getSkin()) && carriers.some((carrier) => joints.has(carrier));
    });
    const ends = [...joints, ...own.filter((node) => !node.getSkin())];
    const needed = new Set(ends.flatMap((node) => [node, ...ancestorsOf(node)]));
    const nodes = [...placed.keys()].filter((node) => needed.has(node));
    const boneOf = new Map<Node | null, number>(nodes.map((node, i) => [node, i]));
    const bones = nodes.map((node): Bone => {
      const index = indices.get(node) ?? 0;
      const json = file.json.nodes?.[index] ?? {};
      const { translation, rotation, scale } = nearestTrs(localMatrix(json), scaleOf(json));
      return {
        name: node.getName() || `node-${index}`,
        parent: boneOf.get(node.getParentNode()),
        ...{ node: index, isJoint: joints.has(node), translation, rotation, scale },
      };
    });
    const meshes = own.flatMap((node): SkinnedMesh | [] => {
      const [skin, parts] = [node.getSkin(), source.boundPartsOf(node)];
      if (parts.length === 0) return [];
      const carriers = skin?.listJoints() ?? [node];
      const inverseBinds = carriers.flatMap(
        (_, i) =>
          skin?.getInverseBindMatrices()?.getElement(i, [] as number[]) ?? new Matrix4().elements,
      );
      return {
        name: parts[0].name,
        origin: { node: indices.get(node) ?? 0, ...poseOf(placed.get(node) ?? new Matrix4()) },
        bones: carriers.map((carrier) => boneOf.get(carrier) ?? 0),
        inverseBinds: Float32Array.from(inverseBinds),
        parts,
      };
    });
    return meshes.length > 0
      ? { bones, meshes, clips: clipsOf(file, bones, source.model.warnings) }
      : [];
  });
}
