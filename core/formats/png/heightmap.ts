import type { Heightmap } from '../../document/assets';
import type { Tools } from '../files/tools';
import { readGreyPng } from './png';

/** This many make two million triangles. */
const MAX_SAMPLES = 1025 * 1025;

/**
 * Spreads `to` over the length of `from`, each the mean of the stretch that it stands for. The two
 * ends stay as they are, so that neighbouring tiles still meet.
 */
function resample(from: Float32Array, to: Float32Array): void {
  const last = from.length - 1;
  const step = last / (to.length - 1);
  for (let i = 0; i < to.length; i++) {
    const centre = i * step;
    const reach = Math.max(0.5, Math.min(step / 2, centre, last - centre));
    const [start, end] = [centre - reach + 0.5, centre + reach + 0.5];
    let sum = 0;
    for (let pixel = Math.max(0, Math.floor(start)); pixel < end && pixel <= last; pixel++) {
      sum += from[pixel] * (Math.min(end, pixel + 1) - Math.max(start, pixel));
    }
    to[i] = sum / (2 * reach);
  }
}

export async function readHeightmap(bytes: Uint8Array, tools: Tools): Promise<Heightmap> {
  const image = await readGreyPng(bytes, tools);
  const { width, height } = image;
  const shrink = Math.min(1, Math.sqrt(MAX_SAMPLES / (width * height)));
  const [columns, rows] = [width, height].map((side) => Math.max(2, Math.round(side * shrink)));

  const narrowed = new Float32Array(columns * height);
  const pixels = new Float32Array(width);
  for (let y = 0; y < height; y++) {
    image.readRow(y, pixels);
    resample(pixels, narrowed.subarray(y * columns, (y + 1) * columns));
  }

  const heights = new Float32Array(columns * rows);
  const [tall, short] = [new Float32Array(height), new Float32Array(rows)];
  for (let x = 0; x < columns; x++) {
    for (let y = 0; y < height; y++) tall[y] = narrowed[y * columns + x];
    resample(tall, short);
    for (let y = 0; y < rows; y++) heights[y * columns + x] = short[y];
  }
  return { type: 'heightmap', pixels: [width, height], columns, rows, heights };
}
