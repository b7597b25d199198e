import { FAST_KINEMATIC, FOUR_SUBSTEPS, HEAVY_LOAD, THIN_ON_MESH } from './engine-limits';
import type { EngineManifest } from './manifest';

export const rapier: EngineManifest = {
  name: 'Rapier',
  about: 'Rust, in WebAssembly with SIMD',
  color: 0x5cb8ff,
  stepCost: 4,
  capabilities: ['roundParts', 'collisionSystems'],
  limits: {
    softGround: {
      text: 'Static bodies give way at any accuracy: by 1.2 mm under a stack of ten.',
      value: 0.0012,
      spoils: ['tiles', 'cards'],
    },
    heavyLoad: HEAVY_LOAD,
    substeps: FOUR_SUBSTEPS,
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
};
