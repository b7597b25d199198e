import type { GLTF } from '@gltf-transform/core';
import { Matrix4 } from 'three';
import { localMatrix, nearestTrs, scaleOf, setTransform } from './node-transform';

/** A share of a transform's size. Poses from a simulation are 32-bit floats. */
const ROUNDING = 5e-7;

function isSame({ elements: a }: Matrix4, { elements: b }: Matrix4): boolean {
  const size = Math.max(...a.map(Math.abs));
  return a.every((part, i) => Math.abs(part - b[i]) <= ROUNDING * size);
}

/** The nodes of a glTF file, by their indices, and where they are in the world. */
export class SceneGraph {
  readonly nodes: readonly GLTF.INode[];
  /** Parents come first, and a top node's is undefined. Nodes in a circle are left out. */
  readonly parents: ReadonlyMap<number, number | undefined>;
  readonly #worlds = new Map<number | undefined, Matrix4>();

  constructor({ nodes = [] }: GLTF.IGLTF) {
    const children = new Set(nodes.flatMap((node) => node.children ?? []));
    const parents = new Map<number, number | undefined>();
    for (const i of nodes.keys()) if (!children.has(i)) parents.set(i, undefined);
    for (const [i, parent] of parents) {
      this.#worlds.set(i, localMatrix(nodes[i]).premultiply(this.world(parent)));
      for (const child of nodes[i].children ?? []) if (!parents.has(child)) parents.set(child, i);
    }
    this.nodes = nodes;
    this.parents = parents;
  }

  /** A copy. Without a node it is the world's own. */
  world(node: number | undefined): Matrix4 {
    return this.#worlds.get(node)?.clone() ?? new Matrix4();
  }

  /** The nearest first. */
  ancestorsOf(node: number): number[] {
    const ancestors = [];
    for (let at = this.parents.get(node); at !== undefined; at = this.parents.get(at))
      ancestors.push(at);
    return ancestors;
  }

  nameOf(node: number): string {
    return this.nodes[node].name ?? `node-${node}`;
  }

  /**
   * Changes nodes' transforms so that they stand at these world matrices. Others go with their
   * parents, and one that is there already is not touched. Gives those that it cannot put exactly.
   */
  place(targets: ReadonlyMap<number, Matrix4>): number[] {
    const sheared = [];
    for (const [i, parent] of this.parents) {
      const [node, target] = [this.nodes[i], targets.get(i)];
      const standing = (): Matrix4 => localMatrix(node).premultiply(this.world(parent));
      if (target && !isSame(standing(), target)) {
        const trs = nearestTrs(this.world(parent).invert().multiply(target), scaleOf(node));
        setTransform(node, trs);
        if (trs.isSheared) sheared.push(i);
      }
      this.#worlds.set(i, standing());
    }
    return sheared;
  }
}
