import type { GLTF } from '@gltf-transform/core';
import type { OriginalGltf } from '../../../document/assets';
import { ByteChunks, bytesOf } from '../../files/byte-chunks';
import { packGlb, paddingAfter } from '../export/glb-container';
import { mergeJson } from './merge-json';
import { encodeBase64 } from '../../files/base64';
import { joinBytes } from '../../files/bytes';
import { encodeText } from '../../files/text';

const FLOAT = 5126;

/** Changes a copy of a glTF file. It only ever adds at the end of lists, so every index stays valid. */
export class GltfRewriter {
  readonly json: GLTF.IGLTF;
  readonly #binary = new ByteChunks();
  /** The buffer view that floats are being added to. */
  #floats: { index: number; start: number; view: GLTF.IBufferView } | undefined;

  constructor({ json, binary }: OriginalGltf) {
    this.json = JSON.parse(JSON.stringify(json)) as GLTF.IGLTF;
    this.#append(binary);
  }

  /** For an animation's keys. Gives the accessor's index. */
  addAccessor(floats: Float32Array, shape: Omit<GLTF.IAccessor, 'componentType'>): number {
    const { index, start, view } = (this.#floats ??= this.#openView());
    const byteOffset = this.#binary.byteLength - start;
    this.#binary.append(bytesOf(floats));
    view.byteLength += floats.byteLength;
    const accessor = { bufferView: index, byteOffset, componentType: FLOAT, ...shape } as const;
    return (this.json.accessors ??= []).push(accessor) - 1;
  }

  /** Puts a node into the scene that shows, and gives its index. */
  addNode(node: GLTF.INode): number {
    const index = (this.json.nodes ??= []).push(node) - 1;
    this.#addRoots([index]);
    return index;
  }

  /** Adds a scene that Tumble wrote to the one that shows. Gives the index that its node 0 now has. */
  append({ json, binary }: OriginalGltf): number {
    const firstNode = this.json.nodes?.length ?? 0;
    mergeJson(this.json, json, this.#append(binary));
    this.#addRoots(json.scenes?.[0]?.nodes?.map((node) => firstNode + node) ?? []);
    return firstNode;
  }

  toGlb(): Uint8Array[] {
    return packGlb(this.json, this.#binary);
  }

  /** As text, with its data in it. */
  toGltf(): Uint8Array[] {
    const binary = joinBytes(this.#binary.chunks());
    const [first, ...others] = this.json.buffers ?? [];
    const uri = `data:application/octet-stream;base64,${encodeBase64(binary)}`;
    const buffers =
      binary.length > 0 ? [{ ...first, byteLength: binary.length, uri }, ...others] : undefined;
    return [encodeText(JSON.stringify({ ...this.json, buffers }))];
  }

  /** A file without scenes shows all of its nodes. */
  #addRoots(nodes: readonly number[]): void {
    const scene = this.json.scenes?.[this.json.scene ?? 0] as Partial<GLTF.IScene> | undefined;
    if (scene && nodes.length > 0) scene.nodes = [...(scene.nodes ?? []), ...nodes];
  }

  #append(bytes: Uint8Array): number {
    const start = this.#binary.byteLength;
    this.#binary.append(bytes);
    this.#binary.append(new Uint8Array(paddingAfter(bytes.length)));
    this.#floats = undefined;
    return start;
  }

  #openView(): { index: number; start: number; view: GLTF.IBufferView } {
    const start = this.#binary.byteLength;
    const view = { buffer: 0, byteOffset: start, byteLength: 0 };
    return { index: (this.json.bufferViews ??= []).push(view) - 1, start, view };
  }
}
