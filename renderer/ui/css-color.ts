import { sumOf } from '../../core/math/statistics';

/** From 0xRRGGBB. */
export const cssColor = (color: number): string => `#${color.toString(16).padStart(6, '0')}`;

/** The luminance up to which text on a light ground has a contrast of 5 to 1. */
const MOST_LUMINANCE = 0.13;
const LUMINANCE_SHARES = [0.2126, 0.7152, 0.0722];
const GAMMA = 2.2;

/** A colour that was chosen for a dark ground, as the same hue for a light one. White turns dark. */
export function deepened(color: number): number {
  const pale = [16, 8, 0].map((shift) => (color >> shift) & 0xff);
  const vivid = pale.map((part) => part - 0.7 * Math.min(...pale));
  const luminance = sumOf(vivid, (part, i) => LUMINANCE_SHARES[i] * (part / 0xff) ** GAMMA);
  const dimming = Math.min(1, MOST_LUMINANCE / luminance) ** (1 / GAMMA);
  return vivid.reduce((packed, part) => (packed << 8) | Math.round(part * dimming), 0);
}

/** For text and thin lines, in either theme. */
export const legibleColor = (color: number): string =>
  `light-dark(${cssColor(deepened(color))}, ${cssColor(color)})`;
