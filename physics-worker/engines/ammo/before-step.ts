import type { Body } from './body';
import { type Layout, ORIGIN } from './layout';

/** Floats for each slot: centre of mass, velocity, angular velocity, impact threshold, speed of its fastest point, core. */
export const MOTION_FLOATS = 14;
export const VELOCITY = 3;
export const SPIN = 6;
export const THRESHOLD = 9;
export const TOP_SPEED = 10;
export const CORE = 11;

function lengthAt(floats: Float32Array, at: number): number {
  return Math.sqrt(floats[at] ** 2 + floats[at + 1] ** 2 + floats[at + 2] ** 2);
}

/** Notes how each body was moving before a step, for contact strengths and for sweeps. */
export function recordMotion(
  bodies: readonly (Body | undefined)[],
  heap: Float32Array,
  layout: Layout,
  out: Float32Array,
): void {
  for (const body of bodies) {
    if (!body) continue;
    const at = body.slot * MOTION_FLOATS;
    out[at + THRESHOLD] = body.impactThreshold;
    for (let i = 0; i < 3; i++) {
      out[at + i] = out[at + CORE + i] = heap[body.transformWord + ORIGIN + i];
      out[at + VELOCITY + i] = heap[body.word + layout.body.velocity + i];
      out[at + SPIN + i] = heap[body.word + layout.body.spin + i];
    }
    if (body.shape.core) out.set(body.core, at + CORE);
    const spin = lengthAt(out, at + SPIN);
    out[at + TOP_SPEED] =
      lengthAt(out, at + VELOCITY) + (spin > 0 ? spin * body.shape.outerRadius : 0);
  }
}
