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
/** In m/s². Under less, even a fall starts slowly enough for an engine to end it. */
const LOW_GRAVITY = 1;
/** A body among others that goes to and fro within this reach for so long only jitters. */
const JITTER = { radii: 0.5, seconds: 1 };

/** How far the farthest point of a body has moved, at most. */
function travel(from: Pose, to: Pose, radius: number): number {
  const [x, y, z, w] = from.rotation.map((part, index) => part - to.rotation[index]);
  const chord = Math.sqrt(x * x + y * y + z * z + w * w);
  // A quaternion and its negative are the same rotation.
  const angle = 2 * Math.min(chord, Math.sqrt(Math.max(0, 4 - chord * chord)));
  return length(subtract(to.position, from.position)) + angle * radius;
}

type Levels = ReadonlyMap<Traits, number>;

interface Watch {
  pose: Pose;
  /** Since it came near to where it is: its first pose, and the length of its path, in m. */
  stay: { from: Pose; path: number; seconds: number };
  isKeptAwake: boolean;
}

export class SleepGuard {
  #last = new Map<Traits['def'], Watch>();
  #seconds = 0;
  #backend: Backend | undefined;

  /** Call before each step. `levels` says how many bodies lie below each one in a heap. */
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
    const stalling = this.#stallingSpeeds(survey);
    // Where a game or a crowd would let loose bodies sleep, they do.
    const watchesAll = survey.world.accuracy !== 'realtime' && !isCrowd(survey);
    const next = new Map<Traits['def'], Watch>();
    for (const body of survey.inventory.census.dynamics) {
      const { slot, def, radius } = body;
      if (!def.canSleep || !survey.isAwake(slot)) continue;
      const weight = survey.g * Math.abs(def.gravityScale);
      const last = this.#last.get(def);
      const isLoose = !stalling.has(body);
      if (!watchesAll && isLoose && weight >= LOW_GRAVITY) {
        if (last?.isKeptAwake) backend.setCanSleep(slot, true);
        continue;
      }

      // A solver lets a stack sway, the more the higher, and that is no real motion.
      const level = levels?.get(body);
      const resting = Math.min(
        Math.max(
          (1 + (level ?? 0)) * RESTING_FROUDE * Math.sqrt(weight * radius),
          STOPPED * radius,
        ),
        stalling.get(body) ?? Infinity,
      );
      const pose = survey.pose(slot);
      const step = last ? travel(last.pose, pose, radius) : 0;
      // Far from the origin, rounding can hold a drifting body in place.
      const isDrifting = weight === 0 && isLoose && survey.speed(slot) > resting;
      const net = last ? travel(last.stay.from, pose, radius) : 0;
      const stay =
        last && net < JITTER.radii * radius
          ? { ...last.stay, path: last.stay.path + step, seconds: last.stay.seconds + seconds }
          : { from: pose, path: 0, seconds: 0 };
      const isJittering =
        isLoose && level !== undefined && stay.seconds > JITTER.seconds && net < stay.path / 2;

      const hasMoved = step > resting * seconds;
      const isKeptAwake = isDrifting || (hasMoved && !isJittering);
      if (isKeptAwake !== (last?.isKeptAwake ?? false)) backend.setCanSleep(slot, !isKeptAwake);
      next.set(def, { pose, stay, isKeptAwake });
    }
    this.#last = next;
  }

  /** For every jointed body: in m/s, and Infinity unless a motor drives it. */
  #stallingSpeeds({ inventory }: Survey): Map<Traits, number> {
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
