// Finds the bytes of a glTF file and checks their sizes. glTF-Transform trusts every offset and
// count, and would read whatever address a file names, so it is handed everything ready.
import { Accessor, type GLTF, type JSONDocument } from '@gltf-transform/core';
import { z } from 'zod';
import { validate } from '../../document/validate';
import { decodeBase64 } from '../files/base64';
import { hasMark, viewOf } from '../files/bytes';
import type { SourceFile } from '../files/file-store';
import { InputError, within } from '../../document/input-error';
import { parseJson } from '../files/json';
import { checkTriangleCount } from '../../document/limits';
import { refuseRemote } from '../files/paths';
import { decodeText } from '../files/text';
import { IMAGE_EXTENSIONS } from '../files/images';

const MAX_UNPACKED_BYTES = 2 ** 30;
export const BUFFER_EXTENSIONS = ['.bin', '.glbin', '.glbuf'];
export const MESHOPT_EXTENSIONS = ['EXT_meshopt_compression', 'KHR_meshopt_compression'];

const listOf = (item: z.ZodType): z.ZodType => z.array(item).nullish();
/** The library passes over faults in these, and Tumble later reads and rewrites them itself. */
const lists = z.object({
  nodes: listOf(z.object({})),
  scenes: listOf(z.object({})),
  extensionsUsed: listOf(z.string()),
  extensionsRequired: listOf(z.string()),
});

type Opened = Pick<SourceFile, 'bytes'> & Partial<SourceFile>;
type Range = Pick<GLTF.IBufferView, 'buffer' | 'byteOffset' | 'byteLength'>;
type PackedRange = Range & { count: number; byteStride: number };

export interface GltfContainer extends JSONDocument {
  /** In the file's order. None is read until a material needs it. */
  images: { name: string; open: () => Opened }[];
  /** Apart from `json`, so that the library does not read them. Nothing in them is checked. */
  animations: GLTF.IAnimation[];
}

const isCount = (n: unknown): boolean => Number.isSafeInteger(n) && (n as number) >= 0;
export const isData = (uri: string): boolean => /^data:/i.test(uri);

function splitGlb(bytes: Uint8Array): { text: Uint8Array; binary?: Uint8Array } {
  const view = viewOf(bytes);
  if (bytes.length < 20 || view.getUint32(8, true) > bytes.length)
    throw new InputError('it is cut off');
  const version = view.getUint32(4, true);
  if (version !== 2) throw new InputError(`it is glTF ${version}; only version 2 can be read`);
  const chunk = (at: number): Uint8Array =>
    bytes.subarray(at + 8, at + 8 + view.getUint32(at, true));
  const text = chunk(12);
  const next = 20 + text.length;
  return { text, binary: hasMark(bytes, 'BIN\0', next + 4) ? chunk(next) : undefined };
}

export function openUri(source: SourceFile, uri: string, extensions: readonly string[]): Opened {
  if (isData(uri)) return { bytes: decodeBase64(uri.slice(uri.indexOf(',') + 1)) };
  let path = uri;
  try {
    path = decodeURIComponent(uri);
  } catch {
    // Some exporters leave a name such as "100%.bin" as it is.
  }
  return source.beside(path, extensions);
}

export function packedRange({ extensions }: GLTF.IBufferView): PackedRange | undefined {
  return MESHOPT_EXTENSIONS.map((name) => extensions?.[name]).find(Boolean) as
    PackedRange | undefined;
}

