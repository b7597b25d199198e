import type Ammo from 'ammo.js/wasm';
import { MOTION_FLOATS, SPIN, THRESHOLD, TOP_SPEED, VELOCITY } from './before-step';
import { DISPATCHER_MANIFOLDS, type Layout } from './layout';
import type { Runtime } from './runtime';

/** Turns Bullet's manifolds into contact records. It visits every contact, so it reads the heap. */
export class ContactReader {
  constructor(
    private readonly runtime: Runtime,
    private readonly layout: Layout,
    private readonly dispatcher: Ammo.btDispatcher,
    private readonly motion: Float32Array,
  ) {}

  read(): Float32Array {
    const { HEAP32: words, HEAPF32: floats } = this.runtime.ammo;
    const { manifold: fields, point: pointFields, body: bodyFields } = this.layout;
    const manifolds = words[this.runtime.wordOf(this.dispatcher) + DISPATCHER_MANIFOLDS] >>> 2;
    const records: number[] = [];

    for (let i = this.dispatcher.getNumManifolds() - 1; i >= 0; i--) {
      const manifold = words[manifolds + i] >>> 2;
      const count = words[manifold + fields.count];
      if (count === 0) continue;
      const a = words[(words[manifold + fields.bodyA] >>> 2) + bodyFields.userIndex];
      const b = words[(words[manifold + fields.bodyB] >>> 2) + bodyFields.userIndex];

      let fastest = Math.min(
        this.motion[a * MOTION_FLOATS + THRESHOLD],
        this.motion[b * MOTION_FLOATS + THRESHOLD],
      );
      // Most pairs in a pile are too slow to be worth a look at their points.
      if (
        this.motion[a * MOTION_FLOATS + TOP_SPEED] + this.motion[b * MOTION_FLOATS + TOP_SPEED] <=
        fastest
      )
        continue;
      let found = 0;
      for (let n = 0; n < count; n++) {
        const point = manifold + fields.points + n * fields.pointWords;
        // Bullet keeps near misses too, but acts on one only as far as to close its gap.
        const touches =
          floats[point + pointFields.distance] <= 0 || floats[point + pointFields.impulse] > 0;
        if (!touches) continue;
        // Bullet's normal points from b to a.
        const normal = point + pointFields.normal;
        const speed =
          this.#speedAlong(floats, b, point + pointFields.onB, normal) -
          this.#speedAlong(floats, a, point + pointFields.onA, normal);
        if (speed <= fastest) continue;
        fastest = speed;
        found = point;
      }
      if (found === 0) continue;

      records.push(b, a);
      for (let axis = 0; axis < 3; axis++) {
        records.push(
          (floats[found + pointFields.onA + axis] + floats[found + pointFields.onB + axis]) / 2,
        );
      }
      for (let axis = 0; axis < 3; axis++) records.push(floats[found + pointFields.normal + axis]);
      records.push(fastest);
    }
    return Float32Array.from(records);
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
