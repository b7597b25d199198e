// Where an engine falls short of the shared meaning of a def. The conformance suite, the window and
// docs/engines.md all go by this table. Each subject needs a trial in conformance/limits.test.ts.
import type { EngineId } from './engines';

export const LIMIT_SUBJECTS = {
  overlap: 'Overlap at rest',
  softGround: 'Soft ground',
  parting: 'Undoing an overlap',
  heavyLoad: 'Heavy loads',
  substeps: 'Substeps',
  topSpeed: 'Top speed',
  topSpin: 'Top spin',
  wobble: 'Tumbling in flight',
  elastic: 'Elastic balls',
  seamHop: 'Mesh seams',
  thinOnMesh: 'Thin bodies on meshes',
  rolling: 'Cylinders',
  needles: 'Thin hulls',
  landing: 'Hard landings',
  tumbling: 'High friction',
  alwaysSwept: 'Continuous collision',
  fastPairs: 'Fast pairs',
  fastKinematic: 'Fast kinematic bodies',
  fastCompound: 'Fast compounds',
  ballJoint: 'Ball joints',
  softSprings: 'Stiff springs',
  springEnergy: 'Chains of springs',
  crowding: 'Crowding',
} as const;

export type LimitSubject = keyof typeof LIMIT_SUBJECTS;

export interface Limit {
  text: string;
  /** The figure that the tests hold the engine to, in SI units or as a share. */
  value?: number;
  /** The everyday scenes that come out wrong for it even under `auto`. */
  spoils?: readonly string[];
}

export type EngineLimits = Partial<Record<LimitSubject, Limit>>;

const HEAVY_LOAD = { text: 'A body sinks through one a thousandth of its mass.' };
const THIN_ON_MESH = { text: 'A tumbling card can slip through.' };
const FAST_PAIRS = { text: 'Two bodies that are both fast can pass through each other.' };
const FAST_KINEMATIC = { text: 'They are not swept, and can miss what is in their way.' };

export const ENGINE_LIMITS: Record<EngineId, EngineLimits> = {
  jolt: {
    overlap: { text: 'Up to 1 cm.', value: 0.01 },
    heavyLoad: HEAVY_LOAD,
    topSpin: { text: '1,000 rad/s.', value: 1000 },
    thinOnMesh: THIN_ON_MESH,
    fastPairs: FAST_PAIRS,
    fastKinematic: FAST_KINEMATIC,
    fastCompound: { text: 'The far end of a lopsided one is not swept.' },
    crowding: { text: 'Hundreds of bodies in one place fill its buffers, which is an error.' },
  },
  ammo: {
    overlap: { text: 'About 1 mm, but a hull hovers by 3 mm.', value: 0.003 },
    heavyLoad: HEAVY_LOAD,
    topSpin: { text: 'Above an eighth of a turn a step, a body turns too little.', value: 51 },
    elastic: { text: 'One dropped from 2 m gains 20% in height in 30 s.', value: 0.2 },
    seamHop: { text: 'A ball at 10 m/s hops up to 2 cm on a flat mesh.', value: 0.02 },
    rolling: { text: 'They wobble, and roll up to 7% too fast.', value: 0.07 },
    fastPairs: FAST_PAIRS,
    fastKinematic: FAST_KINEMATIC,
    fastCompound: { text: 'Only a sphere in the thickest hull is swept.' },
    ballJoint: { text: 'A small body on a long one is damped. Use a hinge.' },
    softSprings: { text: 'They give way to contacts, joints and pushes.' },
  },
  rapier: {
    softGround: {
      text: 'Static bodies give way at any accuracy: by 1.2 mm under a stack of ten.',
      value: 0.0012,
      spoils: ['tiles', 'cards'],
    },
    heavyLoad: HEAVY_LOAD,
    substeps: {
      text: 'Four to a step, so falls and springs have a quarter of the error.',
      value: 4,
    },
    topSpeed: { text: '400 m/s.', value: 400 },
    topSpin: { text: 'An eighth of a turn a step.', value: 47 },
    elastic: {
      text: 'One dropped from 2 m loses 20% of its height in 30 s. Substeps help little.',
      value: 0.2,
      spoils: ['bounce'],
    },
    thinOnMesh: THIN_ON_MESH,
    needles: { text: 'One that is thousands of times as long as thick may be refused.' },
    landing: {
      text: 'A cube that falls flat from 5 m skids 2 cm. Faster ones tumble.',
      value: 0.02,
    },
    tumbling: { text: 'Boxes dropped on a mesh from 10 m tumble 3 to 4 m.', value: 4.5 },
    alwaysSwept: { text: 'It cannot be turned off against static bodies.' },
    fastKinematic: FAST_KINEMATIC,
    springEnergy: { text: 'A very stiff one whips, and can gain 40% in energy.', value: 0.4 },
  },
  ode: {
    overlap: { text: 'About 1 mm.', value: 0.001 },
    parting: { text: 'It adds up to 0.5 m/s, so even a dead hit rebounds a little.', value: 0.5 },
    heavyLoad: { text: 'In a busy scene, a body sinks through one a thousandth of its mass.' },
    topSpin: { text: '1,000 rad/s.', value: 1000 },
    wobble: { text: 'A brick at a turn a second loses 11% of its energy in 10 s.', value: 0.11 },
    thinOnMesh: THIN_ON_MESH,
    fastPairs: FAST_PAIRS,
    fastKinematic: FAST_KINEMATIC,
    fastCompound: { text: 'Only a line through the thickest hull is swept.' },
    crowding: { text: 'Hundreds of bodies in one place are an error.' },
  },
};

/** An engine's limits for people to read, in the order of their subjects. */
export function describeLimits(id: EngineId): { subject: string; text: string }[] {
  return Object.entries(LIMIT_SUBJECTS).flatMap(([key, subject]) => {
    const limit = ENGINE_LIMITS[id][key as LimitSubject];
    return limit ? [{ subject, text: limit.text }] : [];
  });
}
