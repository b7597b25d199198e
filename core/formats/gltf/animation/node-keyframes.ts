// A file's node animation as bodies' keyframes. Those are in world space, where a straight path under
// a turning parent is a curve, so each node is sampled at every tick and the samples are thinned.
import type { Accessor, GLTF } from '@gltf-transform/core';
import type { Matrix4 } from 'three';
import { type Channel, elementAt, keyAt, sample } from '../../../document/curves';
import { type Keyframe, MAX_KEYFRAMES } from '../../../document/schema';
import { composed, poseOf } from '../../../math/matrices';
import { sumOf } from '../../../math/statistics';
import { normalizeQuat, type Pose, quatAt, vec3At } from '../../../math/vectors';
import { plural } from '../../../text/words';
import { Track } from '../export/track';
import { localMatrix } from '../rewrite/node-transform';
import { SceneGraph } from '../rewrite/scene-graph';
import { channelsOf, playedAnimations } from './channels';

/** Of all bodies together: a few seconds' work. */
const MAX_SAMPLES = 2_000_000;

export interface AnimatedFile {
  json: GLTF.IGLTF;
  /** In the file's order. */
  accessors: readonly Accessor[];
}

/** Gives nodes' world matrices at one time, working each out once. */
function worldsAt(
  tree: SceneGraph,
  channels: ReadonlyMap<number, Channel[]>,
  t: number,
): (chain: readonly number[]) => Matrix4 {
  const known = new Map<number, Matrix4>();
  function localAt(node: number): Matrix4 {
    const animated = channels.get(node)?.map((channel) => [channel.path, sample(channel, t)]);
    if (!animated) return localMatrix(tree.nodes[node]);
    return composed({ ...tree.nodes[node], ...Object.fromEntries(animated) } as object);
  }
  /** `chain` leads down to the node from its highest animated ancestor. */
  return (chain) => {
    let world = tree.world(tree.parents.get(chain[0]));
    for (const node of chain)
      known.set(node, (world = known.get(node) ?? localAt(node).premultiply(world)));
    return world;
  };
}

class Path {
  readonly #track = new Track(7, true);
  readonly #last = Float32Array.of(0, 0, 0, 0, 0, 0, 1);
  readonly #steps: Channel[];
  readonly lastTick: number;

  constructor(
    readonly chain: readonly number[],
    channels: readonly Channel[],
    private readonly timestep: number,
  ) {
    this.#steps = channels.filter(({ interpolation }) => interpolation === 'STEP');
    const end = Math.max(0, ...channels.map(({ times }) => times[times.length - 1]));
    this.lastTick = Math.ceil(end / timestep);
  }

  /** A pose that is not a number, as at a scale of 0, is passed over. */
  add(tick: number, { position, rotation }: Pose): void {
    const along = sumOf(rotation, (part, i) => part * this.#last[3 + i]);
    if (!Number.isFinite(along + position[0] + position[1] + position[2])) return;
    this.#last.set([...position, ...rotation.map((part) => (along < 0 ? -part : part))]);
    this.#track.add(tick, this.#last);
  }

  keyframes(): Keyframe[] {
    const { ticks, values } = this.#track.keys;
    const all = Array.from(ticks, (tick, i): Keyframe => {
      const [t, next] = [tick * this.timestep, ticks[i + 1] * this.timestep];
      const jumps = ticks[i + 1] === tick + 1 && this.#steps.some((step) => changes(step, t, next));
      return {
        t,
        position: vec3At(values, 7 * i),
        rotation: normalizeQuat(quatAt(values, 7 * i + 3)),
        ...(jumps && { interpolation: 'step' }),
      };
    });
    return this.#track.moves ? all : all.slice(0, 1);
  }
}

function changes(channel: Channel, from: number, to: number): boolean {
  const [before, after] = [from, to].map((t) => elementAt(channel, Math.max(0, keyAt(channel, t))));
  return before.some((part, i) => part !== after[i]);
}

function warningsOf(json: GLTF.IGLTF, played: GLTF.IAnimation[], scaled: string[]): string[] {
  const skipped = (json.animations ?? []).filter((animation) => !played.includes(animation));
  const joints = new Set<number | undefined>(json.skins?.flatMap((skin) => skin.joints));
  const deforms = played
    .flatMap(({ channels }) => channels)
    .some(({ target }) => joints.has(target.node) || target.path === 'weights');
  return [
    skipped.length > 0 &&
      `${skipped.length} of its animations ${plural(skipped.length, 'is', 'are')} not played, because an earlier one moves the same nodes.`,
    deforms &&
      'Animated skins and morph targets keep their rest shape. Make a ragdoll of a skin to play its clips.',
    scaled.length > 0 && `Bodies keep their size, though it is animated, as is ${scaled[0]}'s.`,
  ].filter((warning) => warning !== false);
}

/** For those of `bodies` that are animated, or under a node that is. */
export function keyframesOfNodes(
  { json, accessors }: AnimatedFile,
  bodies: readonly number[],
  timestep: number,
): { keyframes: Map<number, Keyframe[]>; warnings: string[] } {
  const played = playedAnimations(json);
  if (played.length === 0) return { keyframes: new Map(), warnings: [] };
  const tree = new SceneGraph(json);
  const channels = new Map<number, Channel[]>();
  for (const channel of played.flatMap((animation) => channelsOf(animation, accessors)))
    channels.set(channel.node, [...(channels.get(channel.node) ?? []), channel]);

  const paths = new Map<number, Path>();
  const scaled = [];
  for (const node of bodies) {
    const line = [node, ...tree.ancestorsOf(node)].reverse();
    const moving = line.flatMap((each) => channels.get(each) ?? []);
    if (moving.length === 0) continue;
    const chain = line.slice(line.findIndex((each) => channels.has(each)));
    paths.set(node, new Path(chain, moving, timestep));
    if (moving.some(isResizing)) scaled.push(tree.nameOf(node));
  }

  const warnings = warningsOf(json, played, scaled);
  let going = [...paths.values()];
  for (let tick = 0, samples = 0; going.length > 0; tick++) {
    if ((samples += going.length) > MAX_SAMPLES || tick === MAX_KEYFRAMES) {
      warnings.push(`Its animation is too long, and stops at ${Math.floor(tick * timestep)} s.`);
      break;
    }
    const worldOf = worldsAt(tree, channels, tick * timestep);
    for (const path of going) path.add(tick, poseOf(worldOf(path.chain)));
    going = going.filter((path) => path.lastTick > tick);
  }
  const all = [...paths].map(([node, path]) => [node, path.keyframes()] as const);
  return { keyframes: new Map(all.filter(([, keys]) => keys.length > 0)), warnings };
}

/** Exporters key the scale too, even where it never changes. */
function isResizing(channel: Channel): boolean {
  const first = sample(channel, 0);
  const differs = (t: number): boolean =>
    sample(channel, t).some((part, i) => Math.abs(part - first[i]) > 1e-4 * Math.abs(first[i]));
  return channel.path === 'scale' && channel.times.some(differs);
}
