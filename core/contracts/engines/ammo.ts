import { FAST_KINEMATIC, FAST_PAIRS, HEAVY_LOAD } from './engine-limits';
import type { EngineManifest } from './manifest';

export const ammo: EngineManifest = {
  name: 'ammo.js',
  about: 'Bullet, in WebAssembly',
  color: 0xffb340,
  stepCost: 4,
  wasm: 'ammo.js/ammo/ammo.wasm.wasm',
  capabilities: ['roundParts', 'meshParts', 'coneJoints'],
  limits: {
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
};
