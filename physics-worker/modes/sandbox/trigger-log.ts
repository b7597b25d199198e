import { slotOf } from '../../../core/physics/ids';
import type { WorldSync } from './world-sync';

export interface TriggerEvent {
  type: 'enter' | 'leave';
  /** In s. */
  time: number;
  trigger: string;
  /** The body that carries the trigger. */
  owner: string;
  body: string;
}

type Overlap = Pick<TriggerEvent, 'trigger' | 'owner' | 'body'>;

/** Collects by name what enters and leaves sensors. Those of one name on one body count as one. */
export class TriggerLog {
  readonly events: TriggerEvent[] = [];
  #inside = new Map<string, Overlap>();

  /** Call it after each tick. */
  note({ world, bodies }: WorldSync, tick: number): void {
    if (world.sensorEvents().length === 0) return;
    const now = new Map<string, Overlap>();
    for (const overlap of world.sensorOverlaps()) {
      const [owner, body] = [overlap.owner, overlap.body].map((id) => bodies[slotOf(id)]?.def);
      const trigger = owner?.sensors?.[overlap.sensor].name;
      if (!owner || !body || trigger === undefined) continue;
      now.set([owner.id, body.id, trigger].join(), { trigger, owner: owner.name, body: body.name });
    }
    const time = tick * world.def.timestep;
    for (const [key, names] of this.#inside)
      if (!now.has(key)) this.events.push({ type: 'leave', time, ...names });
    for (const [key, names] of now)
      if (!this.#inside.has(key)) this.events.push({ type: 'enter', time, ...names });
    this.#inside = now;
  }
}
