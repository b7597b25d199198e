// Where an engine falls short of the shared meaning of a def. The conformance suite, the window and
// docs/engines.md all go by this table.
import type { EngineId } from './engines';

const LIMIT_SUBJECTS = {
  overlap: 'Overlap at rest',
  parting: 'Undoing an overlap',
  heavyLoad: 'Heavy loads',
  substeps: 'Substeps',
  topSpeed: 'Top speed',
  topSpin: 'Top spin',
  seamHop: 'Mesh seams',
  steepMesh: 'Steep meshes',
  rolling: 'Cylinders',
  needles: 'Thin hulls',
  landing: 'Hard landings',
  tumbling: 'High friction',
  alwaysSwept: 'Continuous collision',
  fastPairs: 'Fast pairs',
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
}

export type EngineLimits = Partial<Record<LimitSubject, Limit>>;

export const ENGINE_LIMITS: Record<EngineId, EngineLimits> = {
  jolt: {
    overlap: { text: 'Up to 1 cm.' },
    topSpin: { text: '1,000 rad/s.' },
    crowding: { text: 'Hundreds of bodies in one place fill its buffers, which is an error.' },
  },
  ammo: {
    overlap: { text: 'About 1 mm, but a hull hovers by 4 mm.' },
    topSpin: { text: 'A quarter turn a step.' },
    seamHop: { text: 'A ball at 10 m/s hops up to 2 cm on a flat mesh.', value: 0.02 },
    steepMesh: { text: 'A jostled box may, rarely, sink through.' },
    rolling: { text: 'They wobble, and roll up to 7% too fast.', value: 0.07 },
    fastCompound: { text: 'Only a sphere in the thickest hull is swept.' },
    ballJoint: { text: 'A small body on a long one is damped. Use a hinge.' },
    softSprings: { text: 'They give way to contacts, joints and pushes.' },
  },
  rapier: {
    substeps: {
      text: 'Four to a step, so falls and springs have a quarter of the error.',
      value: 4,
    },
    topSpeed: { text: '400 m/s.', value: 400 },
    topSpin: { text: 'An eighth of a turn a step.' },
    needles: { text: 'One that is thousands of times as long as thick may be refused.' },
    landing: {
      text: 'A cube that falls flat from 5 m skids 2 cm. Faster ones tumble.',
      value: 0.02,
    },
    tumbling: { text: 'Boxes dropped from 10 m tumble about 4 m before they stop.', value: 4.5 },
    alwaysSwept: { text: 'It cannot be turned off against static bodies.' },
    fastPairs: { text: 'Two bodies that are both fast can pass through each other.' },
    springEnergy: { text: 'A very stiff one whips, and can gain 40% in energy.', value: 0.4 },
  },
  ode: {
    overlap: { text: 'About 1 mm, and more under a load.' },
    parting: { text: 'It adds up to 0.5 m/s, so even a dead hit rebounds a little.', value: 0.5 },
    heavyLoad: { text: 'Stacks and chains give way, the more so in a busy scene.' },
    topSpin: { text: '1,000 rad/s.' },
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
