import type { GLTF } from '@gltf-transform/core';
import { type ByteChunks, bytesOf } from '../../files/byte-chunks';
import type { NodeAnimation } from './node-animation';
import type { Keys } from './track';

const FLOAT = 5126;

function hashTicks(ticks: Float32Array): number {
  let hash = ticks.length;
  for (let i = 0; i < ticks.length; i++) hash = Math.imul(hash ^ (2 * ticks[i]), 16_777_619);
  return hash;
}

const sameTicks = (a: Float32Array, b: Float32Array): boolean =>
  a.length === b.length && a.every((tick, i) => tick === b[i]);

/** Appends the one animation to a written scene, its keys going straight into the buffer. */
export class GlbAnimation {
  readonly #json: GLTF.IGLTF;
  readonly #binary: ByteChunks;
  readonly #timestep: number;
  readonly #byteOffset: number;
  readonly #animation: GLTF.IAnimation = { name: 'Motion', channels: [], samplers: [] };
  readonly #timesByHash = new Map<number, { ticks: Float32Array; accessor: number }>();

  constructor(json: GLTF.IGLTF, binary: ByteChunks, timestep: number) {
    this.#json = json;
    this.#binary = binary;
    this.#timestep = timestep;
    this.#byteOffset = binary.byteLength;
  }

  add(node: number, take: NodeAnimation, lastTick: number): void {
    for (const path of ['translation', 'rotation'] as const) {
      if (take[path].moves) this.#addChannel(node, path, take[path].keys);
    }
    const scale = take.scaleKeys(lastTick);
    if (scale) this.#addChannel(node, 'scale', scale);
  }

  finish(): void {
    // glTF allows no empty animation.
    if (this.#animation.channels.length === 0) return;
    const byteOffset = this.#byteOffset;
    const byteLength = this.#binary.byteLength - byteOffset;
    (this.#json.bufferViews ??= []).push({ buffer: 0, byteOffset, byteLength });
    this.#json.animations = [this.#animation];
  }

  #addChannel(node: number, path: 'translation' | 'rotation' | 'scale', keys: Keys): void {
    const { channels, samplers } = this.#animation;
    channels.push({ sampler: samplers.length, target: { node, path } });
    samplers.push({
      input: this.#timeAccessor(keys.ticks),
      output: this.#addAccessor(keys.values, {
        type: path === 'rotation' ? 'VEC4' : 'VEC3',
        count: keys.ticks.length,
      }),
      interpolation: path === 'scale' ? 'STEP' : 'LINEAR',
    });
  }

  #timeAccessor(ticks: Float32Array): number {
    const hash = hashTicks(ticks);
    const known = this.#timesByHash.get(hash);
    if (known && sameTicks(known.ticks, ticks)) return known.accessor;
    const times = ticks.map((tick) => tick * this.#timestep);
    const accessor = this.#addAccessor(times, {
      type: 'SCALAR',
      count: times.length,
      min: [times[0]],
      max: [times[times.length - 1]],
    });
    this.#timesByHash.set(hash, { ticks, accessor });
    return accessor;
  }

  #addAccessor(floats: Float32Array, shape: Omit<GLTF.IAccessor, 'componentType'>): number {
    const accessors = (this.#json.accessors ??= []);
    accessors.push({
      ...shape,
      componentType: FLOAT,
      // The view that finish() adds.
      bufferView: this.#json.bufferViews?.length ?? 0,
      byteOffset: this.#binary.byteLength - this.#byteOffset,
    });
    this.#binary.append(bytesOf(floats));
    return accessors.length - 1;
  }
}
