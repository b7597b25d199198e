// The cameras that a scene is filmed with. The first is the one in use.
import { z } from 'zod';
import { length, subtract, type Vec3 } from '../math/vectors';
import { between, MAX_DISTANCE, name, vector } from './schema-values';
import { FIELD_OF_VIEW } from './settings';

/** From bottom to top, in degrees. */
export const FOV_RANGE = [1, 160] as const;
/** In degrees a second. */
const MAX_ORBIT = 720;
export const UP: Vec3 = [0, 1, 0];

/**
 * With `aim` a camera stays where it is and turns. With `track` it travels along, with `chase` it
 * also swings round as the body changes its heading, and with `mount` it is fixed to the body.
 */
export const FOLLOW_MODES = ['aim', 'track', 'chase', 'mount'] as const;
export type FollowMode = (typeof FOLLOW_MODES)[number];

const point = vector(10 * MAX_DISTANCE);
const fov = between(...FOV_RANGE);
const placement = {
  position: point,
  target: point,
  /** For a camera that is rolled, or looks straight down. */
  up: point.refine((up) => length(up) > 0, 'must not be all zeros').optional(),
};

const isAimed = ({ position, target }: { position: Vec3; target: Vec3 }): boolean =>
  length(subtract(target, position)) > 0;
const NOT_AIMED = 'its target must not be its position';

const cameraKey = z
  .strictObject({
    t: between(0, 100_000),
    ...placement,
    fov: fov.optional(),
    /** On the way to the next key. Without it the camera eases in and out. `step` is a cut. */
    interpolation: z.enum(['linear', 'step']).optional(),
  })
  .refine(isAimed, NOT_AIMED);

const cameraSchema = z
  .strictObject({
    name: name.default('Camera'),
    ...placement,
    fov: fov.default(FIELD_OF_VIEW),
    /** In place of the fields above. */
    keyframes: z
      .array(cameraKey)
      .min(1, 'must have a key, or be left out')
      .max(100_000)
      .refine(
        (keys) => keys.every(({ t }, i) => i === 0 || t > keys[i - 1].t),
        'each key must have a later `t` than the one before it',
      )
      .optional(),
    /** About the vertical through its target, anticlockwise from above. */
    orbit: between(-MAX_ORBIT, MAX_ORBIT).default(0),
    /** The camera is given as it stands with the body at its start. */
    follow: z.strictObject({ body: name, mode: z.enum(FOLLOW_MODES).default('track') }).optional(),
  })
  .refine(isAimed, NOT_AIMED);

export const camerasSchema = z
  .array(cameraSchema)
  .refine(
    (cameras) => new Set(cameras.map((camera) => camera.name)).size === cameras.length,
    'each must have a name of its own',
  );

export type SceneCamera = z.infer<typeof cameraSchema>;
export type CameraKey = z.infer<typeof cameraKey>;

/** Makes the camera with this name the one in use. */
export const withFirst = (cameras: readonly SceneCamera[], first: string): SceneCamera[] =>
  cameras.toSorted((a, b) => Number(b.name === first) - Number(a.name === first));

/** `rename` gives a followed body's new name, or undefined if it has gone. */
export function withBodiesRenamed(
  cameras: readonly SceneCamera[],
  rename: (body: string) => string | undefined,
): SceneCamera[] {
  return cameras.map(({ follow, ...camera }) => {
    const body = follow && rename(follow.body);
    return follow && body !== undefined ? { ...camera, follow: { ...follow, body } } : camera;
  });
}

/** With the camera and each of its keys changed alike. */
export function withPlacements(
  camera: SceneCamera,
  change: (from: Pick<CameraKey, keyof typeof placement>) => Partial<CameraKey>,
): SceneCamera {
  const { keyframes } = camera;
  return {
    ...camera,
    ...change(camera),
    ...(keyframes && { keyframes: keyframes.map((key) => ({ ...key, ...change(key) })) }),
  };
}
