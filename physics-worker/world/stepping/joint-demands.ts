// What joints call for: by the loads on their bodies, their limits and springs, and how far they gape.
import type { SlotJoint } from '../backend';
import {
  combinePoses,
  invertPose,
  length,
  multiply,
  rotate,
  subtract,
} from '../../../core/math/vectors';
import {
  type Demand,
  Greatest,
  iterationsForRatio,
  type Need,
  responseRate,
  roughly,
} from './demand';
import type { Group } from './groups';
import { jointTraitsOf } from './joint-traits';
import type { Survey } from './survey';
import type { Traits } from './traits';

/** Steps for each unit of the response rate of a link under the weight of its whole rig. */
const STEPS_FOR_LINK = 20;
/** How far a joint may run past a limit in a step: radians, or shares of a slider's range. */
const OVERSHOOT = 0.004;
/** The most of its swing that a spring should make in a step, in radians. Engines damp the rest. */
const SPRING_PHASE = 0.004;
/** How far a joint's two anchors may part, as a share of the radius of its smaller body. */
const GAP = 0.01;

export interface JointDemands {
  load: Need;
  /** For when a rig lands on its light parts, as a cart does on its wheels. */
  landing: Demand;
  limits: Demand;
  springs: Demand;
  /** By the gaps that the last step left. */
  strain: Need;
}

function offerLoad({ bodies, joints }: Group, survey: Survey, worst: Greatest): void {
  // One body on its joints is solved exactly, and a spring hides what hangs beyond it.
  if (bodies.length === 1 || !joints.some((joint) => jointTraitsOf(joint).isRigid)) return;
  const total = bodies.reduce((sum, { mass }) => sum + mass, 0);
  for (const { mass, radius } of bodies) {
    const rate = responseRate(survey.g, total / mass, 2 * radius);
    worst.offer(STEPS_FOR_LINK * survey.world.timestep * rate, total / mass);
  }
}

/** In rad/s, or in ranges a second along a line. */
function rateTowardsLimit(joint: SlotJoint, survey: Survey): number {
  const { a, b } = joint;
  const { hasAngularRange, linearRange, driven } = jointTraitsOf(joint);
  if (!hasAngularRange && linearRange === Infinity) return 0;
  const spin = length(subtract(survey.angularVelocity(a), survey.angularVelocity(b)));
  const speed = length(subtract(survey.velocity(a), survey.velocity(b)));
  return Math.max(
    hasAngularRange ? Math.max(driven.angular, spin) : 0,
    Math.max(driven.linear, speed) / linearRange,
  );
}

function gapOf(joint: SlotJoint, survey: Survey): number {
  const { held, isMeasuredInA } = jointTraitsOf(joint);
  const onA = combinePoses(survey.pose(joint.a), joint.inA);
  const onB = combinePoses(survey.pose(joint.b), joint.inB);
  const intoFrame = invertPose(isMeasuredInA ? onA : onB).rotation;
  return length(multiply(rotate(subtract(onA.position, onB.position), intoFrame), held));
}

/** The natural frequency of its stiffest spring, in rad/s. */
function springRate(joint: SlotJoint, ends: readonly Traits[]): number {
  const squares = jointTraitsOf(joint).springs.map(({ type, mode, stiffness }) =>
    mode === 'acceleration'
      ? stiffness
      : ends.reduce(
          (sum, { mass, unitInertia }) =>
            sum + stiffness / (type === 'linear' ? mass : mass * unitInertia[1]),
          0,
        ),
  );
  return Math.sqrt(Math.max(0, ...squares));
}

export function jointDemands(survey: Survey, lastSubsteps: number): JointDemands {
  const { inventory, world } = survey;
  const [load, springs] = [new Greatest(), new Greatest()];
  let [gap, limitRate] = [0, 0];
  for (const rig of inventory.rigs) {
    const mayGive = rig.joints.every((joint) => joint.mayGive);
    if (!mayGive) offerLoad(rig, survey, load);
    if (!survey.isAwake(rig.bodies[0].slot)) continue;
    for (const joint of rig.joints) {
      const ends = [joint.a, joint.b].flatMap((end): Traits | [] => inventory.dynamicAt(end) ?? []);
      const rate = springRate(joint, ends);
      springs.offer((rate * world.timestep) / SPRING_PHASE, rate / (2 * Math.PI));
      limitRate = Math.max(limitRate, rateTowardsLimit(joint, survey));
      if (mayGive) continue;
      gap = Math.max(gap, gapOf(joint, survey) / Math.min(...ends.map(({ radius }) => radius)));
    }
  }
  const reason = `A rig ${roughly(load.figure)} times the weight of one of its parts`;
  const risk = 'joints may stretch or sag';
  return {
    landing: { substeps: 1, iterationFactor: iterationsForRatio(load.figure), reason },
    load: {
      substeps: load.substeps,
      reason,
      risk,
    },
    limits: {
      substeps: (limitRate * world.timestep) / OVERSHOOT,
      reason: 'Joints moving towards their limits',
    },
    springs: { substeps: springs.substeps, reason: `A spring of ${roughly(springs.figure)} Hz` },
    // A gap grows with the square of the step.
    strain: {
      substeps: gap > GAP ? lastSubsteps * Math.sqrt(gap / GAP) : 0,
      reason: 'Joints under strain',
      risk,
    },
  };
}
