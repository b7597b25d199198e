import { mean } from '../../../core/math/statistics';
import { STATE_FLOATS } from '../../../core/physics/records';
import { length, subtract, type Vec3, vec3At } from '../../../core/math/vectors';
import type { Snapshot, LiveBody } from '../sandbox/snapshot';

const WINDOW_SECONDS = 1;
/** A body that stays within this many m for a whole window is at rest. */
const RESTING_REACH = 0.02;

interface Path {
  body: LiveBody;
  start: Vec3;
  end: Vec3;
  /** In m. Infinite once it is known not to rest. */
  travelled: number;
}

/** Measures how far resting bodies travel without getting anywhere. */
export class JitterMeter {
  /** Their mean in the last whole window, in m/s. Null if none rested. */
  jitter: number | null = null;
  /** By slot. */
  #paths: (Path | undefined)[] = [];
  #ticks = 0;

  constructor(private readonly timestep: number) {}

  /** Takes the start, and then each tick. With `isStill`, nothing has moved since the last. */
  observe({ bodies, states }: Snapshot, isStill = false): void {
    const positionOf = (slot: number): Vec3 => vec3At(states, slot * STATE_FLOATS);
    this.#paths.forEach((path, slot) => {
      if (!path || isStill) return;
      const end = positionOf(slot);
      const rests = path.body === bodies[slot] && length(subtract(end, path.start)) < RESTING_REACH;
      path.travelled += rests ? length(subtract(end, path.end)) : Infinity;
      path.end = end;
    });

    const ticksAWindow = Math.ceil(WINDOW_SECONDS / this.timestep - 1e-6);
    if (this.#ticks++ % ticksAWindow !== 0) return;
    const detours = this.#paths.flatMap((path) =>
      path && path.travelled < Infinity
        ? Math.max(0, path.travelled - length(subtract(path.end, path.start)))
        : [],
    );
    this.jitter = detours.length > 0 ? mean(detours) / (ticksAWindow * this.timestep) : null;
    this.#paths = bodies.map((body, slot) =>
      body?.def.motion === 'dynamic'
        ? { body, start: positionOf(slot), end: positionOf(slot), travelled: 0 }
        : undefined,
    );
  }
}
