// The light and the backdrop that a scene is seen in. They have no part in the physics.
import { z } from 'zod';
import { between, name } from './schema-values';

export const SKIES = ['studio', 'daylight', 'sunset', 'night'] as const;
export type SkyId = (typeof SKIES)[number];

export const GROUNDS = ['grid', 'plain', 'wood', 'paving', 'grass'] as const;
export type GroundId = (typeof GROUNDS)[number];

export const ENVIRONMENT_RANGES = {
  sunAzimuth: [-180, 180],
  sunElevation: [2, 90],
  exposure: [-4, 4],
  occlusion: [0, 1],
  bloom: [0, 1],
} as const;

export const ENVIRONMENT_DEFAULTS = { exposure: 0, occlusion: 1, bloom: 0.2 };

/** What is left out suits the terrain and the sky. */
export const environmentSchema = z.strictObject({
  sky: z.enum(SKIES).optional(),
  /** A panorama, in place of `sky`. */
  file: name.optional(),
  /** In degrees: from +z towards +x, and above the horizon. The sky turns with its sun. */
  sunAzimuth: between(...ENVIRONMENT_RANGES.sunAzimuth).optional(),
  sunElevation: between(...ENVIRONMENT_RANGES.sunElevation).optional(),
  /** In stops. */
  exposure: between(...ENVIRONMENT_RANGES.exposure).optional(),
  occlusion: between(...ENVIRONMENT_RANGES.occlusion).optional(),
  bloom: between(...ENVIRONMENT_RANGES.bloom).optional(),
  /** What a plane looks like. */
  ground: z.enum(GROUNDS).optional(),
});

export type SceneEnvironment = z.infer<typeof environmentSchema>;

/** Puts the sun back where its sky has it. */
export const OWN_SUN: SceneEnvironment = { sunAzimuth: undefined, sunElevation: undefined };
