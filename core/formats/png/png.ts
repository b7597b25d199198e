import { imageDimensionsFromData } from 'image-dimensions';
import { InputError } from '../../document/input-error';
import { joinBytes, viewOf } from '../files/bytes';
import type { Tools } from '../files/tools';

/** A little over 8,192 × 8,192. */
const MAX_PIXELS = 70_000_000;
const MAX_SIDE = 65_536;
const FIRST_CHUNK_AT = 8;
/** Where the header gives the bits of a sample. */
const DEPTH_AT = 24;

export interface GreyImage {
  width: number;
  height: number;
  /** Writes the brightness of a row of pixels, from 0 to 1. */
  readRow(y: number, out: Float32Array): void;
}

/** A fault in a note or a colour profile would stop the decoder, and heights need neither. */
function criticalChunks(bytes: Uint8Array): Uint8Array {
  const kept = [bytes.subarray(0, FIRST_CHUNK_AT)];
  for (let at = FIRST_CHUNK_AT; at + 12 <= bytes.length;) {
    const chunk = bytes.subarray(at, (at += 12 + viewOf(bytes).getUint32(at)));
    if (/[A-Z]/.test(String.fromCharCode(chunk[4]))) kept.push(chunk);
  }
  return joinBytes(kept);
}

/** Colours count by their brightness. Transparency is passed over. */
export async function readGreyPng(bytes: Uint8Array, tools: Tools): Promise<GreyImage> {
  const header = imageDimensionsFromData(bytes);
  if (header?.type !== 'png') throw new InputError('it is not a PNG image');
  const { width, height } = header;
  if (width * height > MAX_PIXELS || Math.max(width, height) > MAX_SIDE) {
    throw new InputError(
      `it is ${width} × ${height} pixels; the limit is ${MAX_PIXELS / 1e6} million pixels, and ${MAX_SIDE} a side`,
    );
  }
  const depth = bytes[DEPTH_AT] === 16 ? 16 : 8;
  const decode = await tools.pngDecoder();
  const rgba = await decode(criticalChunks(bytes), depth).catch((cause: unknown) => {
    throw new InputError('it is cut off or damaged', { cause });
  });
  const white = 2 ** depth - 1;
  function readRow(y: number, out: Float32Array): void {
    for (let x = 0, at = 4 * width * y; x < width; x++, at += 4)
      out[x] = (0.2126 * rgba[at] + 0.7152 * rgba[at + 1] + 0.0722 * rgba[at + 2]) / white;
  }
  return { width, height, readRow };
}
