import { STATE_FLOATS } from '../../../core/physics/records';
import { dot, subtract, vec3At } from '../../../core/math/vectors';
import type { Snapshot } from '../sandbox/snapshot';

/** Measures other snapshots against one: the root mean square distance in m between the same bodies. */
export function distanceFrom(reference: Snapshot): (other: Snapshot) => number {
  const slots = new Map(reference.bodies.map((body, slot) => [body?.id, slot]));
  return ({ bodies, states }) => {
    let [sum, count] = [0, 0];
    bodies.forEach((body, slot) => {
      const twin = slots.get(body?.id);
      // A box of the rain that has fallen again is another body.
      if (
        body?.def.motion !== 'dynamic' ||
        twin === undefined ||
        reference.bodies[twin]?.age !== body.age
      )
        return;
      const way = subtract(
        vec3At(states, slot * STATE_FLOATS),
        vec3At(reference.states, twin * STATE_FLOATS),
      );
      sum += dot(way, way);
      count++;
    });
    return count > 0 ? Math.sqrt(sum / count) : 0;
  };
}
