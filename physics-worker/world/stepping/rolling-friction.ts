// No engine here has both rolling and spinning friction, so they are a torque that the world applies.
import type { ImpactEvent } from '../impact-events';
import type { BodyDef } from '../../../core/physics/defs';
import { slotOf } from '../../../core/physics/ids';
import { add, dot, length, scale, subtract, type Vec3, ZERO } from '../../../core/math/vectors';
import type { Survey } from './survey';
import { resistsRolling, type Traits } from './traits';

/** One dynamic body's side of a contact. */
interface Side {
  body: Traits;
  /** Points into the body. */
  normal: Vec3;
  /** The body with all that is jointed to it. */
  carried: readonly Traits[];
}

interface Grip {
  /** On the pair's second body, in N·m. */
  torque: Vec3;
  /** Of the second body against the first. */
  spin: Vec3;
}

const limited = (vector: Vec3, most: number): Vec3 =>
  length(vector) > most ? scale(vector, most / length(vector)) : vector;

export class RollingFriction {
  #grips = new Map<string, Grip>();
  #velocities = new Map<BodyDef, Vec3>();

  /**
   * The torque on each slot for the next tick. `contacts` are the last tick's, and `pushes` the
   * forces that were applied in it.
   */
  torques(
    survey: Survey,
    impacts: readonly ImpactEvent[],
    pushes: ReadonlyMap<number, { force: Vec3 }>,
  ): Map<number, Vec3> {
    const { inventory, world } = survey;
    const rigOf = new Map(
      inventory.rigs.flatMap(({ bodies }) => bodies.map((body) => [body, bodies])),
    );
    const sidesOn = new Map<Traits, Side[]>();
    const sidesOf = ({ a, b, normal }: ImpactEvent): Side[] =>
      [a, b].flatMap((id) => {
        const body = inventory.dynamicAt(slotOf(id));
        if (!body) return [];
        const side = {
          body,
          normal: id === b ? normal : scale(normal, -1),
          carried: rigOf.get(body) ?? [body],
        };
        if (!sidesOn.get(side.carried[0])?.push(side)) sidesOn.set(side.carried[0], [side]);
        return [side];
      });
    const pairs = impacts.flatMap((impact) => {
      const defs = [impact.a, impact.b].flatMap((id) => inventory.defAt(slotOf(id)) ?? []);
      return defs.some(resistsRolling) ? [{ impact, defs, sides: sidesOf(impact) }] : [];
    });

    /** In N. Engines do not report it, but it is whatever kept the bodies from falling freely. */
    const loadOn = ({ carried, normal }: Side): number => {
      let force = 0;
      for (const { slot, def, mass } of carried) {
        const change = subtract(
          survey.velocity(slot),
          this.#velocities.get(def) ?? survey.velocity(slot),
        );
        const acceleration = subtract(
          scale(change, 1 / world.timestep),
          scale(world.gravity, def.gravityScale),
        );
        force += dot(subtract(scale(acceleration, mass), pushes.get(slot)?.force ?? ZERO), normal);
      }
      const sharers = sidesOn.get(carried[0]) ?? [];
      return force / sharers.reduce((sum, side) => sum + Math.max(0, dot(side.normal, normal)), 0);
    };

    const torques = new Map<number, Vec3>();
    const grips = new Map<string, Grip>();
    for (const { impact, defs, sides } of pairs) {
      if (sides.length === 0) continue;
      const { normal, point } = impact;
      const [a, b] = [slotOf(impact.a), slotOf(impact.b)];
      const loads = sides.map(loadOn);
      const load = Math.max(0, ...loads);
      const { body } = sides[Math.max(0, loads.indexOf(load))];
      const moment = load * Math.abs(dot(subtract(survey.centreOfMass(body), point), normal));
      const inertia =
        1 / sides.reduce((sum, side) => sum + 1 / (side.body.mass * side.body.unitInertia[0]), 0);

      // The torque that would stop the spin in a tick, given how the last one changed it.
      const key = `${impact.a} ${impact.b}`;
      const spin = subtract(survey.angularVelocity(b), survey.angularVelocity(a));
      const last = this.#grips.get(key) ?? { torque: ZERO, spin };
      const expected = subtract(scale(spin, 2), last.spin);
      const stopping = subtract(
        last.torque,
        scale(
          expected,
          inertia /
            world.timestep /
            sides
              .map(
                (side) =>
                  sidesOn.get(side.carried[0])?.filter((other) => other.body === side.body)
                    .length ?? 1,
              )
              .reduce((x, y) => Math.max(x, y)),
        ),
      );
      const about = scale(normal, dot(stopping, normal));
      const torque = add(
        limited(
          subtract(stopping, about),
          moment * Math.max(...defs.map((def) => def.rollingFriction)),
        ),
        limited(about, moment * Math.max(...defs.map((def) => def.spinningFriction))),
      );
      grips.set(key, { torque, spin });
      for (const {
        body: { slot },
      } of sides) {
        torques.set(slot, add(torques.get(slot) ?? ZERO, scale(torque, slot === b ? 1 : -1)));
      }
    }

    this.#grips = grips;
    const awake = inventory.census.dynamics.filter(({ slot }) => survey.isAwake(slot));
    this.#velocities = new Map(awake.map(({ slot, def }) => [def, survey.velocity(slot)]));
    return torques;
  }
}
