// The extension gives a collider, a trigger or a joint its pose by the node that it is on.
import type { GLTF } from '@gltf-transform/core';
import { Matrix4 } from 'three';
import { matrixOf, poseOf, seenFrom } from '../../../math/matrices';
import {
  combineRotations,
  invertRotation,
  length,
  type Pose,
  subtract,
} from '../../../math/vectors';
import { cached } from '../../../collections/cached';
import { nearestTrs, setTransform } from '../rewrite/node-transform';
import { SceneGraph } from '../rewrite/scene-graph';
import { RIGID_BODIES } from '../scene/physics-json';
import { shownSceneOf, subtreesOf } from './arrange-nodes';

export interface Frame {
  index: number;
  node: GLTF.INode;
  world: Matrix4;
  pose: Pose;
}

export interface WantedFrame {
  /** In world space. */
  pose: Pose;
  /** These two are for a node that has to be made. */
  name: string | undefined;
  scale?: number;
  /** Whether a node that stands there will do. */
  accepts: (frame: Frame) => boolean;
}

/** In m, and as a part of a quaternion. */
const TOLERANCE = 3e-7;

function isSamePose(a: Pose, b: Pose): boolean {
  if (length(subtract(a.position, b.position)) > TOLERANCE) return false;
  const [x, y, z] = combineRotations(invertRotation(a.rotation), b.rotation);
  return Math.hypot(x, y, z) <= TOLERANCE;
}

export const scaleOfFrame = ({ pose, world }: Frame): Matrix4 => seenFrom(pose, world);

export const physicsOn = ({ node }: Pick<Frame, 'node'>): object =>
  node.extensions?.[RIGID_BODIES] ?? {};

export function addPhysics({ node }: Pick<Frame, 'node'>, physics: object): void {
  node.extensions = { ...node.extensions, [RIGID_BODIES]: { ...physicsOn({ node }), ...physics } };
}

/** Finds or makes nodes, so that a file gains none when it is read and written again. */
export class Frames {
  readonly #graph: SceneGraph;
  readonly #nodes: GLTF.INode[];
  readonly #frames = new Map<number, Frame>();
  readonly #under = new Map<Frame | undefined, Frame[]>();

  constructor(
    private readonly json: GLTF.IGLTF,
    private readonly bodies: ReadonlySet<number>,
  ) {
    this.#graph = new SceneGraph(json);
    this.#nodes = json.nodes ??= [];
  }

  at(index: number): Frame {
    return cached(this.#frames, index, () => this.#frame(index, this.#graph.world(index)));
  }

  /** A node that moves with `base`, which may be that one. Without a base, one that is fixed in the world. */
  existing(
    base: Frame | undefined,
    { pose, accepts }: Pick<WantedFrame, 'pose' | 'accepts'>,
  ): Frame | undefined {
    const candidates = cached(this.#under, base, () => this.#fixedTo(base));
    return candidates.find((frame) => isSamePose(frame.pose, pose) && accepts(frame));
  }

  /** The same, or else a new one. */
  find(base: Frame | undefined, wanted: WantedFrame): Frame {
    const found = this.existing(base, wanted);
    if (found) return found;
    const { pose, name, scale = 1 } = wanted;
    const world = matrixOf(pose).multiply(new Matrix4().makeScale(scale, scale, scale));
    // No transform can turn a node under an uneven scale, so a node between them undoes that.
    const isSheared =
      base && nearestTrs(base.world.clone().invert().multiply(world), [1, 1, 1]).isSheared;
    const made = this.#add(isSheared ? this.#add(base, matrixOf(base.pose)) : base, world, name);
    this.#under.get(base)?.push(made);
    return made;
  }

  #frame(index: number, world: Matrix4): Frame {
    return { index, node: this.#nodes[index], world, pose: poseOf(world) };
  }

  #fixedTo(base: Frame | undefined): Frame[] {
    const isBody = (node: number): boolean => this.bodies.has(node);
    const tops = base
      ? [base.index]
      : shownSceneOf(this.json).nodes.filter((node) => !isBody(node));
    return subtreesOf(this.#nodes, tops, isBody).map((node) => this.at(node));
  }

  #add(parent: Frame | undefined, world: Matrix4, name?: string): Frame {
    const node: GLTF.INode = { name };
    const local = (parent?.world.clone().invert() ?? new Matrix4()).multiply(world);
    setTransform(node, nearestTrs(local, [local.determinant() < 0 ? -1 : 1, 1, 1]));
    const index = this.#nodes.push(node) - 1;
    (parent ? (parent.node.children ??= []) : shownSceneOf(this.json).nodes).push(index);
    return cached(this.#frames, index, () => this.#frame(index, world));
  }
}
