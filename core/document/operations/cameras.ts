// Changes to one camera. Each gives the camera as it is afterwards.
import { sameData } from '../../collections/same-data';
import { add, subtract, type Vec3 } from '../../math/vectors';
import type { Shot } from '../camera-shot';
import { type CameraKey, type SceneCamera, UP, withPlacements } from '../cameras';
import type { Body } from '../document';
import { isAt, type KeyTime } from './keys';

/** To a micrometre, which keeps a saved file readable. */
const rounded = ([x, y, z]: Vec3): Vec3 => [round(x), round(y), round(z)];
const round = (value: number): number => Number(value.toFixed(6)) + 0;

function fieldsOf({ position, target, up, fov }: Shot): Omit<CameraKey, 't'> & { fov: number } {
  return {
    position: rounded(position),
    target: rounded(target),
    up: sameData(rounded(up), UP) ? undefined : rounded(up),
    fov: round(fov),
  };
}

export const keyAt = ({ keyframes }: SceneCamera, time: KeyTime): CameraKey | undefined =>
  keyframes?.find((key) => isAt(key, time));

export const newCamera = (name: string, shot: Shot): SceneCamera => ({
  name,
  orbit: 0,
  ...fieldsOf(shot),
});

/** A key that is there keeps its time and its interpolation. */
export function withKey(
  camera: SceneCamera,
  time: KeyTime,
  fields: Partial<CameraKey>,
): SceneCamera {
  const others = camera.keyframes?.filter((key) => !isAt(key, time)) ?? [];
  const { position, target } = camera;
  const key = { t: time.t, position, target, ...keyAt(camera, time), ...fields };
  return { ...camera, keyframes: [...others, key].sort((a, b) => a.t - b.t) };
}

export const keyed = (camera: SceneCamera, time: KeyTime, shot: Shot): SceneCamera =>
  withKey(camera, time, fieldsOf(shot));

/** A camera with keys gets one at this time. */
export const placed = (camera: SceneCamera, time: KeyTime, shot: Shot): SceneCamera =>
  camera.keyframes ? keyed(camera, time, shot) : { ...camera, ...fieldsOf(shot) };

/** Without its last key, a camera stays where that was. */
export function withoutKey(camera: SceneCamera, time: KeyTime): SceneCamera {
  const key = keyAt(camera, time);
  const keyframes = camera.keyframes?.filter((other) => other !== key);
  if (!key || keyframes?.length) return { ...camera, keyframes };
  const { position, target, up, fov = camera.fov } = key;
  return { ...camera, position, target, up, fov, keyframes: undefined };
}

/** Centres the body, from the same side and as far away as the camera's target was. */
export function following(camera: SceneCamera, body: Body): SceneCamera {
  const centred = withPlacements(camera, ({ position, target }) => ({
    position: rounded(add(body.position, subtract(position, target))),
    target: rounded(body.position),
  }));
  return { ...centred, follow: { body: body.name, mode: camera.follow?.mode ?? 'track' } };
}
