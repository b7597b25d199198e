// Which moving bodies are near each other, by their boxes. It only sets the step: the engine collides.
import { MAX_BODIES } from '../../../core/physics/defs';
import { STATE_FLOATS } from '../../../core/physics/records';
import {
  combinePosesInto,
  dot,
  invertPose,
  rotate,
  rotationFromZ,
  scale,
  ZERO,
} from '../../../core/math/vectors';
import type { Survey } from './survey';
import type { Traits } from './traits';

/** A body with the box that it sweeps in the next ticks, in a frame whose z points up. */
export interface Swept {
  body: Traits;
  min: number[];
  max: number[];
  /** The height of its lowest point now. */
  bottom: number;
  tipSpeed: number;
}

/** Boxes grow by the travel of this many ticks, so that a plan is in force before bodies meet. */
const TICKS_AHEAD = 2;

function sweptBoxes(survey: Survey): Swept[] {
  const { states, g, world } = survey;
  const up = g > 0 ? scale(world.gravity, -1) : ([0, 1, 0] as const);
  const toUpright = invertPose({ position: ZERO, rotation: rotationFromZ(up) }).rotation;
  const seconds = TICKS_AHEAD * world.timestep;
  const pose = new Float64Array(7);

  return survey.inventory.census.movers.map((body) => {
    const { slot, halfExtents, radius, isSphere } = body;
    const at = slot * STATE_FLOATS;
    pose.fill(0).set(toUpright, 3);
    combinePosesInto(pose, survey.pose(slot));
    combinePosesInto(pose, { position: body.boxCentre, rotation: [0, 0, 0, 1] });
    const [, , , x, y, z, w] = pose;
    const rows = [
      [1 - 2 * (y * y + z * z), 2 * (x * y - z * w), 2 * (x * z + y * w)],
      [2 * (x * y + z * w), 1 - 2 * (x * x + z * z), 2 * (y * z - x * w)],
      [2 * (x * z - y * w), 2 * (y * z + x * w), 1 - 2 * (x * x + y * y)],
    ];
    const half = rows.map(([a, b, c]) =>
      isSphere ? radius : dot([Math.abs(a), Math.abs(b), Math.abs(c)], halfExtents),
    );
    const tipSpeed = survey.tipSpeed(body);
    const margin = 0.05 * body.thickness + Math.min(tipSpeed * seconds, radius);
    const travel = scale(
      rotate([states[at + 7], states[at + 8], states[at + 9]], toUpright),
      seconds,
    );
    return {
      body,
      min: half.map((side, axis) => pose[axis] - side - margin + Math.min(travel[axis], 0)),
      max: half.map((side, axis) => pose[axis] + side + margin + Math.max(travel[axis], 0)),
      bottom: pose[2] - half[2],
      tipSpeed,
    };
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
    !apart.has(pairKey(a.slot, b.slot));
}

/** A heap that starts in one place has pairs beyond counting, and these say enough. */
const MAX_PAIRS = 200_000;

export type Pair = readonly [Swept, Swept];

/** By sweep and prune along x. */
export function neighbours(survey: Survey): Pair[] {
  const boxes = sweptBoxes(survey).sort((a, b) => a.min[0] - b.min[0]);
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
