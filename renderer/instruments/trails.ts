import { Vector3 } from 'three';
import type { Strokes } from './strokes';
import type { Column, Trace } from './trace';

const TRAIL_TICKS = 720;
/** A body that moved further than this many m in a tick was put there, and left no trail. */
const LONGEST_STEP = 12;

function read([x, y, z]: Column[], row: number, out: Vector3): boolean {
  out.set(x[row] ?? NaN, y[row] ?? NaN, z[row] ?? NaN);
  return !Number.isNaN(out.x);
}

/**
 * Strokes a trace's trails back from `tick`, which lies between two whole ones as the bodies do.
 * Steps under `grain` m are joined.
 */
export function strokeTrails(strokes: Strokes, trace: Trace, tick: number, grain: number): void {
  const [pen, point, later] = [new Vector3(), new Vector3(), new Vector3()];
  const now = Math.min(tick - trace.first, trace.times.length - 1);
  const newest = Math.floor(now);
  trace.trails.forEach((columns, i) => {
    strokes.color = trace.layout.trails[i].color;
    let isDown = read(columns, Math.ceil(now), later) && read(columns, newest, pen);
    pen.lerp(later, now - newest);
    for (let row = newest; row >= Math.max(0, newest - TRAIL_TICKS); row--) {
      const exists = read(columns, row, point);
      const step = pen.distanceTo(point);
      if (isDown && step < grain) continue;
      if (isDown && step < LONGEST_STEP) strokes.stroke(pen, point);
      pen.copy(point);
      isDown = exists;
    }
  });
}
