// Havok stops a body in one step and bounces it in the next. By then a rule may have taken the brick
// away, and a ball has lost height. So its restitution is 0, and bodies are bounced here at once.
import { dot, length, scale, subtract, type Vec3 } from '../../../core/math/vectors';
import type { Contact, Pair } from './pairs';

/** For the corners of a face to share a hit. */
const ITERATIONS = 6;

export interface BounceRules {
  gravity: Vec3;
  /** In s: one of the solver's own. */
  substep: number;
  /** Slower hits do not bounce. */
  slowest: number;
}

/** Counts the fall across the gap. In semi-implicit Euler, a velocity is half a substep old. */
function reboundSpeed({ a, b }: Pair, contact: Contact, { gravity, substep }: BounceRules): number {
  const pull = (a.gravityScale - b.gravityScale) * dot(gravity, contact.normal);
  const lag = (pull * substep) / 2;
  const arrival = Math.sqrt(
    Math.max(0, (contact.closingSpeed + lag) ** 2 + 2 * pull * contact.gap),
  );
  return contact.restitution * arrival + lag;
}

/** Havok's friction goes by the load of the step before, so a hit that bounces off would have none. */
function rub({ a, b }: Pair, { normal, friction, impulse }: Contact, onA: Vec3, onB: Vec3): void {
  const relative = subtract(b.velocityAt(onB), a.velocityAt(onA));
  const slip = subtract(relative, scale(normal, dot(relative, normal)));
  const speed = length(slip);
  if (speed === 0 || friction === 0) return;
  const along = scale(slip, 1 / speed);
  const mobility = a.mobilityAt(onA, along) + b.mobilityAt(onB, along);
  const grip = Math.min(speed / mobility, friction * impulse);
  a.applyImpulse(scale(along, grip), onA);
  b.applyImpulse(scale(along, -grip), onB);
}

/** Adds its impulses to those of the contacts. */
export function bounce(pair: Pair, rules: BounceRules): void {
  const { a, b, contacts } = pair;
  const hits = contacts
    .filter((one) => one.restitution > 0 && one.impulse > 0 && one.closingSpeed > rules.slowest)
    .map((contact) => {
      // The step has brought each point along with its body.
      const [onA, onB] = [a.carried(contact.onA), b.carried(contact.onB)];
      const mobility = a.mobilityAt(onA, contact.normal) + b.mobilityAt(onB, contact.normal);
      return { contact, onA, onB, mobility, speed: reboundSpeed(pair, contact, rules), sum: 0 };
    })
    .filter(({ mobility }) => mobility > 0);

  for (let iteration = 0; iteration < (hits.length > 1 ? ITERATIONS : 1); iteration++) {
    for (const hit of hits) {
      const { contact, onA, onB } = hit;
      const parting = dot(subtract(b.velocityAt(onB), a.velocityAt(onA)), contact.normal);
      const impulse = Math.max((hit.speed - parting) / hit.mobility, -hit.sum);
      a.applyImpulse(scale(contact.normal, -impulse), onA);
      b.applyImpulse(scale(contact.normal, impulse), onB);
      hit.sum += impulse;
      contact.impulse += impulse;
    }
  }
  for (const { contact, onA, onB } of hits) rub(pair, contact, onA, onB);
}
