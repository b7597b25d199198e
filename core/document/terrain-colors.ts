// The colours of land, for the window and for exported files alike.
import { Color, MathUtils } from 'three';
import { SEA_LEVEL } from './settings';

export const SEA = new Color(0x2b83b0);

/** Heights in m and their colours: dry and warm, so that green boxes stand out. */
const BANDS = (
  [
    [SEA_LEVEL - 5, SEA],
    [SEA_LEVEL - 0.6, 0x6cc7c9],
    [SEA_LEVEL + 0.4, 0xf3e3b8],
    [0, 0xebd3a0],
    [5, 0xdfbb7e],
    [11, 0xcdab6e],
    [17, 0xb99c7f],
    [23, 0xf4efe8],
  ] as const
).map(([height, color]) => ({ height, color: new Color(color) }));

const ROCK = new Color(0xa8755a);

/** `slope` is in radians. */
export function terrainColor(height: number, slope: number, target: Color): Color {
  const above = BANDS.findIndex((band) => band.height > height);
  const upper = BANDS.at(above) ?? BANDS[0];
  const lower = above > 0 ? BANDS[above - 1] : upper;
  target.lerpColors(
    lower.color,
    upper.color,
    MathUtils.inverseLerp(lower.height, upper.height, height),
  );
  const dryness = MathUtils.smoothstep(height, SEA_LEVEL, SEA_LEVEL + 2);
  return target.lerp(ROCK, dryness * MathUtils.smoothstep(slope, 0.4, 0.9));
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
