// For an engine that keeps its joints' impulses to itself. Whatever momentum a body gained in a tick
// that gravity, pushes and contacts did not give it came through its joints.
import { leastSquares } from '../../../core/math/least-squares';
import {
  add,
  combinePoses,
  combineRotations,
  cross,
  invertRotation,
  lerp,
  multiply,
  rotate,
  scale,
  subtract,
  type Vec3,
  ZERO,
} from '../../../core/math/vectors';
import type { BodyState, WorldDef } from '../../../core/physics/defs';
import { slotOf } from '../../../core/physics/ids';
import { solidOfBody } from '../../../core/physics/mass';
import { stateAt } from '../../../core/physics/records';
import type { SlotJoint } from '../backend';
import type { ImpactEvent } from '../impact-events';
import type { Group } from './groups';
import type { Traits } from './traits';

/** The sizes of what a joint passed on, in N·s, and in N·m·s about its anchor. */
export interface JointImpulse {
  linear: number;
  angular: number;
}

/** What is known of a tick. */
export interface Tick {
  world: Readonly<WorldDef>;
  /** State records. */
  before: Float32Array;
  after: Float32Array;
  impacts: readonly ImpactEvent[];
  /** By slot, at the centre of mass. */
  pushes: ReadonlyMap<number, { force: Vec3; torque: Vec3 }>;
}

const AXES: readonly Vec3[] = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
];
const MOST_ITERATIONS = 300;

/** Where a point of a body was in the middle of the tick. */
function midway({ before, after }: Tick, slot: number, position: Vec3): Vec3 {
  const [from, to] = [before, after].map((states) => {
    const state = stateAt(states, slot);
    return add(state.position, rotate(position, state.rotation));
  });
  return lerp(from, to, 0.5);
}

/** The impulse, and the angular one about its centre of mass, that is not accounted for. */
function unexplained(tick: Tick, { slot, def, mass, centreOfMass }: Traits): [Vec3, Vec3] {
  const { frame, unitInertia } = solidOfBody(def);
  const angularMomentum = ({ rotation, angularVelocity }: BodyState): Vec3 => {
    const axes = combineRotations(rotation, frame.rotation);
    const spin = rotate(angularVelocity, invertRotation(axes));
    return scale(rotate(multiply(spin, unitInertia), axes), mass);
  };
  const [from, to] = [stateAt(tick.before, slot), stateAt(tick.after, slot)];
  const { gravity, timestep } = tick.world;
  const { force = ZERO, torque = ZERO } = tick.pushes.get(slot) ?? {};
  const applied = scale(add(force, scale(gravity, mass * def.gravityScale)), timestep);
  let linear = subtract(scale(subtract(to.velocity, from.velocity), mass), applied);
  let angular = subtract(
    subtract(angularMomentum(to), angularMomentum(from)),
    scale(torque, timestep),
  );
  for (const { a, b, point, normal, impulse } of tick.impacts) {
    const side = Number(slotOf(b) === slot) - Number(slotOf(a) === slot);
    if (side === 0) continue;
    const push = scale(normal, side * impulse);
    linear = subtract(linear, push);
    angular = subtract(angular, cross(subtract(point, midway(tick, slot, centreOfMass)), push));
  }
  return [linear, angular];
}

/** The axes of its frame that it can bear a torque about. */
function stiffAxesOf({ type, limits, motorTorque }: SlotJoint): readonly Vec3[] {
  if (type === 'ball' || type === 'spring') return [];
  return type === 'hinge' && !limits && motorTorque === 0 ? AXES.slice(0, 2) : AXES;
}

/** In the order of the rig's joints. Where they could share a load in several ways, as evenly as they can. */
export function estimateJointImpulses({ bodies, joints }: Group, tick: Tick): JointImpulse[] {
  const places = new Map<number | undefined, number>(bodies.map(({ slot }, i) => [slot, i]));
  // Torques count as forces at this arm, so that the equations have one unit.
  const arm = Math.max(...bodies.map(({ radius }) => radius));
  const wanted = new Float64Array(6 * bodies.length);
  bodies.forEach((body, i) => {
    const [linear, angular] = unexplained(tick, body);
    wanted.set([...linear, ...scale(angular, 1 / arm)], 6 * i);
  });

  const matrix: [number, number, number][] = [];
  joints.forEach((joint, j) => {
    const { rotation } = combinePoses(stateAt(tick.after, joint.a), joint.inA);
    const ends = [[joint.a, joint.inA, 1] as const, [joint.b, joint.inB, -1] as const];
    for (const [slot, { position }, sign] of ends) {
      const i = places.get(slot);
      if (slot === undefined || i === undefined) continue;
      const lever = subtract(
        midway(tick, slot, position),
        midway(tick, slot, bodies[i].centreOfMass),
      );
      const effects = [
        ...AXES.map((axis) => [...axis, ...scale(cross(lever, axis), 1 / arm)]),
        ...stiffAxesOf(joint).map((axis) => [...ZERO, ...rotate(axis, rotation)]),
      ];
      effects.forEach((effect, k) =>
        effect.forEach(
          (value, row) => value && matrix.push([6 * i + row, 6 * j + k, sign * value]),
        ),
      );
    }
  });
  const x = leastSquares(matrix, wanted, 6 * joints.length, MOST_ITERATIONS);
  return joints.map((_, j) => ({
    linear: Math.hypot(...x.subarray(6 * j, 6 * j + 3)),
    angular: arm * Math.hypot(...x.subarray(6 * j + 3, 6 * j + 6)),
  }));
}
