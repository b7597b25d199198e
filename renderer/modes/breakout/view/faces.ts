// The markings on bricks, paddle and ball, drawn in greys that each body's own colour then tints.
import type { CanvasTexture } from 'three';
import { ZONE_ANGLES } from '../../../../core/contracts/breakout/court';
import type { BrickKind } from '../../../../core/contracts/breakout/level';
import { DEGREE } from '../../../../core/math/scalars';
import { paint, type Pen } from '../../../viewport/paint';

function stroke(pen: Pen, path: string, color: string, lineWidth: number): void {
  Object.assign(pen, { strokeStyle: color, lineWidth }).stroke(new Path2D(path));
}

/** One mark for each hit that is left, centred. */
function tally(count: number, markAt: (x: number) => string): string {
  return Array.from({ length: count }, (_, i) => markAt(64 + 34 * (i - (count - 1) / 2))).join('');
}

const MARKS: Partial<Record<BrickKind, (hits: number) => string>> = {
  tough: (hits) => tally(hits, (x) => `M${x} 32h0`),
  healing: (hits) => tally(hits, (x) => `M${x - 10} 32h20M${x} 22v20`),
  explosive: () => 'M64 12v40M38 32h52M46 16l36 32M82 16l-36 32',
  growing: () => 'M64 52V32M64 34Q62 14 42 16Q44 34 64 34Q66 14 86 16Q84 34 64 34',
  hard: () => 'M18 16h0M64 16h0M110 16h0M18 48h0M64 48h0M110 48h0',
  chaotic: () => 'M14 42l20-20 20 20 20-20 20 20 20-20',
};
const MARK_WIDTHS: Partial<Record<BrickKind, number>> = { tough: 21, hard: 11, explosive: 5 };

/** What tells a kind of brick from the others without colour: an SVG path on a face of 128 × 64. */
export function markOf(kind: BrickKind, hits: number): { path: string; width: number } {
  return { path: MARKS[kind]?.(hits) ?? '', width: MARK_WIDTHS[kind] ?? 7 };
}

/** The second joins the first when one hit is left. */
const CRACKS = [
  'M70 64l-7-14 6-12-9-13 5-11-4-14M69 38l17-5 9 7M60 25l-16-6-8 4',
  'M0 20l14 6 9-5 10 17-4 12 7 14M33 38l14 8 16 4M128 44l-15-5-8-15 6-10-5-14M105 24l-19 9M95 40l3 24',
];

/** Lit from above. */
export function brickFace(kind: BrickKind, hits = 1, isCracked = false): CanvasTexture {
  const draw = (pen: Pen): void => {
    const shade = pen.createLinearGradient(0, 0, 0, 64);
    shade.addColorStop(0, '#fff');
    shade.addColorStop(1, '#b8b8b8');
    pen.fillStyle = shade;
    pen.fillRect(0, 0, 128, 64);
    if (isCracked) stroke(pen, CRACKS.slice(0, hits === 1 ? 2 : 1).join(''), '#181818', 4);
    const { path, width } = markOf(kind, hits);
    stroke(pen, path, '#101010', width);
  };
  return paint(128, 64, draw, 2);
}

/** From the middle zone outwards. */
const ZONE_COLORS = ['#f4f8ff', '#7fe9ff', '#58dd85', '#ffd943'];

/** The seven zones, each with an arrow the way that it sends the ball. */
export function paddleFace(): CanvasTexture {
  const zone = 64;
  return paint(zone * ZONE_ANGLES.length, 90, (pen) => {
    ZONE_ANGLES.forEach((degrees, i) => {
      pen.resetTransform();
      pen.fillStyle = ZONE_COLORS[Math.abs(i - (ZONE_ANGLES.length - 1) / 2)];
      pen.fillRect(i * zone, 0, zone, 90);
      pen.translate((i + 0.5) * zone, 45);
      pen.rotate(degrees * DEGREE);
      stroke(pen, 'M0 21V-21M-13-7L0-21 13-7', '#16202c', 8);
    });
  });
}

/** Quarters from pole to pole, which show every turn. The dark equator is an outline to the viewer. */
export function ballFace(dark: string): CanvasTexture {
  return paint(128, 64, (pen) => {
    ['#fff', dark, '#fff', dark].forEach((color, i) => {
      pen.fillStyle = color;
      pen.fillRect(32 * i, 0, 32, 64);
    });
    stroke(pen, 'M0 32h128', '#222a38', 18);
  });
}

/** Each stop is a share of the radius, and the colour there. */
export function radialFace(stops: readonly (readonly [number, string])[]): CanvasTexture {
  return paint(256, 256, (pen) => {
    const shade = pen.createRadialGradient(128, 128, 0, 128, 128, 128);
    for (const [share, color] of stops) shade.addColorStop(share, color);
    pen.fillStyle = shade;
    pen.fillRect(0, 0, 256, 256);
  });
}
