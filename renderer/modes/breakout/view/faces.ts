// The markings on bricks, paddle and ball, drawn in greys that each body's own colour then tints.
import type { CanvasTexture } from 'three';
import { ZONE_ANGLES } from '../../../../core/contracts/breakout/court';
import { paint, type Pen } from '../../../viewport/paint';

function stroke(pen: Pen, path: string, color: string, lineWidth: number): void {
  Object.assign(pen, { strokeStyle: color, lineWidth }).stroke(new Path2D(path));
}

/** A brick's face of 128 × 64, lit from above, with an SVG path on it. */
function brickFace(path = '', lineWidth = 7): CanvasTexture {
  return paint(128, 64, (pen) => {
    const shade = pen.createLinearGradient(0, 0, 0, 64);
    shade.addColorStop(0, '#fff');
    shade.addColorStop(1, '#c4c4c4');
    pen.fillStyle = shade;
    pen.fillRect(0, 0, 128, 64);
    stroke(pen, path, '#4a4a4a', lineWidth);
  });
}

/** One mark for each hit that is left, centred. */
function tally(count: number, markAt: (x: number) => string): string {
  return Array.from({ length: count }, (_, i) => markAt(64 + 34 * (i - (count - 1) / 2))).join('');
}

export const FACES = {
  plain: () => brickFace(),
  tough: (hits: number) =>
    brickFace(
      tally(hits, (x) => `M${x} 32h0`),
      19,
    ),
  healing: (hits: number) => brickFace(tally(hits, (x) => `M${x - 10} 32h20M${x} 22v20`)),
  explosive: () => brickFace('M64 12v40M38 32h52M46 16l36 32M82 16l-36 32'),
  growing: () => brickFace('M64 52V32M64 34Q62 14 42 16Q44 34 64 34Q66 14 86 16Q84 34 64 34', 6),
  hard: () => brickFace('M18 16h0M64 16h0M110 16h0M18 48h0M64 48h0M110 48h0', 11),
  chaotic: () => brickFace('M14 42l20-20 20 20 20-20 20 20 20-20'),
};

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
      pen.rotate((degrees * Math.PI) / 180);
      stroke(pen, 'M0 21V-21M-13-7L0-21 13-7', '#16202c', 8);
    });
  });
}

/** Quarters from pole to pole, which show every turn. */
export function ballFace(dark: string): CanvasTexture {
  return paint(128, 64, (pen) => {
    ['#fff', dark, '#fff', dark].forEach((color, i) => {
      pen.fillStyle = color;
      pen.fillRect(32 * i, 0, 32, 64);
    });
  });
}

/** From `inner` at the centre to `outer` at the edges. */
export function radialFace(inner: string, middle: string, outer: string): CanvasTexture {
  return paint(256, 256, (pen) => {
    const shade = pen.createRadialGradient(128, 128, 0, 128, 128, 128);
    [inner, middle, outer].forEach((color, i) => shade.addColorStop([0, 0.35, 1][i], color));
    pen.fillStyle = shade;
    pen.fillRect(0, 0, 256, 256);
  });
}
