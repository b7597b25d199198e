import { FAST_KINEMATIC, FAST_PAIRS, THIN_ON_MESH } from './engine-limits';
import type { EngineManifest, SettingSpecs } from './manifest';

/** The surface of every contact on ODE, and its solver. */
export const ODE_SETTINGS = {
  friction: {
    label: 'Friction',
    about: "Of every pair, in place of the bodies' own",
    range: [0, 1e6],
    canBeInfinite: true,
  },
  bounce: {
    label: 'Bounce',
    about: "The restitution of every pair, in place of the bodies' own",
    range: [0, 1],
  },
  bounceVelocity: {
    label: 'Bounce velocity',
    about: 'Slower hits do not bounce',
    unit: 'm/s',
    range: [0, 1000],
  },
  softCfm: {
    label: 'Soft CFM',
    about: 'How far contacts give way: m/s for each newton that they bear',
    range: [0, 1],
  },
  softErp: {
    label: 'Soft ERP',
    about: 'The share of an overlap that each step undoes',
    range: [0, 1],
  },
  iterations: {
    label: 'Iterations',
    about: 'Always use QuickStep, with this many iterations',
    range: [1, 1000],
  },
} satisfies SettingSpecs;

export const ode: EngineManifest = {
  name: 'ODE',
  about: 'Native, with soft contacts',
  color: 0xff7dc8,
  stepCost: 4,
  native: { cmakePackage: 'ODE', condaPackage: 'libode', version: '0.16.6' },
  settings: ODE_SETTINGS,
  presets: {
    classicBounce: { friction: 'infinite', bounce: 1e-5, bounceVelocity: 1e-9, softCfm: 1e-6 },
    // It would solve a small scene better than it can afford to solve the pile.
    pile: { iterations: 20 },
  },
  capabilities: [
    'partMaterials',
    'staticFriction',
    'combineRules',
    'collisionSystems',
    'jointImpulses',
  ],
  limits: {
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
