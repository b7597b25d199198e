// The meshes that a scene's bodies are drawn with and collide with, each as a model of its own.
import type { Node } from '@gltf-transform/core';
import { Matrix4 } from 'three';
import type { Model, ModelPart } from '../../../document/assets';
import { InputError } from '../../../document/input-error';
import { checkTriangleCount } from '../../../document/limits';
import type { Fragment } from '../../../document/fragments';
import { matrixOf, seenFrom } from '../../../math/matrices';
import { limitImages } from '../../files/images';
import { PartReader } from '../gltf';
import type { GltfFile } from '../gltf-file';
import { placeGeometry } from '../gltf-geometry';
import { copyCount, copyMatrix } from '../gltf-nodes';
import { evenScale, type NodeTree, type TreeNode } from './node-tree';
import { type GeometryJson, itemAt } from './physics-json';

export interface ScaledFragment extends Fragment {
  scale: number;
}

type Placed = [node: Node, world: Matrix4];

export class GltfFragments {
  readonly #reader: PartReader;
  readonly #nodes: Node[];
  #triangles = 0;

  constructor(
    private readonly file: GltfFile,
    private readonly tree: NodeTree,
  ) {
    this.#reader = new PartReader(file);
    this.#nodes = file.document.getRoot().listNodes();
  }

  /** What a body is drawn with, if anything. */
  lookOf(body: TreeNode): ScaledFragment | undefined {
    const drawn = this.#drawnBy(body);
    if (drawn.length === 0) return undefined;
    const isAlone = drawn.length === 1 && drawn[0] === body;
    return this.#choose('node', body, isAlone ? this.#plainMeshOf(body.index) : undefined);
  }

  geometryOf(
    owner: TreeNode,
    kind: 'collider' | 'trigger',
    { node, mesh }: GeometryJson,
  ): ScaledFragment {
    const isLeaf =
      node !== undefined && itemAt(this.#nodes, node, 'node').listChildren().length === 0;
    return this.#choose(kind, owner, isLeaf ? this.#plainMeshOf(node) : mesh);
  }

  read({ kind, index }: Fragment): Model {
    const parts = kind === 'mesh' ? this.#meshParts(index) : this.#bakedParts({ kind, index });
    if (kind === 'node' && !this.#reader.model.characters && this.#nodes[index].getSkin())
      this.#reader.addCharacters();
    return { ...this.#reader.model, parts, warnings: [] };
  }

  /** Call it after the last fragment. Gives the file's warnings. */
  finish(): string[] {
    return limitImages(this.#reader.model).warnings;
  }

  #choose(
    kind: Fragment['kind'],
    { index, pose, world }: TreeNode,
    mesh: number | undefined,
  ): ScaledFragment {
    const scale = evenScale(seenFrom(pose, world));
    return mesh !== undefined && scale
      ? { kind: 'mesh', index: mesh, scale }
      : { kind, index, scale: 1 };
  }

  /** The index of a node's mesh, unless the node deforms or repeats it. */
  #plainMeshOf(index: number): number | undefined {
    const { mesh, skin, weights, extensions } = this.file.json.nodes?.[index] ?? {};
    return (skin ?? weights ?? extensions?.EXT_mesh_gpu_instancing) === undefined
      ? mesh
      : undefined;
  }

  #drawnBy(body: TreeNode): TreeNode[] {
    const members = this.tree.members.get(body) ?? [];
    return members.filter(({ hasMesh, isHidden }) => hasMesh && isHidden === body.isHidden);
  }

  #nodeWith(mesh: number): Node {
    const { document } = this.file;
    return document.createNode().setMesh(itemAt(document.getRoot().listMeshes(), mesh, 'mesh'));
  }

  #partsOf(node: Node): Omit<ModelPart, 'object'>[] {
    const parts = this.#reader.partsOf(node);
    for (const { indices } of parts) this.#triangles += (copyCount(node) * indices.length) / 3;
    checkTriangleCount(this.#triangles);
    return parts;
  }

  #meshParts(index: number): ModelPart[] {
    return this.#partsOf(this.#nodeWith(index)).map((part) => ({ ...part, object: 0 }));
  }

  /** The node that a geometry names stands where its owner does, with all that is under it. */
  #geometryNodes({ node, mesh }: GeometryJson, world: Matrix4): Placed[] {
    if (node === undefined) return mesh === undefined ? [] : [[this.#nodeWith(mesh), world]];
    const placed = new Map([[itemAt(this.#nodes, node, 'node'), world]]);
    for (const [parent, matrix] of placed) {
      for (const child of parent.listChildren())
        if (!placed.has(child))
          placed.set(child, new Matrix4().fromArray(child.getMatrix()).premultiply(matrix));
    }
    return [...placed];
  }

  #bakedParts({ kind, index }: Fragment): ModelPart[] {
    const owner = this.tree.nodes.get(index);
    if (!owner || kind === 'mesh' || kind === 'object')
      throw new InputError(`there is no ${kind} ${index}`);
    const placed = new Map(
      kind === 'node'
        ? this.#drawnBy(owner).map(({ node, world }): Placed => [node, world])
        : this.#geometryNodes(owner.physics[kind]?.geometry ?? {}, owner.world),
    );
    const toOwner = matrixOf(owner.pose).invert();
    let objects = 0;
    return [...placed.keys()].flatMap((node) => {
      const parts = this.#partsOf(node);
      return Array.from({ length: parts.length && copyCount(node) }, (_, copy) => {
        const [matrix, object] = [copyMatrix(node, copy, placed).premultiply(toOwner), objects++];
        return parts.map((part) => ({ ...part, ...placeGeometry(part, matrix), object }));
      }).flat();
    });
  }
}
