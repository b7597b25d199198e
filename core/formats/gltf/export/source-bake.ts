// The part of a bake that goes onto the nodes of the user's own file.
import type { Matrix4 } from 'three';
import type { Id } from '../../../document/document';
import { listOf } from '../../../document/names';
import { matrixOf } from '../../../math/matrices';
import {
  combinePoses,
  invertPose,
  NO_ROTATION,
  type Pose,
  quatAt,
  rotate,
  subtract,
  vec3At,
  ZERO,
} from '../../../math/vectors';
import { STATE_FLOATS } from '../../../physics/records';
import type { MotionBody } from '../../motion/motion';
import { playedAnimations } from '../animation/channels';
import { localMatrix, nearestTrs, scaleOf, setTransform } from '../rewrite/node-transform';
import type { GltfRewriter } from '../rewrite/rewriter';
import { SceneGraph } from '../rewrite/scene-graph';
import { shearWarning, type SourceScene, targetsOf } from '../rewrite/source-scene';
import type { GlbAnimation } from './glb-animation';
import { localKeys } from './local-keys';
import { hasPose, type NodeAnimation } from './node-animation';

const WORLD: Pose = { position: ZERO, rotation: NO_ROTATION };

const poseIn = (states: Float32Array, at: number): Pose => ({
  position: vec3At(states, at),
  rotation: quatAt(states, at + 3),
});

/** Moves a node's mesh to a new child, which can vanish while the other children stay. */
function meshApart({ json: { nodes = [] } }: GltfRewriter, index: number): number {
  const node = nodes[index];
  const child = nodes.push({ name: `${node.name ?? 'node'} whole`, mesh: node.mesh }) - 1;
  Object.assign(node, { mesh: undefined, children: [...(node.children ?? []), child] });
  return child;
}

export class SourceBake {
  /** By body. */
  readonly #nodes = new Map<Id, number>();
  /** For a body whose node is under another body's: the nearest such. Its keys are seen from that one. */
  readonly #carriers = new Map<Id, Id>();
  /** In world space: each body's first pose, and each carrier's latest state. */
  readonly #starts = new Map<Id, Pose>();
  readonly #latest = new Map<Id, Float32Array>();

  /** `skinned` are the nodes of ragdolls, which have no entities and are baked apart. */
  readonly #shattered = new Set<Id>();

  constructor(
    private readonly source: SourceScene,
    private readonly skinned: ReadonlySet<number | undefined>,
  ) {
    const graph = new SceneGraph(source.original.json);
    for (const [node, { kind, id }] of source.entities) {
      if (kind !== 'body') continue;
      this.#nodes.set(id, node);
      const above = graph.ancestorsOf(node).map((each) => source.entities.get(each));
      const carrier = above.find((entity) => entity?.kind === 'body');
      if (!carrier) continue;
      this.#carriers.set(id, carrier.id);
      const { position, rotation } = carrier;
      this.#latest.set(carrier.id, Float32Array.of(...position, ...rotation, ...ZERO, ...ZERO));
    }
  }

  has({ key }: MotionBody): boolean {
    return this.#nodes.has(key);
  }

