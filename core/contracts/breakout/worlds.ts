// The settings that levels are played in. Each has a backdrop, a palette and music of its own.
export const WORLD_IDS = ['neon', 'reef', 'dunes', 'aurora', 'forge', 'orbit'] as const;

export type WorldId = (typeof WORLD_IDS)[number];

export const WORLD_NAMES: Record<WorldId, string> = {
  neon: 'Neon City',
  reef: 'The Reef',
  dunes: 'Amber Dunes',
  aurora: 'Aurora',
  forge: 'The Forge',
  orbit: 'High Orbit',
};
