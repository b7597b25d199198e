import type Ammo from 'ammo.js/wasm';
import { CONTACT_POINT_FLOATS, CONTACT_GAP } from '../../world/backend';
import { add, scale, vec3At } from '../../../core/math/vectors';
import { MOTION_FLOATS, SPIN, THRESHOLD, TOP_SPEED, VELOCITY } from './before-step';
import { DISPATCHER_MANIFOLDS, type Layout } from './layout';
import type { Runtime } from './runtime';

/** Turns Bullet's manifolds into impact and contact point records. It visits every contact, so it reads the heap. */
export class ContactReader {
  constructor(
    private readonly runtime: Runtime,
    private readonly layout: Layout,
    private readonly dispatcher: Ammo.btDispatcher,
    private readonly motion: Float32Array,
  ) {}

  read(): Float32Array {
    const { HEAP32: words, HEAPF32: floats } = this.runtime.ammo;
    const { motion } = this;
    const fields = this.layout.manifold;
    const manifolds = this.#manifolds;
    const records: number[] = [];

    for (let i = this.dispatcher.getNumManifolds() - 1; i >= 0; i--) {
      const manifold = words[manifolds + i] >>> 2;
      const count = words[manifold + fields.count];
      if (count === 0) continue;
      const a = this.#slotAt(manifold + fields.bodyA);
      const b = this.#slotAt(manifold + fields.bodyB);
      const atA = a * MOTION_FLOATS;
      const atB = b * MOTION_FLOATS;
      const threshold = Math.min(motion[atA + THRESHOLD], motion[atB + THRESHOLD]);
      // Most pairs in a pile are too slow to be worth a look at their points.
      if (motion[atA + TOP_SPEED] + motion[atB + TOP_SPEED] < threshold) continue;

      let fastest = -1;
      let found = 0;
      let impulse = 0;
      for (let n = 0; n < count; n++) {
        const point = manifold + fields.points + n * fields.pointWords;
        // A point beyond the solver's reach keeps the impulse of an earlier step.
        if (floats[point + this.layout.point.distance] <= floats[manifold + fields.reach])
          impulse += floats[point + this.layout.point.impulse];
        const speed = this.#closingSpeed(floats, a, b, point);
        if (speed <= fastest) continue;
        fastest = speed;
        found = point;
      }
      // Bullet's normal points from b to a.
      if (fastest >= threshold)
        records.push(b, a, ...this.#pointAndNormal(floats, found), fastest, impulse);
    }
    return Float32Array.from(records);
  }

  /** Writes as many contact point records as fit, and returns how many. Sleepers keep their manifolds. */
  writeContactPoints(out: Float32Array, isDynamic: (slot: number) => boolean): number {
    const { HEAP32: words, HEAPF32: floats } = this.runtime.ammo;
    const fields = this.layout.manifold;
    const { onA, onB, normal, distance, impulse } = this.layout.point;
    const manifolds = this.#manifolds;
    let at = 0;
    for (let i = this.dispatcher.getNumManifolds() - 1; i >= 0; i--) {
      const manifold = words[manifolds + i] >>> 2;
      const a = this.#slotAt(manifold + fields.bodyA);
      const b = this.#slotAt(manifold + fields.bodyB);
      const towardsA = isDynamic(a) === isDynamic(b) ? a > b : isDynamic(a);
      for (let n = 0; n < words[manifold + fields.count] && at < out.length; n++) {
        const point = manifold + fields.points + n * fields.pointWords;
        if (floats[point + distance] > CONTACT_GAP && floats[point + impulse] === 0) continue;
        for (let axis = 0; axis < 3; axis++) {
          out[at + axis] = (floats[point + onA + axis] + floats[point + onB + axis]) / 2;
          out[at + 3 + axis] = (towardsA ? 1 : -1) * floats[point + normal + axis];
        }
        at += CONTACT_POINT_FLOATS;
      }
    }
    return at / CONTACT_POINT_FLOATS;
  }

  /** The word at which the pointers to the manifolds start. */
  get #manifolds(): number {
    const { runtime } = this;
    return runtime.ammo.HEAP32[runtime.wordOf(this.dispatcher) + DISPATCHER_MANIFOLDS] >>> 2;
  }

  /** Of the body that the word at `pointer` points to. */
  #slotAt(pointer: number): number {
    const words = this.runtime.ammo.HEAP32;
    return words[(words[pointer] >>> 2) + this.layout.body.userIndex];
  }

  /** At least 0, or -1 for a near miss: Bullet keeps those too, but acts only if the gap closes. */
  #closingSpeed(heap: Float32Array, a: number, b: number, point: number): number {
    const { onA, onB, normal, distance, impulse } = this.layout.point;
    if (heap[point + distance] > 0 && heap[point + impulse] === 0) return -1;
    const speedOfA = this.#speedAlong(heap, a, point + onA, point + normal);
    return Math.max(0, this.#speedAlong(heap, b, point + onB, point + normal) - speedOfA);
  }

  #pointAndNormal(heap: Float32Array, point: number): number[] {
    const { onA, onB, normal } = this.layout.point;
    const between = scale(add(vec3At(heap, point + onA), vec3At(heap, point + onB)), 0.5);
    return [...between, ...vec3At(heap, point + normal)];
  }

  /** How fast a body's point moved along a normal before the step: (v + ω × r) · n. */
  #speedAlong(heap: Float32Array, slot: number, point: number, normal: number): number {
    const { motion } = this;
    const at = slot * MOTION_FLOATS;
    let speed = 0;
    for (let i = 0; i < 3; i++) {
      const j = (i + 1) % 3;
      const k = (i + 2) % 3;
      const turning =
        motion[at + SPIN + j] * (heap[point + k] - motion[at + k]) -
        motion[at + SPIN + k] * (heap[point + j] - motion[at + j]);
      speed += (motion[at + VELOCITY + i] + turning) * heap[normal + i];
    }
    return speed;
  }
}