  /** A tick's states, with those of carried bodies as their carriers see them. */
  relative(bodies: readonly (MotionBody | undefined)[], states: Float32Array): Float32Array {
    bodies.forEach((body, slot) => {
      const at = slot * STATE_FLOATS;
      if (body?.piece) this.#noteShattered(body.piece, poseIn(states, at));
      if (!body || !this.has(body) || !hasPose(states, at)) return;
      if (!this.#starts.has(body.key)) this.#starts.set(body.key, poseIn(states, at));
      this.#latest.get(body.key)?.set(states.subarray(at, at + STATE_FLOATS));
    });
    if (this.#carriers.size === 0) return states;
    const seen = states.slice();
    bodies.forEach((body, slot) => {
      const carrier = body && this.#latest.get(this.#carriers.get(body.key) ?? NaN);
      if (!carrier) return;
      const [at, inverse] = [slot * STATE_FLOATS, invertPose(poseIn(carrier, 0))];
      const { position, rotation } = combinePoses(inverse, poseIn(states, at));
      const spin = subtract(vec3At(states, at + 10), vec3At(carrier, 10));
      seen.set([...position, ...rotation, ...ZERO, ...rotate(spin, inverse.rotation)], at);
    });
    return seen;
  }

  /** A pose in world space as the body's carrier now sees it, if it has one. */
  asCarried({ key }: MotionBody, pose: Pose): Pose {
    const carrier = this.#latest.get(this.#carriers.get(key) ?? NaN);
    return carrier ? combinePoses(invertPose(poseIn(carrier, 0)), pose) : pose;
  }

  /** Stands the file's nodes as the range starts, and keys those that move. Gives warnings. */
  write(
    file: GltfRewriter,
    animation: GlbAnimation,
    takes: readonly NodeAnimation[],
    lastTick: number,
  ): string[] {
    const graph = new SceneGraph(file.json);
    const targets = targetsOf(
      this.source,
      graph,
      (entity) => this.#starts.get(entity.id) ?? entity,
    );
    const sheared = new Set(graph.place(targets));
    this.#hideDeleted(file, graph);
    const seenFrom = (id: Id | undefined, world: Matrix4): Matrix4 =>
      matrixOf(invertPose(this.#starts.get(id ?? NaN) ?? WORLD)).multiply(world);

    for (const take of takes) {
      const id = take.body.key;
      const index = this.#nodes.get(id) ?? -1;
      const node = graph.nodes[index];
      const parent = seenFrom(this.#carriers.get(id), graph.world(graph.parents.get(index)));
      const scaling = seenFrom(id, targets.get(index) ?? graph.world(index));
      const { isSheared, ...keys } = localKeys(take, lastTick, parent, scaling, scaleOf(node));
      if (isSheared) sheared.add(index);
      if (!Object.values(keys).some(Boolean)) continue;
      if (node.matrix) setTransform(node, nearestTrs(localMatrix(node), scaleOf(node)), true);
      const shown = this.#shattered.has(id) && node.children ? take.scaleKeys(lastTick) : undefined;
      animation.add(index, shown ? { ...keys, scale: undefined } : keys);
      if (shown) animation.add(meshApart(file, index), { scale: { ...shown, isStepped: true } });
    }
    const names = [...sheared].map((node) => graph.nameOf(node));
    return names.length > 0 ? [shearWarning(listOf(names))] : [];
  }

  /** The file's animation of all that places no body, such as a camera or a skin, plays along. */
  copyOtherChannels(file: GltfRewriter, animation: GlbAnimation): void {
    const graph = new SceneGraph(file.json);
    const baked = new Set<number | undefined>(
      [...this.#nodes.values()].flatMap((node) => [node, ...graph.ancestorsOf(node)]),
    );
    for (const { channels, samplers } of playedAnimations(file.json)) {
      for (const channel of channels) {
        const { node, path } = channel.target;
        if (!(baked.has(node) || this.skinned.has(node)) || path === 'weights')
          animation.addChannel(channel, samplers[channel.sampler]);
      }
    }
  }

  /** A carrier's last key is where its first piece shows it to be. */
  #noteShattered({ whole, centre }: NonNullable<MotionBody['piece']>, piece: Pose): void {
    if (this.#shattered.has(whole)) return;
    this.#shattered.add(whole);
    const position = subtract(piece.position, rotate(centre, piece.rotation));
    if (this.#starts.has(whole)) this.#latest.get(whole)?.set([...position, ...piece.rotation]);
  }

  /** Also those that are in pieces throughout. Their nodes stay, so that no index changes. */
  #hideDeleted({ json }: GltfRewriter, graph: SceneGraph): void {
    const roots = json.scenes?.[json.scene ?? 0]?.nodes;
    for (const index of this.source.original.json.nodes?.keys() ?? []) {
      const node = graph.nodes[index];
      const id = this.source.entities.get(index)?.id;
      const isThere = id !== undefined && (this.#starts.has(id) || !this.#shattered.has(id));
      if (node.mesh === undefined || isThere || this.skinned.has(index)) continue;
      if (roots && !roots.includes(graph.ancestorsOf(index).at(-1) ?? index)) continue;
      // An animation of morph weights would be invalid without its mesh.
      if (json.meshes?.[node.mesh].primitives[0].targets)
        setTransform(node, { translation: ZERO, rotation: NO_ROTATION, scale: ZERO }, true);
      else Object.assign(node, { mesh: undefined, skin: undefined });
    }
  }
}
