// glTF-Transform's own writeBinary copies the whole file several times over, into single blocks.
import type { GLTF } from '@gltf-transform/core';
import { type ByteChunks, bytesOf } from '../../files/byte-chunks';
import { encodeText } from '../../files/text';

const GLB_MAGIC = 0x46546c67;
const GLB_VERSION = 2;
const JSON_CHUNK = 0x4e4f534a;
const BINARY_CHUNK = 0x004e4942;
const HEADER_BYTES = 12;

/** Chunks and arrays of floats start at multiples of four bytes. */
export const paddingAfter = (bytes: number): number => -bytes & 3;

const words = (...values: number[]): Uint8Array => bytesOf(Uint32Array.from(values));

/** `binary` is the first buffer of `json`, already padded. */
export function packGlb(json: GLTF.IGLTF, binary: ByteChunks): Uint8Array[] {
  const { byteLength } = binary;
  const [first, ...others] = json.buffers ?? [];
  const buffers = byteLength > 0 ? [{ ...first, byteLength }, ...others] : undefined;
  const text = encodeText(JSON.stringify({ ...json, buffers }));
  const spaces = encodeText(' '.repeat(paddingAfter(text.length)));
  const body = [words(text.length + spaces.length, JSON_CHUNK), text, spaces];
  if (buffers) body.push(words(byteLength, BINARY_CHUNK), ...binary.chunks());
  const total = body.reduce((sum, chunk) => sum + chunk.length, HEADER_BYTES);
  return [words(GLB_MAGIC, GLB_VERSION, total), ...body].filter((chunk) => chunk.length > 0);
}
