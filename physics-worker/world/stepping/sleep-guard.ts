// Engines put to sleep whatever is slower than a few cm/s. This keeps awake what really moves.
import type { Backend } from '../backend';
import { length, type Pose, subtract } from '../../../core/math/vectors';
import { isCrowd } from './effort';
import { jointTraitsOf } from './joint-traits';
import type { Survey } from './survey';
import type { Traits } from './traits';

/** In s: well short of the time that any engine takes to put a body to sleep. */
const REVIEW = 0.2;
/**
 * A body rests if it is slower than this share of √(g · radius): 3 mm/s for a metre's cube, and
 * 0.4 mm/s for a die. Without gravity, nothing that moves rests.
 */
const RESTING_FROUDE = 0.001;
/** In radii a second. Damping never quite stops a weightless body. */
const STOPPED = 1e-5;
/** A motor has stalled below this share of its speed. */
const STALLED = 0.1;

/** How far the farthest point of a body has moved, at most. */
function travel(from: Pose, to: Pose, radius: number): number {
  const [x, y, z, w] = from.rotation.map((part, index) => part - to.rotation[index]);
  const chord = Math.sqrt(x * x + y * y + z * z + w * w);
  // A quaternion and its negative are the same rotation.
  const angle = 2 * Math.min(chord, Math.sqrt(Math.max(0, 4 - chord * chord)));
  return length(subtract(to.position, from.position)) + angle * radius;
}

type Levels = ReadonlyMap<Traits, number>;

export class SleepGuard {
  #last = new Map<Traits['def'], { pose: Pose; isKeptAwake: boolean }>();
  #seconds = 0;
  #backend: Backend | undefined;

  /** Call before each step. `levels` says how many bodies lie below those that are stacked. */
  review(survey: () => Survey, backend: Backend, timestep: number, levels?: Levels): void {
    // In a new backend, every body may sleep.
    if (backend !== this.#backend) this.#last.clear();
    this.#backend = backend;
    if (this.#seconds >= REVIEW - timestep / 2 || this.#seconds === 0) {
      this.#judge(survey(), backend, this.#seconds, levels);
      this.#seconds = 0;
    }
    this.#seconds += timestep;
  }

  #judge(survey: Survey, backend: Backend, seconds: number, levels?: Levels): void {
    const { inventory } = survey;
    const restingSpeeds = this.#restingSpeedsOfRigs(survey);
    // Where a game or a crowd would let loose bodies sleep, they do.
    const watchesAll = survey.world.accuracy !== 'realtime' && !isCrowd(survey);
    const next = new Map<Traits['def'], { pose: Pose; isKeptAwake: boolean }>();
    for (const body of inventory.census.dynamics) {
      const { slot, def, radius } = body;
      if (!def.canSleep || !survey.isAwake(slot)) continue;
      const weight = survey.g * Math.abs(def.gravityScale);
      const last = this.#last.get(def);
      const isWatched = watchesAll || restingSpeeds.has(body) || weight < 1;
      if (!isWatched && !last) continue;

      // A solver lets a stack sway, the more the higher, and that is no real motion.
      const sway = 1 + (levels?.get(body) ?? 0);
      const resting = Math.min(
        Math.max(sway * RESTING_FROUDE * Math.sqrt(weight * radius), STOPPED * radius),
        restingSpeeds.get(body) ?? Infinity,
      );
      const pose = survey.pose(slot);
      const isKeptAwake =
        isWatched && !!last && travel(last.pose, pose, radius) > resting * seconds;
      if (isKeptAwake !== (last?.isKeptAwake ?? false)) backend.setCanSleep(slot, !isKeptAwake);
      if (isWatched) next.set(def, { pose, isKeptAwake });
    }
    this.#last = next;
  }

  /** For every jointed body: in m/s, and Infinity unless a motor drives it. */
  #restingSpeedsOfRigs({ inventory }: Survey): Map<Traits, number> {
    const speeds = new Map<Traits, number>();
    for (const joint of inventory.joints.values()) {
      const { linear, angular } = jointTraitsOf(joint).driven;
      for (const body of [joint.a, joint.b].flatMap((end) => inventory.dynamicAt(end) ?? [])) {
        const driven = STALLED * Math.max(linear, angular * body.radius);
        speeds.set(body, Math.min(driven || Infinity, speeds.get(body) ?? Infinity));
      }
    }
    return speeds;
  }
}
