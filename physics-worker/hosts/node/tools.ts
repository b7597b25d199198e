import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { deflateSync, inflateSync } from 'node:zlib';
import type { OnProgress, Tools } from '../../../core/formats/files/tools';

export function nodeTools(enginesFolder: string, onProgress?: OnProgress): Tools {
  return {
    // A new instance for each file: its memory never shrinks, and damaged data can abort it.
    async dracoDecoder() {
      const { default: draco } = await import('draco3dgltf');
      const wasmBinary = await readFile(join(enginesFolder, 'draco.wasm'));
      return draco.createDecoderModule({ wasmBinary });
    },
    async meshoptDecoder() {
      const { MeshoptDecoder } = await import('meshoptimizer/decoder');
      await MeshoptDecoder.ready;
      return MeshoptDecoder;
    },
    inflate: (bytes, maxOutputLength) =>
      inflateSync(bytes, { maxOutputLength, chunkSize: 2 ** 16 }),
    deflate: (bytes) => deflateSync(bytes, { level: 0, chunkSize: 2 ** 16 }),
    onProgress,
  };
}
