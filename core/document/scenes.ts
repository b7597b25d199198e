import { WORLD_DEFAULTS } from '../physics/defs';
import type { SceneData, SceneRain, SceneTerrain } from './schema';
import { SANDBOX_DEFAULTS as SANDBOX } from './settings';

const { gravity, timestep, sleep } = WORLD_DEFAULTS;
const surface = {
  friction: SANDBOX.friction,
  rollingFriction: 0,
  spinningFriction: 0,
  restitution: 1,
};

type Surface = Pick<SceneTerrain, keyof typeof surface>;

/** What a terrain of another shape takes over. */
export function surfaceOf(terrain: SceneTerrain): Surface {
  const { friction, rollingFriction, spinningFriction, restitution } = terrain;
  return { friction, rollingFriction, spinningFriction, restitution };
}

export const PLANE = { type: 'plane', ...surface } as const;
export const HILLS = {
  type: 'hills',
  seed: SANDBOX.terrainSeed,
  roughness: SANDBOX.roughness,
  ...surface,
} as const;

export const RAIN: SceneRain = {
  rate: SANDBOX.dropRate,
  height: SANDBOX.dropHeight,
  limit: SANDBOX.bodyLimit,
  seed: SANDBOX.terrainSeed,
  density: SANDBOX.density,
  friction: SANDBOX.friction,
  restitution: SANDBOX.bounce,
};

/** What File → New gives. */
export const EMPTY_SCENE: SceneData = {
  gravity,
  timestep,
  accuracy: 'auto',
  sleep,
  terrain: PLANE,
  bodies: [],
  joints: [],
  camera: { position: [9, 7, 14], target: [0, 1.5, 0] },
};

/** What the app starts with. */
export const RAIN_SCENE: SceneData & Required<Pick<SceneData, 'camera'>> = {
  ...EMPTY_SCENE,
  terrain: HILLS,
  rain: RAIN,
  camera: { position: [15, 25, 54], target: [4, 9, 0] },
};
