import { presetSettings } from '../contracts/engines/engine-settings';
import { type EngineSettings, MAX_FRICTION } from '../physics/defs';

/** What the Scene panel sets. */
export interface SandboxSettings {
  /** Boxes a second. */
  dropRate: number;
  /** In m above the ground. */
  dropHeight: number;
  bodyLimit: number;
  /** m/s², downwards. */
  gravity: number;
  /** Of boxes and terrain alike, so also of every pair. */
  friction: number;
  /** The restitution of a box on the terrain. */
  bounce: number;
  /** kg/m³ */
  density: number;
  terrainSeed: number;
  roughness: number;
}

export const SANDBOX_DEFAULTS: SandboxSettings = {
  dropRate: 40,
  dropHeight: 20,
  bodyLimit: 1000,
  gravity: 9.81,
  friction: 0.6,
  bounce: 0.4,
  density: 500,
  terrainSeed: 1,
  roughness: 0.5,
};

export const SANDBOX_RANGES: Record<keyof SandboxSettings, readonly [min: number, max: number]> = {
  dropRate: [0, 1000],
  dropHeight: [2, 100],
  bodyLimit: [1, 20_000],
  gravity: [0, 30],
  friction: [0, MAX_FRICTION],
  bounce: [0, 1],
  density: [1, 20_000],
  terrainSeed: [0, 999_999],
  roughness: [0, 1],
};

export interface Preset extends Pick<
  SandboxSettings,
  'gravity' | 'friction' | 'bounce' | 'density'
> {
  engineSettings?: EngineSettings;
}

export const SANDBOX_PRESETS = {
  Default: { gravity: 9.81, friction: 0.6, bounce: 0.4, density: 500 },
  'Classic Bounce': {
    gravity: 9.81,
    friction: MAX_FRICTION,
    bounce: 1e-5,
    density: 5,
    engineSettings: presetSettings('classicBounce'),
  },
  Rubber: { gravity: 9.81, friction: 1, bounce: 0.85, density: 1100 },
  Ice: { gravity: 9.81, friction: 0.03, bounce: 0.1, density: 920 },
  Moon: { gravity: 1.62, friction: 0.6, bounce: 0.4, density: 500 },
} satisfies Record<string, Preset>;

/** The heights that Enter goes through, in m. */
export const DROP_HEIGHTS = [10, 20, 40, 80];

/** The height of the sea around the hills, in m. It is scenery: bodies sink through it. */
export const SEA_LEVEL = -4;

/** Of the Sandbox's camera, from bottom to top, in degrees. */
export const FIELD_OF_VIEW = 50;
