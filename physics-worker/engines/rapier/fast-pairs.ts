// Rapier does not sweep one fast body against another. Its soft CCD finds such a hit, but costs a
// slower body its bounce, so only bodies that are about to meet are given it.
import {
  add,
  clamp,
  dot,
  length,
  rotate,
  scale,
  subtract,
  type Vec3,
} from '../../../core/math/vectors';
import type { Body } from './body';
import type { States } from './states';

/** Rapier looks for a step's pairs at the end of the one before. */
const STEPS_AHEAD = 2;

interface Path {
  body: Body;
  /** Of the centre of mass. */
  start: Vec3;
  travel: Vec3;
  /** The least and the most x that the body reaches. */
  left: number;
  right: number;
}

function pathOf(body: Body, states: States, timestep: number): Path {
  const { position, rotation, velocity } = states.now(body.slot);
  const { frame, outerRadius } = body.solid;
  const start = add(position, rotate(frame.position, rotation));
  const travel = scale(velocity, STEPS_AHEAD * timestep);
  const left = start[0] + Math.min(0, travel[0]) - outerRadius;
  return { body, start, travel, left, right: left + Math.abs(travel[0]) + 2 * outerRadius };
}

function mayPassThrough(a: Path, b: Path): boolean {
  const [ofA, ofB] = [a.body.solid, b.body.solid];
  const closing = subtract(a.travel, b.travel);
  if (length(closing) < ofA.innerRadius + ofB.innerRadius) return false;
  const gap = subtract(b.start, a.start);
  const nearest = clamp(dot(gap, closing) / dot(closing, closing), 0, 1);
  return length(subtract(gap, scale(closing, nearest))) < ofA.outerRadius + ofB.outerRadius;
}

/** Those of the `fast` bodies that are about to meet another of them. */
export function findFastPairs(fast: readonly Body[], states: States, timestep: number): Set<Body> {
  const paths = fast.map((body) => pathOf(body, states, timestep)).sort((a, b) => a.left - b.left);
  const found = new Set<Body>();
  paths.forEach((a, i) => {
    for (let j = i + 1; j < paths.length && paths[j].left <= a.right; j++) {
      if (mayPassThrough(a, paths[j])) found.add(a.body).add(paths[j].body);
    }
  });
  return found;
}
