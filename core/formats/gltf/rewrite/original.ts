// The user's own file in one piece. It is kept as JSON, because a library's model of a file drops
// what it does not know, and renumbers the rest.
import type { GLTF } from '@gltf-transform/core';
import type { OriginalGltf } from '../../../document/assets';
import { InputError } from '../../../document/input-error';
import { paddingAfter } from '../export/glb-container';
import { joinBytes } from '../../files/bytes';
import type { SourceFile } from '../../files/file-store';
import { extensionOf } from '../../files/paths';
import { BUFFER_EXTENSIONS, isData, openUri, packedRange, parseGltf } from '../gltf-container';

const IMAGE_TYPES: Record<string, string> = {
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.jpeg': 'image/jpeg',
  '.webp': 'image/webp',
  '.avif': 'image/avif',
  '.ktx2': 'image/ktx2',
};

/** Gives where the bytes start. */
type Append = (bytes: Uint8Array) => number;

/** Buffers with data become the first one. Those without are meshopt's stand-ins, and follow it. */
function mergeBuffers(json: GLTF.IGLTF, read: (buffer: number) => number | undefined): void {
  const { buffers = [], bufferViews = [] } = json;
  const ranges = bufferViews.flatMap((view) => [view, packedRange(view) ?? []].flat());
  const starts = buffers.map((_, i) => ranges.some(({ buffer }) => buffer === i) && read(i));
  const standIns = buffers.filter((_, i) => starts[i] === undefined);
  for (const range of ranges) {
    const start = starts[range.buffer];
    range.buffer = start === undefined ? 1 + standIns.indexOf(buffers[range.buffer]) : 0;
    if (start) range.byteOffset = (range.byteOffset ?? 0) + start;
  }
  const first = buffers.find((buffer) => !standIns.includes(buffer)) ?? { byteLength: 0 };
  delete first.uri;
  json.buffers = [first, ...standIns];
}

function embedImages(json: GLTF.IGLTF, source: SourceFile, append: Append): void {
  for (const image of json.images ?? []) {
    const { uri } = image;
    if (uri === undefined || isData(uri)) continue;
    try {
      const { bytes, keep } = openUri(source, uri, Object.keys(IMAGE_TYPES));
      keep?.();
      const view = { buffer: 0, byteOffset: append(bytes), byteLength: bytes.length };
      image.bufferView = (json.bufferViews ??= []).push(view) - 1;
      image.mimeType ??= IMAGE_TYPES[extensionOf(uri)];
      delete image.uri;
    } catch (error) {
      // The reader warns of a missing image. It keeps its address, where it may yet turn up.
      if (!(error instanceof InputError)) throw error;
    }
  }
}

/** Of a file that `openGltf` has checked. Only buffers, buffer views and images' places change. */
export function packOriginal(source: SourceFile): OriginalGltf {
  const { json, binary } = parseGltf(source.bytes);
  const chunks: Uint8Array[] = [];
  let byteLength = 0;
  const append: Append = (bytes) => {
    const [start, padding] = [byteLength, new Uint8Array(paddingAfter(bytes.length))];
    chunks.push(bytes, padding);
    byteLength += bytes.length + padding.length;
    return start;
  };
  const buffers = json.buffers ?? [];
  mergeBuffers(json, (i) => {
    const { uri } = buffers[i];
    if (uri === undefined) return i === 0 && binary ? append(binary) : undefined;
    const isStandIn = json.bufferViews?.some((view) => view.buffer === i && packedRange(view));
    return isStandIn ? undefined : append(openUri(source, uri, BUFFER_EXTENSIONS).bytes);
  });
  for (const standIn of json.buffers?.slice(1) ?? []) delete standIn.uri;
  embedImages(json, source, append);
  return { json, binary: joinBytes(chunks) };
}
