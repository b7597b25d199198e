// The nodes of the scene that a file shows, with their places, names and bodies.
import type { Node } from '@gltf-transform/core';
import type { Matrix4 } from 'three';
import { Namer } from '../../../document/names';
import { poseOf } from '../../../math/matrices';
import { significant } from '../../../math/scalars';
import type { Pose } from '../../../math/vectors';
import { primitivesOf } from '../gltf';
import type { GltfFile } from '../gltf-file';
import { hiddenNodes, placeNodes } from '../gltf-nodes';
import { type NodePhysics, readNodePhysics } from './physics-json';
import { groupBy } from '../../../collections/group-by';
import { isMarkedStatic } from './tumble-extras';

export interface TreeNode {
  /** In the file. */
  index: number;
  node: Node;
  /** Its own or `node-N`, with a number if an earlier node has that name. */
  name: string;
  parent?: TreeNode;
  world: Matrix4;
  pose: Pose;
  /** Itself, or through a node above it. */
  isHidden: boolean;
  hasMesh: boolean;
  physics: NodePhysics;
  /** The node whose body it is part of, which may be itself. */
  body?: TreeNode;
}

export interface NodeTree {
  /** By index, in the file's order. */
  nodes: ReadonlyMap<number, TreeNode>;
  /** For each body's node: those that are part of it, itself first. */
  members: ReadonlyMap<TreeNode | undefined, TreeNode[]>;
  hasPhysics: boolean;
}

/** Files hold 32-bit floats, so further digits of a scale are noise. */
const roundScale = (scale: number): number => significant(scale, 7);

/** Its factors along x, y and z, unless it does more than scale along them. */
export function axisScales({ elements }: Matrix4): [number, number, number] | undefined {
  const scales = [elements[0], elements[5], elements[10]];
  const noise = 1e-5 * Math.max(...scales.map(Math.abs));
  const isDiagonal = [1, 2, 4, 6, 8, 9].every((at) => Math.abs(elements[at]) <= noise);
  return isDiagonal ? (scales.map(roundScale) as [number, number, number]) : undefined;
}

export const isSameScale = (a: number, b: number): boolean => Math.abs(a - b) <= 1e-5 * Math.abs(a);

/** Its one factor, if it does nothing but scale evenly. */
export function evenScale(matrix: Matrix4): number | undefined {
  const scales = axisScales(matrix);
  return scales?.every((scale) => scale > 0 && isSameScale(scale, scales[0]))
    ? scales[0]
    : undefined;
}

/** What is under a moving node moves with it. A collider without a mesh joins the body above it. */
function bodyOf(self: TreeNode, hasPhysics: boolean): TreeNode | undefined {
  const { physics, hasMesh, parent } = self;
  if (physics.motion ?? isMarkedStatic(self.node)) return self;
  if (parent?.body?.physics.motion) return parent.body;
  if (hasMesh) return self;
  if (!hasPhysics) return undefined;
  return parent?.body ?? ((physics.collider ?? physics.trigger) && self);
}

/** The first node of a name keeps it, and the others get numbers. */
export function uniqueNodeNames(names: readonly string[]): string[] {
  const first = new Map([...names.entries()].reverse().map(([i, name]) => [name, i]));
  const namer = new Namer((name) => first.has(name));
  return names.map((name, i) => (first.get(name) === i ? name : namer.take(name, '')));
}

export function readTree({ document, json }: GltfFile): NodeTree {
  const root = document.getRoot();
  const indices = new Map(root.listNodes().map((node, i) => [node, i]));
  const placed = placeNodes(root, json);
  const hidden = hiddenNodes(placed.keys());
  const read = new Map<Node | null, TreeNode>();
  for (const [node, world] of placed) {
    const index = indices.get(node) ?? 0;
    const physics = readNodePhysics(json.nodes?.[index] ?? {}, index);
    // A scale of 0 switches a node off.
    const isOn = world.getMaxScaleOnAxis() !== 0;
    read.set(node, {
      ...{ index, node, world },
      name: node.getName() || `node-${index}`,
      parent: read.get(node.getParentNode()),
      pose: poseOf(world),
      isHidden: hidden.has(node),
      hasMesh: isOn && primitivesOf(node).length > 0,
      physics: isOn ? physics : {},
    });
  }
  const parentsFirst = [...read.values()];
  const hasPhysics = parentsFirst.some(({ physics }) => Object.keys(physics).length > 0);
  for (const node of parentsFirst) node.body = bodyOf(node, hasPhysics);
  const inOrder = parentsFirst.toSorted((a, b) => a.index - b.index);
  uniqueNodeNames(inOrder.map(({ name }) => name)).forEach((name, i) => (inOrder[i].name = name));
  return {
    nodes: new Map(inOrder.map((node) => [node.index, node])),
    members: groupBy(parentsFirst, ({ body }) => body),
    hasPhysics,
  };
}
