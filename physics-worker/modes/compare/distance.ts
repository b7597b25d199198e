import { STATE_FLOATS } from '../../../core/physics/records';
import { dot, subtract, vec3At } from '../../../core/math/vectors';
import type { Moment } from '../sandbox/moment';

/** Measures other moments against one: the root mean square distance in m between the same bodies. */
export function distanceFrom(reference: Moment): (other: Moment) => number {
  const slots = new Map(reference.pieces.map((piece, slot) => [piece?.key, slot]));
  return ({ pieces, states }) => {
    let [sum, count] = [0, 0];
    pieces.forEach((piece, slot) => {
      const twin = slots.get(piece?.key);
      // A box of the rain that has fallen again is another body.
      if (
        piece?.def.motion !== 'dynamic' ||
        twin === undefined ||
        reference.pieces[twin]?.age !== piece.age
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
