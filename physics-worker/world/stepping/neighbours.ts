// Which moving bodies are near each other, by their boxes. It only sets the step: the engine collides.
import { filtersMeet } from '../../../core/physics/colliders';
import { MAX_BODIES } from '../../../core/physics/defs';
import { STATE_FLOATS } from '../../../core/physics/records';
import { Matrix4, Quaternion, Vector3 } from 'three';
import { length, rotationFromZ, scale } from '../../../core/math/vectors';
import type { Survey } from './survey';
import type { Traits } from './traits';

/** A body with the box that it sweeps in the next ticks, in a frame whose z points up. */
export interface Swept {
  body: Traits;
  min: number[];
  max: number[];
  /** The height of its lowest point now is between these: its box's, and its inner ellipsoid's. */
  bottom: number;
  highestBottom: number;
  tipSpeed: number;
}

/** Boxes grow by the travel of this many ticks, so that a plan is in force before bodies meet. */
const TICKS_AHEAD = 2;

function sweptBoxes(survey: Survey, movers: readonly Traits[]): Swept[] {
  const { states, g, world } = survey;
  const up = g > 0 ? scale(world.gravity, -1) : ([0, 1, 0] as const);
  const toUpright = new Matrix4().makeRotationFromQuaternion(
    new Quaternion(...rotationFromZ(up)).invert(),
  );
  const seconds = TICKS_AHEAD * world.timestep;
  const [matrix, rotation, point, travel] = [
    new Matrix4(),
    new Quaternion(),
    new Vector3(),
    new Vector3(),
  ];

  return movers.map((body) => {
    const { slot, halfExtents, radius, isSphere } = body;
    const at = slot * STATE_FLOATS;
    matrix.makeRotationFromQuaternion(rotation.fromArray(states, at + 3));
    const m = matrix.setPosition(point.fromArray(states, at)).premultiply(toUpright).elements;
    point.fromArray(body.boxCentre).applyMatrix4(matrix);
    travel
      .fromArray(states, at + 7)
      .applyMatrix4(toUpright)
      .multiplyScalar(seconds);
    const tipSpeed = survey.tipSpeed(body);
    const margin = 0.05 * body.thickness + Math.min(tipSpeed * seconds, radius);

    const [a, b, c] = halfExtents;
    const highestBottom = point.z - length([m[2] * a, m[6] * b, m[10] * c]);
    const swept = { body, min: [0, 0, 0], max: [0, 0, 0], bottom: 0, highestBottom, tipSpeed };
    for (let axis = 0; axis < 3; axis++) {
      let half = 0;
      for (let own = 0; own < 3; own++) half += Math.abs(m[4 * own + axis]) * halfExtents[own];
      if (isSphere) half = radius;
      const centre = point.getComponent(axis);
      swept.min[axis] = centre - half - margin + Math.min(travel.getComponent(axis), 0);
      swept.max[axis] = centre + half + margin + Math.max(travel.getComponent(axis), 0);
      swept.bottom = centre - half;
    }
    return swept;
  });
}

const pairKey = (a: number, b: number): number => Math.min(a, b) * MAX_BODIES + Math.max(a, b);

function collisionFilter({ inventory }: Survey): (a: Traits, b: Traits) => boolean {
  const apart = new Set<number>();
  for (const { a, b, collide } of inventory.joints.values()) {
    if (!collide && b !== undefined) apart.add(pairKey(a, b));
  }
  return (a, b) =>
    a.mass + b.mass > 0 &&
    (a.def.group & b.def.mask) !== 0 &&
    (b.def.group & a.def.mask) !== 0 &&
    filtersMeet(a.def.filter, b.def.filter) &&
    !apart.has(pairKey(a.slot, b.slot));
}

/** A heap that starts in one place has pairs beyond counting, and these say enough. */
const MAX_PAIRS = 200_000;

export type Pair = readonly [Swept, Swept];

/** By sweep and prune along x. */
export function neighbours(survey: Survey, movers = survey.inventory.census.movers): Pair[] {
  const boxes = sweptBoxes(survey, movers).sort((a, b) => a.min[0] - b.min[0]);
  const canCollide = collisionFilter(survey);
  const pairs: Pair[] = [];
  boxes.forEach((a, index) => {
    for (let next = index + 1; next < boxes.length && pairs.length < MAX_PAIRS; next++) {
      const b = boxes[next];
      if (b.min[0] > a.max[0]) break;
      if (b.min[1] > a.max[1] || a.min[1] > b.max[1]) continue;
      if (b.min[2] > a.max[2] || a.min[2] > b.max[2]) continue;
      if (canCollide(a.body, b.body)) pairs.push([a, b]);
    }
  });
  return pairs;
}
