import { MAX_BODIES } from '../../../../core/physics/defs';
import { POSE_FLOATS, STATE_FLOATS } from '../../../../core/physics/records';
import { LOOK_FLOATS, writeLook } from '../../../../core/contracts/render-instances';
import type { Picture } from '../../../simulation/simulation';
import type { ColliderCache } from '../collider-cache';
import { type LiveBody, motionOf } from '../snapshot';
import type { PastSnapshot } from './history';

const isDrawn = (body: LiveBody | undefined): boolean => body !== undefined && !body.isHidden;

/** Shows a snapshot of the past in place of the live world, which waits untouched. */
export class PastPicture implements Picture {
  readonly looks = new Float32Array(MAX_BODIES * LOOK_FLOATS);
  looksVersion = 0;
  drawnCount = 0;
  #bodies: readonly (LiveBody | undefined)[] = [];
  #jumped: number[] = [];

  constructor(
    private readonly colliders: ColliderCache,
    public tick: number,
    public snapshot: PastSnapshot,
  ) {
    this.show(tick, snapshot);
  }

  get slotCount(): number {
    return this.snapshot.states.length / STATE_FLOATS;
  }

  show(tick: number, snapshot: PastSnapshot): void {
    this.tick = tick;
    this.snapshot = snapshot;
    for (let slot = 0; slot < Math.max(snapshot.bodies.length, this.#bodies.length); slot++) {
      const [body, old] = [snapshot.bodies[slot], this.#bodies[slot]];
      if (body === old) continue;
      this.#jumped.push(slot);
      if (body?.def === old?.def && body?.isHidden === old?.isHidden) continue;
      writeLook(this.looks, slot, body && this.colliders.look(body));
      this.drawnCount += Number(isDrawn(body)) - Number(isDrawn(old));
      this.looksVersion++;
    }
    this.#bodies = snapshot.bodies;
  }

  /** A body that was not moving at all is taken to have been asleep. */
  writePoses(out: Float32Array): number {
    const { states, bodies } = this.snapshot;
    let awake = 0;
    for (let slot = 0; slot < this.slotCount; slot++) {
      const [from, to] = [slot * STATE_FLOATS, slot * POSE_FLOATS];
      for (let i = 0; i < 3; i++) out[to + i] = states[from + i];
      for (let i = 0; i < 4; i++) out[to + 4 + i] = states[from + 3 + i];
      const moves = states[from + 7] !== 0 || states[from + 8] !== 0 || states[from + 9] !== 0;
      const body = bodies[slot];
      awake += out[to + 3] = Number(moves && body !== undefined && motionOf(body) === 'dynamic');
    }
    return awake;
  }

  takeJumpedSlots(): number[] {
    return this.#jumped.splice(0);
  }
}
