// The part of a bake that animates skeletons: ragdolls' own, and ropes'.
import type { Matrix4 } from 'three';
import type { Id } from '../../../document/document';
import { splitFragment } from '../../../document/fragments';
import { nearestBone } from '../../../document/rigs/skeleton';
import type { Skin } from '../../../document/rigs/skin';
import { poseOf, seenFrom } from '../../../math/matrices';
import { combinePoses, invertPose, type Pose, quatAt, vec3At } from '../../../math/vectors';
import { STATE_FLOATS } from '../../../physics/records';
import type { MotionBody, MotionSetting } from '../../motion/motion';
import { localMatrix, nearestTrs, scaleOf, setTransform } from '../rewrite/node-transform';
import type { GltfRewriter } from '../rewrite/rewriter';
import { SceneGraph } from '../rewrite/scene-graph';
import type { SourceScene } from '../rewrite/source-scene';
import type { GlbAnimation } from './glb-animation';
import { localKeys } from './local-keys';
import { hasPose, NodeAnimation } from './node-animation';
import { writeSkins } from './skin-document';

/** One skin's bones over time. Each is kept as its parent sees it, or in world space if that is not keyed. */
class SkeletonAnimation {
  /** By bone. Those above the skeleton have none. */
  readonly takes = new Map<number, NodeAnimation>();
  /** In world space, when it was first seen. */
  start: Matrix4[] | undefined;

  constructor(
    readonly skin: Skin,
    setting: MotionSetting,
  ) {
    const { bones } = skin;
    bones.forEach((bone, key) => {
      if (nearestBone(bones, key, (each) => bones[each].isJoint) === undefined) return;
      const body: MotionBody = { key, name: bone.name, shape: { type: 'empty' } };
      this.takes.set(key, new NodeAnimation(body, setting, true));
    });
  }

  add(tick: number, worlds: Matrix4[]): void {
    this.start ??= worlds;
    const poses = worlds.map(poseOf);
    const state = new Float32Array(STATE_FLOATS);
    for (const [bone, take] of this.takes) {
      const { parent = -1 } = this.skin.bones[bone];
      const pose = this.takes.has(parent)
        ? combinePoses(invertPose(poses[parent]), poses[bone])
        : poses[bone];
      state.set([...pose.position, ...pose.rotation]);
      if (hasPose(state, 0)) take.add(tick, state, 0);
    }
  }

  /** Stands the nodes as the range starts, and keys those that move. */
  write(
    file: GltfRewriter,
    animation: GlbAnimation,
    nodeOf: (bone: number) => number,
    lastTick: number,
  ): void {
    const { start = [], takes } = this;
    const graph = new SceneGraph(file.json);
    const keyed = [...takes].filter(([, take]) => take.rotation.keys.ticks.length > 0);
    graph.place(new Map(keyed.map(([bone]) => [nodeOf(bone), start[bone]])));
    const scalingOf = (bone: number): Matrix4 => seenFrom(poseOf(start[bone]), start[bone]);
    for (const [bone, take] of keyed) {
      take.finish();
      const [index, { parent = -1 }] = [nodeOf(bone), this.skin.bones[bone]];
      const node = graph.nodes[index];
      const above = takes.has(parent) ? scalingOf(parent) : graph.world(graph.parents.get(index));
      const { translation, rotation, scale } = localKeys(
        take,
        lastTick,
        above,
        scalingOf(bone),
        scaleOf(node),
      );
      if (node.matrix) setTransform(node, nearestTrs(localMatrix(node), scaleOf(node)), true);
      animation.add(index, { translation, rotation, scale });
    }
  }
}

/** Whether a skin's nodes in the user's own file are free for it: no entity stands for them any more. */
function isAtHomeIn({ file, entities }: SourceScene, { bodies, bones, meshes }: Skin): boolean {
  const own = bodies[0].ragdoll?.skin?.file;
  if (own === undefined || splitFragment(own).file !== file) return false;
  const isUnderBody = bones.some(({ node = -1 }) => entities.get(node)?.kind === 'body');
  return !isUnderBody && meshes.every(({ origin }) => !entities.has(origin?.node ?? -1));
}

export class SkinBake {
  /** The nodes of the user's own file that it animates, or that those deform. */
  readonly sourceNodes = new Set<number | undefined>();
  readonly #skeletons: SkeletonAnimation[];
  /** Those that use these nodes. The others get copies. */
  readonly #atHome = new Set<SkeletonAnimation>();
  readonly #bodies: ReadonlySet<Id>;

  constructor(private readonly setting: MotionSetting) {
    const { skins = [], source } = setting;
    this.#skeletons = skins.map((skin) => new SkeletonAnimation(skin, setting));
    this.#bodies = new Set(skins.flatMap((skin) => skin.bodies.map(({ id }) => id)));
    for (const skeleton of this.#skeletons) {
      const { bones, meshes } = skeleton.skin;
      const isTaken = meshes.some(({ origin }) => this.sourceNodes.has(origin?.node));
      if (!source || isTaken || !isAtHomeIn(source, skeleton.skin)) continue;
      this.#atHome.add(skeleton);
      for (const { node } of [...bones, ...meshes.flatMap(({ origin }) => origin ?? [])])
        this.sourceNodes.add(node);
    }
  }

  /** Of its keys. */
  get byteLength(): number {
    return this.#skeletons
      .flatMap(({ takes }) => [...takes.values()])
      .reduce((sum, take) => sum + take.byteLength, 0);
  }

  /** Whether a skin takes the body's place. */
  has({ key }: MotionBody): boolean {
    return this.#bodies.has(key);
  }

  /** `tick` is the take's, and `elapsed` counts from the first of the range. */
  add(
    tick: number,
    elapsed: number,
    bodies: readonly (MotionBody | undefined)[],
    states: Float32Array,
  ): void {
    if (this.#skeletons.length === 0) return;
    const poses = new Map<Id, Pose>();
    bodies.forEach((body, slot) => {
      const at = slot * STATE_FLOATS;
      if (body && this.has(body) && hasPose(states, at))
        poses.set(body.key, { position: vec3At(states, at), rotation: quatAt(states, at + 3) });
    });
    for (const skeleton of this.#skeletons) {
      const worlds = skeleton.skin.pose((id) => poses.get(id), tick * this.setting.timestep);
      if (worlds) skeleton.add(elapsed, worlds);
    }
  }

  async write(file: GltfRewriter, animation: GlbAnimation, lastTick: number): Promise<void> {
    for (const skeleton of this.#atHome)
      skeleton.write(file, animation, (bone) => skeleton.skin.bones[bone].node ?? -1, lastTick);
    const copies = this.#skeletons.filter(
      (skeleton) => skeleton.start && !this.#atHome.has(skeleton),
    );
    if (copies.length === 0) return;
    const { written, firstNodes } = await writeSkins(copies.map(({ skin }) => skin));
    const offset = file.append(written);
    copies.forEach((skeleton, i) =>
      skeleton.write(file, animation, (bone) => offset + firstNodes[i] + bone, lastTick),
    );
  }
}
