// The colours of land, for the window and for exported files alike.
import { Color, MathUtils } from 'three';
import { SEA_LEVEL } from './settings';

export const SEA = new Color(0x14618c);

/** Heights in m and their colours: the valley is sand, so that green boxes stand out. */
const BANDS = (
  [
    [SEA_LEVEL - 5, SEA],
    [SEA_LEVEL - 0.6, 0x6cc7c9],
    [SEA_LEVEL + 0.2, 0xc9b58a],
    [SEA_LEVEL + 1.4, 0xe0cfa4],
    [1.5, 0xd6c092],
    [4.5, 0xaaa562],
    [8, 0x7d9147],
    [15, 0x5f7a3a],
    [23, 0x6f7c4a],
  ] as const
).map(([height, color]) => ({ height, color: new Color(color) }));

export function terrainColor(height: number, target: Color): Color {
  const above = BANDS.findIndex((band) => band.height > height);
  const upper = BANDS.at(above) ?? BANDS[0];
  const lower = above > 0 ? BANDS[above - 1] : upper;
  return target.lerpColors(
    lower.color,
    upper.color,
    MathUtils.inverseLerp(lower.height, upper.height, height),
  );
}

/** For a terrain that is not the island: spreads its heights over the colours of dry land. */
export function dryLandHeights(positions: Float32Array): (height: number) => number {
  let [lowest, highest] = [Infinity, -Infinity];
  for (let at = 1; at < positions.length; at += 3) {
    lowest = Math.min(lowest, positions[at]);
    highest = Math.max(highest, positions[at]);
  }
  return (height) => 21 * MathUtils.inverseLerp(lowest, highest, height);
}
