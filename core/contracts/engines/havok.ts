import { FOUR_SUBSTEPS, THIN_ON_MESH } from './engine-limits';
import type { EngineManifest } from './manifest';

export const havok: EngineManifest = {
  name: 'Havok',
  about: 'As in Babylon.js, in WebAssembly',
  color: 0xc49bff,
  stepCost: 2,
  wasm: '@babylonjs/havok/lib/esm/HavokPhysics.wasm',
  capabilities: [
    'roundParts',
    'meshParts',
    'partMaterials',
    'staticFriction',
    'combineRules',
    'collisionSystems',
    'coneJoints',
    'generalJoints',
    'jointImpulses',
  ],
  limits: {
    parting: { text: 'It takes 1 m/s at most, and leaves a body moving at 0.1 m/s.', value: 0.1 },
    heavyLoad: {
      text: 'A body that is dropped on one a hundredth of its mass throws it out, at any accuracy.',
      spoils: ['anvil'],
    },
    roundedMass: { text: 'They are rounded, so a hit can change momentum by 0.2%.', value: 0.002 },
    pinnedTouch: { text: 'One that cannot travel reports no touch that it cannot yield to.' },
    substeps: FOUR_SUBSTEPS,
    topSpin: { text: 'Half a turn a step.', value: 192 },
    seamHop: { text: 'A ball at 10 m/s hops up to 1.4 cm on a flat mesh.', value: 0.014 },
    thinOnMesh: THIN_ON_MESH,
    rolling: { text: 'They are prisms, and roll up to 17% too slowly.', value: 0.17 },
    landing: { text: 'A cube that falls flat from 5 m skids 2 cm.', value: 0.02 },
    cornerBounce: { text: 'Rubber boxes that land on a corner travel half as far as on Jolt.' },
    combineOrder: {
      text: 'Of two rules for friction, the first of multiply, average, maximum and minimum holds.',
    },
    filters: { text: 'More than 31 that differ in what they meet are refused.' },
    alwaysSwept: { text: 'It cannot be turned off.' },
  },
};
