import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { OnProgress, Tools } from '../../../core/formats/files/tools';
import { loadVhacd } from '../../engines/vhacd';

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
    async pngDecoder() {
      const { decode, init } = await import('@jsquash/png/decode.js');
      await init(await readFile(join(enginesFolder, 'png.wasm')));
      return async (bytes, depth) => {
        const { buffer } = new Uint8Array(bytes);
        const image = await (depth === 16 ? decode(buffer, { bitDepth: 16 }) : decode(buffer));
        return (image as { data: ArrayLike<number> }).data;
      };
    },
    vhacd: loadVhacd,
    onProgress,
  };
}
