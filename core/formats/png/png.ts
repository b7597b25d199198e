// fast-png decodes the pixels. It checks no sizes, takes missing data for black, and misreads
// interlaced images of under 8 bits, so it is given only plain images that are known to be whole.
import { decode } from 'fast-png';
import { hasMark, joinBytes, viewOf } from '../files/bytes';
import { asDamage, InputError } from '../../document/input-error';
import type { Tools } from '../files/tools';
import { PNG_MARK } from '../files/images';

/** A little over 8,192 × 8,192. */
const MAX_PIXELS = 70_000_000;
const MAX_SIDE = 65_536;
const PALETTE = 3;
const COLOR_TYPES: Partial<Record<number, { channels: number; depths: number[] }>> = {
  0: { channels: 1, depths: [1, 2, 4, 8, 16] },
  2: { channels: 3, depths: [8, 16] },
  [PALETTE]: { channels: 1, depths: [1, 2, 4, 8] },
  4: { channels: 2, depths: [8, 16] },
  6: { channels: 4, depths: [8, 16] },
};
/** The first pixel and the steps between pixels, for each pass of an interlaced image. */
const INTERLACED = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
];

export interface GreyImage {
  width: number;
  height: number;
  /** Writes the brightness of a row of pixels, from 0 to 1. */
  readRow(y: number, out: Float32Array): void;
}

interface Size {
  width: number;
  height: number;
}

interface Header extends Size {
  depth: number;
  colorType: number;
  channels: number;
  interlaced: boolean;
}

function readHeader(bytes: Uint8Array): Header {
  if (!hasMark(bytes, PNG_MARK)) throw new InputError('it is not a PNG image');
  if (bytes.length < 33 || !hasMark(bytes, 'IHDR', 12))
    throw new InputError('it is cut off or damaged');
  const [width, height] = [16, 20].map((at) => viewOf(bytes).getUint32(at));
  if (width * height > MAX_PIXELS || Math.max(width, height) > MAX_SIDE) {
    throw new InputError(
      `it is ${width} × ${height} pixels; the limit is ${MAX_PIXELS / 1e6} million pixels, and ${MAX_SIDE} a side`,
    );
  }
  const [depth, colorType, , , interlace] = bytes.subarray(24);
  const kind = COLOR_TYPES[colorType];
  if (width * height === 0 || !kind?.depths.includes(depth))
    throw new InputError('its header is damaged');
  return { width, height, depth, colorType, channels: kind.channels, interlaced: interlace === 1 };
}

function readChunks(bytes: Uint8Array): { compressed: Uint8Array; palette: Uint8Array } {
  const view = viewOf(bytes);
  const data: Uint8Array[] = [];
  let palette: Uint8Array = new Uint8Array();
  for (let at = PNG_MARK.length; at + 12 <= bytes.length; at += 12 + view.getUint32(at)) {
    const content = bytes.subarray(at + 8, at + 8 + view.getUint32(at));
    if (hasMark(bytes, 'IDAT', at + 4)) data.push(content);
    if (hasMark(bytes, 'PLTE', at + 4)) palette = content;
    if (hasMark(bytes, 'IEND', at + 4)) return { compressed: joinBytes(data), palette };
  }
  throw new InputError('it is cut off');
}

/** Without checksums, which fast-png does not read. */
function plainPng({ width, height, depth, colorType }: Header, compressed: Uint8Array): Uint8Array {
  const text = (mark: string): Uint8Array =>
    Uint8Array.from(mark, (letter) => letter.charCodeAt(0));
  const word = (n: number): Uint8Array => Uint8Array.of(n >>> 24, n >>> 16, n >>> 8, n);
  const chunk = (type: string, content: Uint8Array): Uint8Array[] => [
    word(content.length),
    text(type),
    content,
    word(0),
  ];
  const header = joinBytes([word(width), word(height), Uint8Array.of(depth, colorType, 0, 0, 0)]);
  return joinBytes([
    text(PNG_MARK),
    ...chunk('IHDR', header),
    ...chunk('IDAT', compressed),
    ...chunk('IEND', text('')),
  ]);
}

const rowBytes = ({ width, depth, channels }: Header): number =>
  Math.ceil((width * channels * depth) / 8);
/** Each row starts with a byte that names its filter. */
const inflatedBytes = (image: Header): number => image.height * (1 + rowBytes(image));
const luminance = (red: number, green: number, blue: number): number =>
  0.2126 * red + 0.7152 * green + 0.0722 * blue;

function brightnessOf(
  image: Header,
  compressed: Uint8Array,
  palette: Uint8Array,
): (x: number, y: number) => number {
  const { width, depth, channels } = image;
  const { data } = decode(plainPng(image, compressed));
  const white = 2 ** depth - 1;
  const stride = rowBytes(image);
  const sample = (x: number, y: number): number =>
    depth >= 8
      ? data[channels * (y * width + x)]
      : (data[y * stride + ((x * depth) >> 3)] >> (8 - depth - ((x * depth) & 7))) & white;
  if (image.colorType === PALETTE) {
    return (x, y) => {
      const at = 3 * sample(x, y);
      if (at + 3 > palette.length)
        throw new InputError('a pixel has a colour that its palette lacks');
      return luminance(palette[at], palette[at + 1], palette[at + 2]) / 255;
    };
  }
  if (channels < 3) return (x, y) => sample(x, y) / white;
  return (x, y) => {
    const at = channels * (y * width + x);
    return luminance(data[at], data[at + 1], data[at + 2]) / white;
  };
}

/** Colours count by their brightness. Transparency is passed over. */
export function readGreyPng(bytes: Uint8Array, tools: Tools): GreyImage {
  const header = readHeader(bytes);
  const { compressed, palette } = readChunks(bytes);
  const passes = (header.interlaced ? INTERLACED : [[0, 0, 1, 1]])
    .map(([left, top, stepX, stepY]) => {
      const width = Math.ceil((header.width - left) / stepX);
      return {
        ...header,
        left,
        top,
        stepX,
        stepY,
        width,
        height: Math.ceil((header.height - top) / stepY),
      };
    })
    .filter(({ width, height }) => width > 0 && height > 0);
  try {
    const length = passes.reduce((sum, pass) => sum + inflatedBytes(pass), 0);
    const inflated = tools.inflate(compressed, length);
    if (inflated.length < length) throw new InputError('it is cut off');
    let end = 0;
    const decoded = passes.map((pass) => {
      const rows = inflated.subarray(end, (end += inflatedBytes(pass)));
      return { pass, brightness: brightnessOf(pass, tools.deflate(rows), palette) };
    });
    const readRow = (y: number, out: Float32Array): void => {
      for (const { pass, brightness } of decoded) {
        if (y % pass.stepY !== pass.top) continue;
        const row = (y - pass.top) / pass.stepY;
        for (let x = 0; x < pass.width; x++) out[pass.left + x * pass.stepX] = brightness(x, row);
      }
    };
    return { width: header.width, height: header.height, readRow };
  } catch (error) {
    throw asDamage(error);
  }
}
