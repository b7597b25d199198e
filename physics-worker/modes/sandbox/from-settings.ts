import { WORLD_DEFAULTS } from '../../engine/defs';
import type { SandboxSettings } from '../../protocol/sandbox';
import type { Scene } from '../../scene/scene';

/** The scene that the Sandbox's panel describes. */
export function sceneFromSettings(settings: SandboxSettings): Required<Scene> {
  const { terrainSeed: seed, roughness, friction, density } = settings;
  return {
    gravity: [0, -settings.gravity, 0],
    timestep: WORLD_DEFAULTS.timestep,
    sleep: true,
    terrain: { type: 'hills', seed, roughness, friction, restitution: 1 },
    bodies: [],
    joints: [],
    rain: {
      rate: settings.dropRate,
      height: settings.dropHeight,
      limit: settings.bodyLimit,
      seed,
      density,
      friction,
      restitution: settings.bounce,
    },
  };
}
