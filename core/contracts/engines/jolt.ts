import { CAPABILITY_IDS } from '../../physics/capabilities';
import { FAST_KINEMATIC, FAST_PAIRS, HEAVY_LOAD, THIN_ON_MESH } from './engine-limits';
import type { EngineManifest } from './manifest';

export const jolt: EngineManifest = {
  name: 'Jolt',
  about: 'Native, on several threads',
  color: 0x58dd85,
  stepCost: 1,
  native: { cmakePackage: 'Jolt', condaPackage: 'jolt-physics', version: '5.5.0', needsAvx2: true },
  capabilities: CAPABILITY_IDS,
  limits: {
    overlap: { text: 'Up to 1 cm.', value: 0.01 },
    heavyLoad: HEAVY_LOAD,
    topSpin: { text: '1,000 rad/s.', value: 1000 },
    thinOnMesh: THIN_ON_MESH,
    fastPairs: FAST_PAIRS,
    fastKinematic: FAST_KINEMATIC,
    fastCompound: { text: 'The far end of a lopsided one is not swept.' },
    crowding: { text: 'Hundreds of bodies in one place fill its buffers, which is an error.' },
  },
};
