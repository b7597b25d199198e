import type { GLTF } from '@gltf-transform/core';
import { sameBits, wordsOf } from '../../../collections/same-bits';
import type { GltfRewriter } from '../rewrite/rewriter';
import type { Keys } from './track';

/** A path that a node has no keys for stays as it rests. */
export type NodeKeys = Partial<
  Record<'translation' | 'rotation' | 'scale', Keys & { isStepped?: boolean }>
>;

function hashTimes(times: Float32Array): number {
  let hash = times.length;
  const words = wordsOf(times);
  for (let i = 0; i < words.length; i++) hash = Math.imul(hash ^ words[i], 16_777_619);
  return hash;
}

/** glTF wants rising times. Late in a long take, 32 bits cannot tell two close keys apart. */
function timesOf(
  { ticks, values }: Keys,
  timestep: number,
): [times: Float32Array, values: Float32Array] {
  const times = new Float32Array(ticks.length);
  let isRising = true;
  for (let key = 0; key < times.length; key++) {
    times[key] = ticks[key] * timestep;
    if (key > 0 && times[key] === times[key - 1]) isRising = false;
  }
  if (isRising) return [times, values];
  const isKept = (key: number): boolean => times[key] !== times[key + 1];
  const width = values.length / ticks.length;
  return [
    times.filter((_, key) => isKept(key)),
    values.filter((_, at) => isKept(Math.floor(at / width))),
  ];
}

/** Adds one animation to a file, its keys going straight into the buffer. */
export class GlbAnimation {
  readonly #animation: GLTF.IAnimation = { name: 'Motion', channels: [], samplers: [] };
  readonly #timesByHash = new Map<number, { times: Float32Array; accessor: number }>();

  constructor(
    private readonly file: GltfRewriter,
    private readonly timestep: number,
  ) {}

  get isEmpty(): boolean {
    return this.#animation.channels.length === 0;
  }

  add(node: number, paths: NodeKeys): void {
    for (const path of ['translation', 'rotation', 'scale'] as const) {
      const keys = paths[path];
      if (!keys) continue;
      const [times, values] = timesOf(keys, this.timestep);
      const type = path === 'rotation' ? 'VEC4' : 'VEC3';
      this.addChannel(
        { target: { node, path } },
        {
          input: this.#timeAccessor(times),
          output: this.file.addAccessor(values, { type, count: times.length }),
          interpolation: keys.isStepped ? 'STEP' : 'LINEAR',
        },
      );
    }
  }

  addChannel(
    channel: Omit<GLTF.IAnimationChannel, 'sampler'>,
    sampler: GLTF.IAnimationSampler,
  ): void {
    const { channels, samplers } = this.#animation;
    channels.push({ sampler: samplers.push(sampler) - 1, ...channel });
  }

  /** It goes before the file's own, because Blender and viewers play the first. */
  finish(): void {
    const { json } = this.file;
    // glTF allows no empty animation.
    if (!this.isEmpty) json.animations = [this.#animation, ...(json.animations ?? [])];
  }

  #timeAccessor(times: Float32Array): number {
    const hash = hashTimes(times);
    const known = this.#timesByHash.get(hash);
    if (known && sameBits(known.times, times)) return known.accessor;
    const accessor = this.file.addAccessor(times, {
      type: 'SCALAR',
      count: times.length,
      min: [times[0]],
      max: [times[times.length - 1]],
    });
    this.#timesByHash.set(hash, { times, accessor });
    return accessor;
  }
}
