import { Vector3 } from 'three';
import type { Strokes } from './strokes';
import type { Column } from './trace';

export interface TrailLimits {
  /** How far back a trail goes. */
  ticks: number;
  /** A body that moved further than this many m in a tick was put there, and left no trail. */
  longestStep: number;
}

export const FADING: TrailLimits = { ticks: 720, longestStep: 12 };

/** False where the trail has a gap. */
export function readTrail([x, y, z]: Column[], row: number, out: Vector3): boolean {
  out.set(x[row] ?? NaN, y[row] ?? NaN, z[row] ?? NaN);
  return !Number.isNaN(out.x);
}

/**
 * Strokes a trail back from the row `from`, which lies between two whole ones as the bodies do.
 * Steps under `grain` m are joined.
 */
export function strokeTrail(
  strokes: Strokes,
  trail: Column[],
  from: number,
  grain: number,
  { ticks, longestStep }: TrailLimits,
): void {
  const [pen, point, later] = [new Vector3(), new Vector3(), new Vector3()];
  const now = Math.min(from, trail[0].length - 1);
  const newest = Math.floor(now);
  let isDown = readTrail(trail, Math.ceil(now), later) && readTrail(trail, newest, pen);
  pen.lerp(later, now - newest);
  for (let row = newest; row >= Math.max(0, newest - ticks); row--) {
    const exists = readTrail(trail, row, point);
    const step = pen.distanceTo(point);
    if (isDown && step < grain) continue;
    if (isDown && step < longestStep) strokes.stroke(pen, point);
    pen.copy(point);
    isDown = exists;
  }
}
