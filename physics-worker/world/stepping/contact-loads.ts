// Estimates how hard bodies press on each other: it is whatever kept them from falling freely.
import { dot, scale, subtract, type Vec3, ZERO } from '../../../core/math/vectors';
import type { BodyDef } from '../../../core/physics/defs';
import { slotOf } from '../../../core/physics/ids';
import type { ImpactEvent } from '../impact-events';
import type { Survey } from './survey';
import type { Traits } from './traits';

/** One dynamic body's side of a contact. */
export interface Side {
  body: Traits;
  /** In N: negative where the other side does the carrying. */
  load: number;
  /** In kg: this contact's share of the body and of all that is jointed to it. */
  carriedMass: number;
  /** How many contacts the body has. */
  contactCount: number;
}

export type Pushes = ReadonlyMap<number, { force: Vec3 }>;

export class ContactLoads {
  #velocities = new Map<BodyDef, Vec3>();

  /** Call after every tick, with its contacts and the forces that were applied in it. */
  sidesOf(survey: Survey, contacts: readonly ImpactEvent[], pushes: Pushes): Side[][] {
    const { inventory } = survey;
    const rigs = new Map(
      inventory.rigs.flatMap(({ bodies }) => bodies.map((one) => [one, bodies])),
    );
    const ends = contacts.map(({ a, b, normal }) =>
      [a, b].flatMap((id) => {
        const body = inventory.dynamicAt(slotOf(id));
        const inward = id === b ? normal : scale(normal, -1);
        return body ? [{ body, inward, rig: rigs.get(body) ?? [body] }] : [];
      }),
    );
    const endsByRig = new Map<Traits, (typeof ends)[number]>();
    for (const end of ends.flat()) {
      if (!endsByRig.get(end.rig[0])?.push(end)) endsByRig.set(end.rig[0], [end]);
    }

    const sides = ends.map((pair) =>
      pair.map(({ body, inward, rig }): Side => {
        const all = endsByRig.get(rig[0]) ?? [];
        const sharers = all.reduce((sum, end) => sum + Math.max(0, dot(end.inward, inward)), 0);
        const share = (of: (part: Traits) => number): number =>
          rig.reduce((sum, part) => sum + of(part), 0) / sharers;
        return {
          body,
          load: share((part) => dot(this.#support(part, survey, pushes), inward)),
          carriedMass: share(({ mass }) => mass),
          contactCount: all.filter((end) => end.body === body).length,
        };
      }),
    );
    const awake = inventory.census.dynamics.filter(({ slot }) => survey.isAwake(slot));
    this.#velocities = new Map(awake.map(({ slot, def }) => [def, survey.velocity(slot)]));
    return sides;
  }

  /** The force of contacts and joints on a body in the last tick. */
  #support({ slot, def, mass }: Traits, survey: Survey, pushes: Pushes): Vec3 {
    const { gravity, timestep } = survey.world;
    const velocity = survey.velocity(slot);
    const change = subtract(velocity, this.#velocities.get(def) ?? velocity);
    const acceleration = subtract(scale(change, 1 / timestep), scale(gravity, def.gravityScale));
    return subtract(scale(acceleration, mass), pushes.get(slot)?.force ?? ZERO);
  }
}
