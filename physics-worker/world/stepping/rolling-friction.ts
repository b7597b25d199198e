// No engine here has both rolling and spinning friction, so they are a torque that the world applies.
import { add, dot, length, scale, subtract, type Vec3, ZERO } from '../../../core/math/vectors';
import { slotOf } from '../../../core/physics/ids';
import type { ImpactEvent } from '../impact-events';
import { ContactLoads, type Pushes, type Side } from './contact-loads';
import type { Survey } from './survey';

interface Grip {
  /** On the pair's second body, in N·m. */
  torque: Vec3;
  /** Of the second body against the first. */
  spin: Vec3;
}

const limited = (vector: Vec3, most: number): Vec3 =>
  length(vector) > most ? scale(vector, most / length(vector)) : vector;

function frictionsOf(
  { a, b }: ImpactEvent,
  { inventory }: Survey,
): [rolling: number, spinning: number] {
  const defs = [a, b].flatMap((id) => inventory.defAt(slotOf(id)) ?? []);
  return [
    Math.max(...defs.map((def) => def.rollingFriction)),
    Math.max(...defs.map((def) => def.spinningFriction)),
  ];
}

/** The torque that would stop the pair's spin in a tick, as far as friction can give it. */
function gripOf(contact: ImpactEvent, sides: Side[], last: Grip | undefined, survey: Survey): Grip {
  const { a, b, normal, point } = contact;
  const spin = subtract(survey.angularVelocity(slotOf(b)), survey.angularVelocity(slotOf(a)));
  const armOf = ({ body }: Side): number =>
    Math.abs(dot(subtract(survey.centreOfMass(body), point), normal));
  const carried = sides.reduce((most, side) => (side.load > most.load ? side : most));
  const moment = Math.max(0, carried.load) * armOf(carried);

  // An inertia that is guessed too great overshoots, so these are on the low side.
  const spinning = ({ body, contactCount }: Side): number =>
    (body.mass * body.unitInertia[0]) / contactCount;
  const rolling = (side: Side): number =>
    spinning(side) + (side.carriedMass * armOf(side) ** 2) / 4;
  // Under the last torque, the spin would change as it did in the last tick.
  const coming = subtract(scale(spin, 2), last?.spin ?? spin);
  const stopping = (inertiaOf: (side: Side) => number): Vec3 => {
    const inertia = 1 / sides.reduce((sum, side) => sum + 1 / inertiaOf(side), 0);
    return subtract(last?.torque ?? ZERO, scale(coming, inertia / survey.world.timestep));
  };
  const aboutNormal = (torque: Vec3): Vec3 => scale(normal, dot(torque, normal));

  const [rollingFriction, spinningFriction] = frictionsOf(contact, survey);
  const roll = stopping(rolling);
  const torque = add(
    limited(subtract(roll, aboutNormal(roll)), rollingFriction * moment),
    limited(aboutNormal(stopping(spinning)), spinningFriction * moment),
  );
  return { torque, spin };
}

export class RollingFriction {
  readonly #loads = new ContactLoads();
  #grips = new Map<string, Grip>();

  /** The torque on each slot for the next tick, from the last one's contacts and applied forces. */
  torques(survey: Survey, contacts: readonly ImpactEvent[], pushes: Pushes): Map<number, Vec3> {
    const resisting = contacts.filter((contact) => Math.max(...frictionsOf(contact, survey)) > 0);
    const torques = new Map<number, Vec3>();
    const grips = new Map<string, Grip>();
    this.#loads.sidesOf(survey, resisting, pushes).forEach((sides, index) => {
      if (sides.length === 0) return;
      const contact = resisting[index];
      const key = `${contact.a} ${contact.b}`;
      const grip = gripOf(contact, sides, this.#grips.get(key), survey);
      grips.set(key, grip);
      for (const { slot } of sides.map(({ body }) => body)) {
        const torque = scale(grip.torque, slot === slotOf(contact.b) ? 1 : -1);
        torques.set(slot, add(torques.get(slot) ?? ZERO, torque));
      }
    });
    this.#grips = grips;
    return torques;
  }
}
