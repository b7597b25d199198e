// What not every engine can do, and what becomes of it on one that cannot.

interface Shortfall {
  /** As a manifest lists it. */
  label: string;
  /** Follows the engine's name. */
  instead: string;
}

export const CAPABILITIES = {
  taperedShapes: {
    label: 'Tapered capsules and cylinders',
    instead: 'makes tapered capsules and cylinders out of flat facets',
  },
  roundParts: {
    label: 'Round parts in compounds',
    instead: 'makes the round parts of compounds out of flat facets',
  },
  meshParts: {
    label: 'Meshes and planes in compounds',
    instead: 'cannot have a mesh or a plane as a part of a compound',
  },
  oneSidedSheets: {
    label: 'One-sided finite planes',
    instead: 'makes one-sided finite planes solid from both sides',
  },
  partMaterials: {
    label: 'A material and a filter for each collider',
    instead: "gives all of a body's colliders the material and filter of its first",
  },
  staticFriction: {
    label: 'Static friction',
    instead: 'uses sliding friction in place of static friction',
  },
  combineRules: {
    label: 'Combine rules',
    instead: 'ignores combine rules: friction is the geometric mean, and restitution the product',
  },
  collisionSystems: {
    label: 'Named collision systems',
    instead: 'ignores collision systems, so that everything collides',
  },
  coneJoints: { label: 'Cone joints', instead: 'makes cone joints ball joints, without limits' },
  generalJoints: {
    label: 'Limits and drives on any axis',
    instead:
      'makes each general joint the nearest ball, hinge, slider, spring or fixed one, without its other limits and drives',
  },
  jointImpulses: {
    label: 'The impulse of a joint',
    instead: 'estimates the load on a joint from the motion of its bodies, leaving out friction',
  },
} as const satisfies Record<string, Shortfall>;

export type Capability = keyof typeof CAPABILITIES;
export const CAPABILITY_IDS = Object.keys(CAPABILITIES) as Capability[];

/** A whole sentence. */
export const shortfallOf = (engineName: string, capability: Capability): string =>
  `${engineName} ${CAPABILITIES[capability].instead}.`;
