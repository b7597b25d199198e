// Springs, as forces worked out before each step. This Bullet's own spring is a motor whose force
// depends on the solver's iterations. Implicit Euler, as in Jolt, keeps the stiffest spring stable.
import type { LocalJoint } from '../../../core/physics/joint-frames';
import {
  add,
  combinePoses,
  cross,
  dot,
  length,
  scale,
  subtract,
  type Vec3,
} from '../../../core/math/vectors';
import type { Body, Velocities } from './body';

export interface Spring {
  a: Body;
  /** Undefined for the world. */
  b: Body | undefined;
  /** With its frames relative to Bullet's frames of the bodies. */
  joint: LocalJoint;
}

/** Springs that share a body take this many turns to agree, as Bullet's constraints do. */
const ITERATIONS = 10;

interface End {
  body: Body;
  /** What the body would have after the step, given gravity and the impulses so far. */
  velocities: Velocities;
  arm: Vec3;
  /** The way in which this end moves to lengthen the spring. */
  outward: Vec3;
  /** What 1 N·s outward does to the body. */
  response: Velocities;
}

interface Row {
  ends: End[];
  /** In m/s for each N·s: how the spring gives, and how its ends do. */
  softness: number;
  mobility: number;
  /** m/s */
  bias: number;
  /** N·s, outward. */
  impulse: number;
}

const outwardSpeed = ({ arm, outward }: End, { linear, angular }: Velocities): number =>
  dot(add(linear, cross(angular, arm)), outward);

/** Undefined if the spring has no effect: it is slack, or so short that it has no direction. */
function rowOf(
  { a, b, joint }: Spring,
  velocitiesOf: (body: Body) => Velocities,
  timestep: number,
): Row | undefined {
  const onA = combinePoses(a.bulletPose, joint.inA).position;
  const onB = (b ? combinePoses(b.bulletPose, joint.inB) : joint.inB).position;
  const distance = length(subtract(onA, onB));
  const resistance = joint.damping + timestep * joint.stiffness;
  if (distance === 0 || resistance === 0) return undefined;

  const end = (body: Body, point: Vec3, from: Vec3): End => {
    const arm = subtract(point, body.centreOfMass);
    const outward = scale(subtract(point, from), 1 / distance);
    const response = body.responseTo(outward, arm);
    return { body, velocities: velocitiesOf(body), arm, outward, response };
  };
  const ends = b ? [end(a, onA, onB), end(b, onB, onA)] : [end(a, onA, onB)];
  return {
    ends,
    softness: 1 / (timestep * resistance),
    mobility: ends.reduce((sum, each) => sum + outwardSpeed(each, each.response), 0),
    bias: (joint.stiffness * (distance - joint.length)) / resistance,
    impulse: 0,
  };
}

function relax(row: Row): void {
  const speed = row.ends.reduce((sum, end) => sum + outwardSpeed(end, end.velocities), 0);
  const change = -(speed + row.bias + row.softness * row.impulse) / (row.mobility + row.softness);
  row.impulse += change;
  for (const { velocities, response } of row.ends) {
    velocities.linear = add(velocities.linear, scale(response.linear, change));
    velocities.angular = add(velocities.angular, scale(response.angular, change));
  }
}

/** Applies each spring's force for the coming step. It wakes nothing. */
export function applySprings(springs: Iterable<Spring>, timestep: number): void {
  const predicted = new Map<Body, Velocities>();
  const velocitiesOf = (body: Body): Velocities => {
    const velocities = predicted.get(body) ?? body.velocitiesAfterFalling(timestep);
    predicted.set(body, velocities);
    return velocities;
  };
  const rows = [...springs]
    .filter(({ a, b }) => [a, b].some((body) => body?.isMoving))
    .flatMap((spring) => rowOf(spring, velocitiesOf, timestep) ?? []);
  for (let turn = 0; turn < ITERATIONS; turn++) rows.forEach(relax);
  for (const { ends, impulse } of rows) {
    for (const { body, arm, outward } of ends) {
      body.addForce(scale(outward, impulse / timestep), arm);
    }
  }
}
