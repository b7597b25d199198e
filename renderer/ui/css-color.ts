/** From 0xRRGGBB. */
export const cssColor = (color: number): string => `#${color.toString(16).padStart(6, '0')}`;

/** The same hue for text and thin lines, dark enough to be read in the light theme. */
export const legibleColor = (color: number): string =>
  `light-dark(oklch(from ${cssColor(color)} min(l, 0.48) c h), ${cssColor(color)})`;
