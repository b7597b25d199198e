// Where an engine falls short of the shared meaning of a def. The conformance suite, the window and
// docs/engines.md all go by its manifest. Each subject needs a trial in conformance/limits.test.ts.

export const LIMIT_SUBJECTS = {
  overlap: 'Overlap at rest',
  softGround: 'Soft ground',
  parting: 'Undoing an overlap',
  heavyLoad: 'Heavy loads',
  roundedMass: 'Masses',
  pinnedTouch: 'Pinned bodies',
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
  cornerBounce: 'Bouncing boxes',
  combineOrder: 'Combine rules',
  filters: 'Collision filters',
  alwaysSwept: 'Continuous collision',
  fastPairs: 'Fast pairs',
  fastKinematic: 'Fast kinematic bodies',
  fastCompound: 'Fast compounds',
  ballJoint: 'Ball joints',
  softSprings: 'Stiff springs',
  springEnergy: 'Chains of springs',
  crowding: 'Crowding',
} as const;

type LimitSubject = keyof typeof LIMIT_SUBJECTS;

interface Limit {
  text: string;
  /** The figure that the tests hold the engine to, in SI units or as a share. */
  value?: number;
  /** The everyday scenes that come out wrong for it even under `auto`. */
  spoils?: readonly string[];
}

export type EngineLimits = Partial<Record<LimitSubject, Limit>>;

export const HEAVY_LOAD = { text: 'A body sinks through one a thousandth of its mass.' };
export const FOUR_SUBSTEPS = {
  text: 'Four to a step, so falls and springs have a quarter of the error.',
  value: 4,
};
export const THIN_ON_MESH = { text: 'A tumbling card can slip through.' };
export const FAST_PAIRS = { text: 'Two bodies that are both fast can pass through each other.' };
export const FAST_KINEMATIC = { text: 'They are not swept, and can miss what is in their way.' };

/** An engine's limits for people to read, in the order of their subjects. */
export function describeLimits(limits: EngineLimits): { subject: string; text: string }[] {
  return Object.entries(LIMIT_SUBJECTS).flatMap(([key, subject]) => {
    const limit = limits[key as LimitSubject];
    return limit ? [{ subject, text: limit.text }] : [];
  });
}
