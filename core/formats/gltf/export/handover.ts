// Where a body gives way to its pieces. They switch between two ticks, so each of them needs a key
// on the far side of that, or it would stand still for half a tick and then jump.
import { groupBy } from '../../../collections/group-by';
import { combinePoses, NO_ROTATION, type Pose, scale, type Vec3 } from '../../../math/vectors';
import { STATE_FLOATS, stateAt } from '../../../physics/records';
import type { MotionBody } from '../../motion/motion';

/** A body's pose at a tick at which it is not there. */
export interface Unseen {
  body: MotionBody;
  pose: Pose;
}

const shifted = (pose: Pose, position: Vec3): Pose =>
  combinePoses(pose, { position, rotation: NO_ROTATION });

export class Handovers {
  #bodies: readonly (MotionBody | undefined)[] = [];
  #given: readonly (MotionBody | undefined)[] = [];
  #states = new Float32Array();

  /** Call it for each tick, with the same array only for the same bodies.
   * Gives the new pieces as they were a tick ago, and their wholes as they would be now. */
  next(
    bodies: readonly (MotionBody | undefined)[],
    states: Float32Array,
  ): { before: Unseen[]; after: Unseen[] } {
    if (bodies === this.#given) {
      this.#remember(states);
      return { before: [], after: [] };
    }
    this.#given = bodies;
    const wholes = new Map(this.#bodies.flatMap((body, slot) => (body ? [[body.key, slot]] : [])));
    const pieces = bodies.flatMap((body, slot) => {
      const from = body?.piece && wholes.get(body.piece.whole);
      return body?.piece && from !== undefined ? { body, slot, from, ...body.piece } : [];
    });
    const before = pieces.map(({ body, from, centre }) => ({
      body,
      pose: shifted(stateAt(this.#states, from), centre),
    }));
    const after = [...groupBy(pieces, ({ from }) => from)].flatMap(([from, [first]]) => {
      const [body, pose] = [this.#bodies[from], stateAt(states, first.slot)];
      return body ? { body, pose: shifted(pose, scale(first.centre, -1)) } : [];
    });
    const hasWholes = bodies.some((body) => body?.isBreakable);
    this.#bodies = hasWholes ? bodies.map((body) => (body?.isBreakable ? body : undefined)) : [];
    this.#remember(states);
    return { before, after };
  }

  #remember(states: Float32Array): void {
    this.#states = states.slice(0, this.#bodies.length * STATE_FLOATS);
  }
}