/** Gives the number of bytes that the accessors unpack to. */
function checkAccessors({ accessors = [], bufferViews = [] }: GLTF.IGLTF): number {
  type Place = Pick<GLTF.IAccessor, 'bufferView' | 'byteOffset'>;
  const checkFit = (place: Place, count: number, size: number): void => {
    // Left out, a sparse accessor's would be taken from the accessor itself.
    place.byteOffset ??= 0;
    if (!isCount(count) || !isCount(place.byteOffset)) throw new InputError('its size is wrong');
    if (place.bufferView === undefined) return;
    const { byteLength, byteStride = size } = bufferViews[place.bufferView];
    if (!(place.byteOffset + (count - 1) * byteStride + size <= byteLength)) {
      throw new InputError('it runs past the end of its data');
    }
  };
  return accessors.reduce((sum, accessor, i) => {
    const { count, sparse } = accessor;
    const size =
      Accessor.getElementSize(accessor.type) * Accessor.getComponentSize(accessor.componentType);
    checkTriangleCount(count / 3);
    within(`accessors[${i}]`, () => {
      checkFit(accessor, count, size);
      if (!sparse) return;
      checkTriangleCount(sparse.count / 3);
      checkFit(sparse.values, sparse.count, size);
      checkFit(
        sparse.indices,
        sparse.count,
        Accessor.getComponentSize(sparse.indices.componentType),
      );
    });
    return sum + count * size;
  }, 0);
}

/** The JSON of a .gltf or .glb file, unchecked, and a .glb's binary chunk. */
export function parseGltf(bytes: Uint8Array): { json: GLTF.IGLTF; binary?: Uint8Array } {
  const { text, binary } = hasMark(bytes, 'glTF') ? splitGlb(bytes) : { text: bytes };
  const json = within('not a glTF file', () => parseJson(decodeText(text))) as GLTF.IGLTF;
  return { json, binary };
}

export function openGltf(source: SourceFile): GltfContainer {
  const { json, binary } = parseGltf(source.bytes);
  const { version, minVersion = '2.0' } = (json as Partial<GLTF.IGLTF> | null)?.asset ?? {};
  if (!version) throw new InputError('not a glTF file');
  // A later 2.x only adds what may be passed over, unless it says otherwise.
  if (!/^2\.\d+$/.test(version))
    throw new InputError(`it is glTF ${version}; only version 2 can be read`);
  if (version !== '2.0' && minVersion !== '2.0')
    throw new InputError(`it needs glTF ${minVersion}; only version 2.0 can be read`);
  validate(lists, json);
  const { buffers = [], bufferViews = [], images = [] } = json;
  for (const { uri } of [...buffers, ...images]) if (uri && !isData(uri)) refuseRemote(uri);

  const resources: Record<string, Uint8Array> = { image: new Uint8Array() };
  const bytesOf = ({ buffer, byteOffset = 0, byteLength }: Range): Uint8Array => {
    const { uri } = buffers[buffer];
    if (!(buffer in resources)) {
      const file =
        uri === undefined
          ? { bytes: binary ?? new Uint8Array() }
          : openUri(source, uri, BUFFER_EXTENSIONS);
      file.keep?.();
      resources[buffer] = file.bytes;
    }
    const bytes = resources[buffer];
    if (!isCount(byteOffset) || !isCount(byteLength) || byteOffset + byteLength > bytes.length) {
      throw new InputError(`${uri && !isData(uri) ? uri : 'its data'} is cut off`);
    }
    return bytes.subarray(byteOffset, byteOffset + byteLength);
  };
  let unpacked = checkAccessors(json);
  for (const view of bufferViews) {
    const packed = packedRange(view);
    bytesOf(packed ?? view);
    if (packed) unpacked += packed.count * packed.byteStride;
  }
  if (!(unpacked <= MAX_UNPACKED_BYTES))
    throw new InputError('it unpacks to more than the limit of 1 GB');

  return {
    json: {
      ...json,
      buffers: buffers.map((buffer, i) => ({
        ...buffer,
        uri: i in resources ? String(i) : undefined,
      })),
      images: images.map(() => ({ uri: 'image' })),
      animations: [],
    },
    animations: json.animations ?? [],
    resources: resources as JSONDocument['resources'],
    images: images.map(({ uri, bufferView = -1 }, i) => {
      let opened: Opened | undefined;
      // A copy, so that sending the image to another process does not send the whole file.
      const open = (): Opened =>
        (opened ??=
          uri === undefined
            ? { bytes: bytesOf(bufferViews[bufferView]).slice() }
            : openUri(source, uri, IMAGE_EXTENSIONS));
      return { name: uri && !isData(uri) ? uri : `images[${i}]`, open };
    }),
  };
}
