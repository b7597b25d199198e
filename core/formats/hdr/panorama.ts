// A Radiance .hdr image of all directions, made ready to light a scene.
import { DataUtils, type DataTextureLoaderTexData } from 'three';
import { HDRLoader } from 'three/addons/loaders/HDRLoader.js';
import type { Panorama } from '../../document/assets';
import { InputError } from '../../document/input-error';
import { lightOf } from './panorama-light';

const MAX_WIDTH = 8192;
/** A wider one is averaged down, which keeps its light. */
const KEPT_WIDTH = 2048;
const HEADER_BYTES = 16_384;
/** three.js fills in the rows of a file that ends early, but refuses these zeros as a row. */
const PADDING = 256;
const ENDS_EARLY = 'the image is damaged, or ends early';

function checkHeader(bytes: Uint8Array): void {
  const header = String.fromCharCode(...bytes.subarray(0, HEADER_BYTES));
  if (!header.startsWith('#?')) throw new InputError('it is not a Radiance .hdr image');
  if (/^FORMAT=32-bit_rle_xyze/m.test(header))
    throw new InputError('its colours are XYZ; save it as RGB');
  const [height, width] =
    /^\s*-Y\s+(\d+)\s+\+X\s+(\d+)\s*$/m.exec(header)?.slice(1).map(Number) ?? [];
  if (!height || !width)
    throw new InputError('it gives no size, or its rows do not run from the top left');
  if (width > MAX_WIDTH || height > MAX_WIDTH / 2)
    throw new InputError(
      `it is ${width} × ${height} pixels; the limit is ${MAX_WIDTH} × ${MAX_WIDTH / 2}`,
    );
}

/** Four half floats a pixel. */
function decode(bytes: Uint8Array): { width: number; height: number; data: Uint16Array } {
  const padded = new Uint8Array(bytes.length + PADDING);
  padded.set(bytes);
  let image: DataTextureLoaderTexData;
  try {
    image = new HDRLoader().parse(padded.buffer);
  } catch (cause) {
    throw new InputError(ENDS_EARLY, { cause });
  }
  const { width = 0, height = 0 } = image;
  const data = image.data as Uint16Array;
  // Rows that are not compressed come back with the padding as further pixels.
  const spare = data.length - 4 * width * height;
  if (spare !== 0 && spare < PADDING) throw new InputError(ENDS_EARLY);
  return { width, height, data };
}

export function readPanorama(bytes: Uint8Array): Panorama {
  checkHeader(bytes);
  const source = decode(bytes);
  const step = Math.ceil(source.width / KEPT_WIDTH);
  const [width, height] = [source.width, source.height].map((side) => Math.ceil(side / step));
  const rgb = new Float32Array(3 * width * height);
  for (let y = 0; y < step * height; y++) {
    for (let x = 0; x < step * width; x++) {
      const from = 4 * (Math.min(y, source.height - 1) * source.width + (x % source.width));
      const to = 3 * (Math.floor(y / step) * width + Math.floor(x / step));
      for (let c = 0; c < 3; c++)
        rgb[to + c] += DataUtils.fromHalfFloat(source.data[from + c]) / step ** 2;
    }
  }

  const light = lightOf({ width, height, rgb });
  const pixels = new Uint16Array(4 * width * height).map((_, at) =>
    DataUtils.toHalfFloat(at % 4 === 3 ? 1 : rgb[at - (at >> 2)]),
  );
  const warnings =
    Math.abs(source.width / source.height - 2) < 0.1
      ? []
      : ['It is not twice as wide as it is high, so it is stretched to go all round.'];
  return { type: 'panorama', width, height, pixels, ...light, warnings };
}
